#pragma once

#include "app/gui/session/replay.hpp"

namespace rankface::gui {

/// Asks for a time, a frame or a number of people, and goes there.
class GoToDialog {
public:
    void show();
    void draw(Replay& replay);

private:
    bool isAppearing_ = false;
    std::string typed_;
    std::string problem_;
};

}  // namespace rankface::gui
