#pragma once

#include <algorithm>

#include "rankface/image.hpp"

namespace rankface {

/// One of the eight ways to turn and mirror a picture: first the transposition, then the flips.
struct Orientation {
    bool transpose = false;
    bool flipX = false;
    bool flipY = false;

    /// What makes a picture with this EXIF value upright. Values other than 2 to 8 change nothing.
    static constexpr Orientation fromExif(int value) {
        return {.transpose = value >= 5 && value <= 8,
                .flipX = value == 2 || value == 3 || value == 6 || value == 7,
                .flipY = value == 3 || value == 4 || value == 7 || value == 8};
    }

    [[nodiscard]] constexpr Size apply(Size size) const { return transpose ? Size{size.height, size.width} : size; }
    bool operator==(const Orientation&) const = default;
};

/// `target` must have the size `orientation.apply(source.size())`.
template <typename Pixel>
void orient(ImageView<const Pixel> source, Orientation orientation, ImageView<Pixel> target) {
    const std::ptrdiff_t alongX = orientation.transpose ? source.pitch : 1;
    const std::ptrdiff_t alongY = orientation.transpose ? 1 : source.pitch;
    const std::ptrdiff_t stepX = orientation.flipX ? -alongX : alongX;
    constexpr int kBand = 64;  // Columns copied together, so that a transposition stays in the cache.
    for (int left = 0; left < target.width; left += kBand) {
        const int count = std::min(kBand, target.width - left);
        const int firstX = orientation.flipX ? target.width - 1 - left : left;
        for (int y = 0; y < target.height; ++y) {
            const Pixel* from =
                source.pixels + firstX * alongX + (orientation.flipY ? target.height - 1 - y : y) * alongY;
            Pixel* to = target.row(y) + left;
            for (int x = 0; x < count; ++x) to[x] = from[x * stepX];
        }
    }
}

template <typename Pixel>
Image<Pixel> oriented(Image<Pixel> source, Orientation orientation) {
    if (orientation == Orientation{}) return source;
    Image<Pixel> target(orientation.apply(source.size()));
    orient<Pixel>(source, orientation, target.view());
    return target;
}

}  // namespace rankface
