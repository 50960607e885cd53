#pragma once

namespace rankface::gui {

struct Interface;

/// The row of buttons below the menus.
class Toolbar {
public:
    void draw(Interface& ui);

private:
    float rightGroupWidth_ = 0;  ///< As it was in the last frame. It is needed before the group is drawn.
};

}  // namespace rankface::gui
