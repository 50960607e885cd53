#pragma once

#include <cmath>

#include "base/arithmetic.hpp"

namespace rankface::gui {

/// From seconds to the screen and back.
struct TimeAxis {
    float left;
    float width;
    double from;
    double until;

    [[nodiscard]] float at(double time) const {
        return left + width * static_cast<float>(shareBetween(time, from, until));
    }
    [[nodiscard]] double timeAt(float x) const { return std::lerp(from, until, shareBetween(x, left, left + width)); }
    bool operator==(const TimeAxis&) const = default;
};

}  // namespace rankface::gui
