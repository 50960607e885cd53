#pragma once

#include "app/gui/session/inspector.hpp"

namespace rankface::gui {

/// The GLSL that was generated for each pass of the cascade.
class ShaderWindow {
public:
    void draw(const Insight& insight);

    bool isOpen = false;

private:
    int pass_ = 0;
};

}  // namespace rankface::gui
