#include "rankface/image.hpp"

#include "base/fail.hpp"
#include "imaging/interleaved_colours.hpp"

namespace rankface {

Rect clipped(const Rect& rect, Size picture) {
    const auto inside = [](std::int64_t value, int limit) {
        return static_cast<int>(std::clamp<std::int64_t>(value, 0, limit));
    };
    const int left = inside(rect.x, picture.width);
    const int top = inside(rect.y, picture.height);
    return {left, top, std::max(0, inside(std::int64_t{rect.x} + rect.width, picture.width) - left),
            std::max(0, inside(std::int64_t{rect.y} + rect.height, picture.height) - top)};
}

void checkPictureSize(Size size) {
    if (size.width < 0 || size.height < 0) fail("a picture cannot be {}x{}", size.width, size.height);
    if (size.area() > kMaxPixels || std::max(size.width, size.height) > kMaxSide) {
        fail("a picture of {}x{} is past the limit of {} megapixels and {} pixels a side", size.width, size.height,
             kMaxPixels / 1'000'000, kMaxSide);
    }
}

GreyImage toGrey(RgbaView colour) {
    GreyImage grey(colour.size());
    writePlanes(InterleavedColours::of(colour), {.luma = grey.view()});
    return grey;
}

RgbaImage toRgba(GreyView grey) {
    RgbaImage colour(grey.size());
    for (int y = 0; y < grey.height; ++y) {
        std::transform(grey.row(y), grey.row(y) + grey.width, colour.view().row(y), [](std::uint8_t value) {
            return Rgba{value, value, value, 255};
        });
    }
    return colour;
}

}  // namespace rankface
