#pragma once

#include <array>

#include "rankface/image.hpp"

namespace rankface {

/// A frame's brightness in a few thousand samples, whatever its size and shape. It serves to compare whole frames.
class Thumbnail {
public:
    static constexpr int kSide = 48;

    /// How far one thumbnail's content has moved in another.
    struct Shift {
        int x = 0;
        int y = 0;
    };
    struct Match {
        Shift shift;
        double correlation = -1;  ///< Of the fine detail, at that shift.
    };

    /// For a frame that is not empty.
    explicit Thumbnail(GreyView frame);

    [[nodiscard]] int at(int x, int y) const { return pixels_[y * kSide + x]; }
    /// What is left without black bars at the sides, above and below. It is empty for a black frame.
    [[nodiscard]] Rect insideBars() const;
    /// With the grey levels of `other` in this area, in the order of its own. That undoes a flash, even one that clips.
    [[nodiscard]] Thumbnail withHistogramOf(const Thumbnail& other, const Rect& area) const;
    /// Where the detail in this area is found again in a later thumbnail, as after a jolt or a pan of the camera.
    [[nodiscard]] Match findIn(const Thumbnail& later, const Rect& area) const;

    /// The part of an area that is still within it after a shift.
    static Rect stillInside(const Rect& area, Shift shift);

private:
    std::array<std::uint8_t, std::size_t{kSide} * kSide> pixels_{};
};

}  // namespace rankface
