#pragma once

#include <fstream>

#include "app/gui/panels/interface.hpp"

namespace rankface::gui {

/// Writes what the window shows as a line of JSON whenever that changes: its state, its controls by name, and the input
/// that it has taken. With this, a test can click a control and wait for the effect. `tests/system/window.py` reads it.
class StateLog {
public:
    /// Throws an `Error` if the file cannot be written.
    explicit StateLog(const std::filesystem::path& file);

    /// Call it for each frame, once the interface has been drawn.
    void gather(const Interface& ui);
    /// Call it once that frame is on the screen.
    void write();
    /// Whether more frames must be drawn before the last input has had its effect on the interface.
    [[nodiscard]] bool needsFrame() const;

private:
    std::ofstream file_;
    std::string line_;
    std::string written_;
    std::string lastInput_;
    float wheelSteps_ = 0;
    int framesSinceInput_ = 0;
};

}  // namespace rankface::gui
