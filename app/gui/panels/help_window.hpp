#pragma once

namespace rankface::gui {

/// The list of keys.
struct HelpWindow {
    void draw();

    bool isOpen = false;
};

}  // namespace rankface::gui
