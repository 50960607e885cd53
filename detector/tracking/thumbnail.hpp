#pragma once

#include <array>

#include "detector/tracking/video_frame.hpp"

namespace rankface::tracking {

/// A frame's brightness in a few thousand samples, whatever its size and shape. It serves to compare whole frames.
class Thumbnail {
public:
    static constexpr int kSide = 48;

    /// How far one thumbnail's content has moved in another, in whole samples.
    struct Offset {
        int x = 0;
        int y = 0;

        bool operator==(const Offset&) const = default;
    };
    struct Match {
        Offset offset;
        double correlation = -1;  ///< Of the fine detail, at that offset.
        Shift exactOffset{};      ///< With the fraction of a sample.
    };

    /// For a frame that is not empty.
    explicit Thumbnail(VideoFrame& frame);

    [[nodiscard]] int at(int x, int y) const { return pixels_[y * kSide + x]; }
    /// What is left without black bars at the sides, above and below. It is empty for a black frame.
    [[nodiscard]] Rect insideBars() const;
    /// With the grey levels of `other` in this area, in the order of its own. That undoes a flash, even one that clips.
    [[nodiscard]] Thumbnail withHistogramOf(const Thumbnail& other, const Rect& area) const;
    /// Where the detail in this area is found again in a later thumbnail, as after a jolt or a pan of the camera.
    [[nodiscard]] Match findIn(const Thumbnail& later, const Rect& area) const;

    /// The part of an area that is still within it after it has moved.
    static Rect stillInside(const Rect& area, Offset offset);

private:
    std::array<std::uint8_t, std::size_t{kSide} * kSide> pixels_{};
};

/// The coarse layout of a picture: its brightness in 12×12 cells, less their mean.
struct Signature {
    static constexpr int kCells = 12;

    Signature(const Thumbnail& thumbnail, const Rect& area);

    /// 1 less the correlation of the two, so that a change of exposure is none. It is 0 if either is flat.
    [[nodiscard]] double changeTo(const Signature& other) const;
    /// The standard deviation of the cells, in grey levels.
    [[nodiscard]] double contrast() const;

    std::array<double, std::size_t{kCells} * kCells> cells{};
};

}  // namespace rankface::tracking
