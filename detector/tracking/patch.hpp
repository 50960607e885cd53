#pragma once

#include <array>
#include <optional>

#include "detector/tracking/video_frame.hpp"

namespace rankface::tracking {

/// What lies in a box of a frame, reduced to a few hundred pixels.
struct Patch {
    static constexpr int kSide = 24;

    Patch() = default;
    Patch(VideoFrame& frame, const Box& box);

    /// The normalised cross-correlation (NCC) of the two, from −1 to 1. It is 0 if either is flat.
    [[nodiscard]] double correlation(const Patch& other) const { return correlation(other.pixels.data(), kSide); }
    /// The same with a square of the same size in a larger picture.
    [[nodiscard]] double correlation(const std::uint8_t* corner, std::ptrdiff_t pitch) const;
    /// Template matching: the place within half a box of `expected` that looks most like this patch, if any does.
    [[nodiscard]] std::optional<Box> findNear(VideoFrame& frame, const Box& expected) const;

    /// The pixels of a frame to one of a patch.
    static double stepFor(const Box& box);

    std::array<std::uint8_t, std::size_t{kSide} * kSide> pixels{};
};

/// Where a parabola through three values at −1, 0 and 1 is highest, within that range.
double peakOf(double before, double at, double after);

}  // namespace rankface::tracking
