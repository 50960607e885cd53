#pragma once

#include "app/gui/session/validation_run.hpp"

namespace rankface::gui {

/// The report of a validation, as it grows.
struct ValidationWindow {
    void draw(const ValidationRun& run);

    bool isOpen = false;
};

}  // namespace rankface::gui
