#pragma once

#include <array>
#include <limits>

#include "detector/candidates/candidate.hpp"

namespace rankface {

/// Where to look for faces, in the pixels of the frame.
struct Reach {
    Rect region;  ///< Must lie in the frame. The centres of the faces lie in it.
    double smallest = 0;
    double largest = 0;
    double degrees = 0;

    /// The widest face worth looking for. One that the border cuts may be somewhat larger still.
    [[nodiscard]] double widestInRegion() const {
        return std::min(largest, 1.0 * std::min(region.width, region.height));
    }
};

/// The least and the most that a proposal's centre may be, in a candidate's units. At first, there is no limit.
struct Bounds {
    static constexpr int kFar = std::numeric_limits<int>::max();

    static Bounds of(const Rect& region);

    /// Whether the candidate's centre is within them, or within `margin` of them.
    [[nodiscard]] bool holds(const Candidate& candidate, int margin = 0) const {
        return candidate.x + margin >= left && candidate.y + margin >= top && candidate.x - margin <= right &&
               candidate.y - margin <= bottom;
    }

    int left = -kFar;
    int top = -kFar;
    int right = kFar;
    int bottom = kFar;
};

/// The cells, `pitch` pixels apart along axes that are turned by `degrees`, that cover a region. Cell (0, 0) lies at
/// the frame's corner.
Rect cellsOver(const Rect& region, double pitch, double degrees);

}  // namespace rankface
