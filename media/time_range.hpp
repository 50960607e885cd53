#pragma once

#include <limits>

namespace rankface::media {

/// Two times that differ by fewer seconds are the same. They differ only by the rounding of a timestamp.
inline constexpr double kSameInstant = 1e-6;

/// In a source's own seconds; the end is not included.
struct TimeRange {
    double start = 0;
    double end = std::numeric_limits<double>::infinity();
};

}  // namespace rankface::media
