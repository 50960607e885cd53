#pragma once

#include <algorithm>
#include <cmath>

namespace rankface::gui {

/// From seconds to the screen and back.
struct TimeAxis {
    float left;
    float width;
    double from;
    double until;

    [[nodiscard]] float at(double time) const {
        return left + width * static_cast<float>(std::clamp((time - from) / (until - from), 0.0, 1.0));
    }
    [[nodiscard]] double timeAt(float x) const {
        return std::lerp(from, until, std::clamp((x - left) / width, 0.0F, 1.0F));
    }
    bool operator==(const TimeAxis&) const = default;
};

}  // namespace rankface::gui
