#include "bindings/caller_pixels.hpp"

#include "base/vectorised.hpp"
#include "bindings/c_boundary.hpp"

namespace rankface::bindings {
namespace {

/// In the order of the C constants.
constexpr auto kLayouts = std::to_array<CallerPixels::Layout>({
    {.bytes = 1, .red = 0, .blue = 0},  // Grey
    {.bytes = 3, .red = 0, .blue = 2},  // RGB
    {.bytes = 3, .red = 2, .blue = 0},  // BGR
    {.bytes = 4, .red = 0, .blue = 2},  // RGBA
    {.bytes = 4, .red = 2, .blue = 0},  // BGRA
});

template <int Bytes, int Red>
RANKFACE_VECTORISED void colourRow(const std::uint8_t* __restrict rgba, std::uint8_t* __restrict colour, int count) {
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        colour[Bytes * x + Red] = rgba[4 * x];
        colour[Bytes * x + 1] = rgba[4 * x + 1];
        colour[Bytes * x + 2 - Red] = rgba[4 * x + 2];
        if constexpr (Bytes == 4) colour[Bytes * x + 3] = rgba[4 * x + 3];
    }
}

}  // namespace

CallerPixels::CallerPixels(const rankface_image* image, std::string_view name) {
    const rankface_image given = received(image, name);
    pixels_ = static_cast<std::uint8_t*>(given.pixels);
    size_ = {given.width, given.height};
    layout_ = chosen(kLayouts, given.format, "pixel format");
    if (size_.width < 0 || size_.height < 0) fail<UsageError>("`{}` cannot be {}x{}", name, size_.width, size_.height);
    checkPictureSize(size_);
    const std::ptrdiff_t tight = std::ptrdiff_t{size_.width} * layout_.bytes;
    rowBytes_ = given.row_bytes != 0 ? given.row_bytes : tight;
    if (rowBytes_ > -tight && rowBytes_ < tight)
        fail<UsageError>("`{}` has {} row_bytes, but a row of it takes {}", name, rowBytes_, tight);
    if (size_.area() > 0 && pixels_ == nullptr) fail<UsageError>("`{}` has a size but no pixels", name);
}

ImageView<std::uint8_t> CallerPixels::asGrey() const {
    return {pixels_, size_.width, size_.height, rowBytes_};
}

InterleavedColours CallerPixels::asColours() const {
    return {.samples = pixels_,
            .size = size_,
            .rowBytes = rowBytes_,
            .channels = layout_.bytes,
            .isRedFirst = layout_.red == 0};
}

Picture CallerPixels::picture(LumaAndChroma& scratch) const {
    if (layout_.bytes == 1) return Picture(asGrey());
    scratch.assign(asColours());
    const auto makeColour = [this] { return colour({0, 0, size_.width, size_.height}); };
    return Picture(
        Picture::Parts{.size = size_, .grey = scratch.luma, .makeColour = makeColour, .chroma = scratch.chroma});
}

RgbaImage CallerPixels::colour(const Rect& part) const {
    RgbaImage picture(part.empty() ? Size() : part.size());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const std::uint8_t* const pixel = row(part.y + y) + std::ptrdiff_t{part.x + x} * layout_.bytes;
            picture.at(x, y) = {pixel[layout_.red], pixel[layout_.bytes > 1 ? 1 : 0], pixel[layout_.blue],
                                layout_.bytes == 4 ? pixel[3] : Rgba().a};
        }
    }
    return picture;
}

Canvas CallerPixels::canvas() const {
    if (layout_.bytes == 1) return Canvas::of(asGrey());
    return Canvas::ofInterleaved(pixels_, size_, layout_.bytes, rowBytes_);
}

void CallerPixels::assign(RgbaView picture) const {
    if (layout_.bytes == 1) {
        writePlanes(InterleavedColours::of(picture), {.luma = asGrey()});
        return;
    }
    const bool isRedFirst = layout_.red == 0;
    auto convertRow = isRedFirst ? colourRow<3, 0> : colourRow<3, 2>;
    if (layout_.bytes == 4) convertRow = isRedFirst ? colourRow<4, 0> : colourRow<4, 2>;
    for (int y = 0; y < size_.height; ++y)
        convertRow(reinterpret_cast<const std::uint8_t*>(picture.row(y)), row(y), size_.width);
}

}  // namespace rankface::bindings
