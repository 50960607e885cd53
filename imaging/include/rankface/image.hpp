#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "rankface/error.hpp"

namespace rankface {

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    bool operator==(const Size&) const = default;
};

/// Whole pixels; `x`, `y` is the top left corner.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const Rect&) const = default;
};

/// A rectangle with fractional coordinates; `x`, `y` is the top left corner.
struct Box {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    [[nodiscard]] double centreX() const { return x + w / 2; }
    [[nodiscard]] double centreY() const { return y + h / 2; }
    static Box around(double centreX, double centreY, double w, double h) {
        return {centreX - w / 2, centreY - h / 2, w, h};
    }
    bool operator==(const Box&) const = default;
};

/// The part of `rect` that lies in a picture. It may be empty.
RANKFACE_API Rect clipped(const Rect& rect, Size picture);

/// The largest picture that any part of rankface accepts.
inline constexpr std::int64_t kMaxPixels = 256'000'000;
inline constexpr int kMaxSide = 1 << 20;

/// Throws if a picture of this size would be negative or past the limits. Call it before allocating.
RANKFACE_API void checkPictureSize(Size size);

/// Pixels that someone else owns, such as a decoder or a `cv::Mat`. `pitch` is the pixels from one row to the next.
template <typename Pixel>
struct ImageView {
    Pixel* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t pitch = width;

    [[nodiscard]] Size size() const { return {width, height}; }
    [[nodiscard]] Pixel* row(int y) const { return pixels + y * pitch; }
    [[nodiscard]] Pixel& at(int x, int y) const { return row(y)[x]; }
    /// Outside the picture, the nearest edge pixel.
    [[nodiscard]] Pixel& clampedAt(int x, int y) const {
        return at(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1));
    }
    /// `part` must lie in the picture.
    [[nodiscard]] ImageView crop(const Rect& part) const {
        return {&at(part.x, part.y), part.width, part.height, pitch};
    }
    operator ImageView<const Pixel>() const { return {pixels, width, height, pitch}; }
};

/// Owns its pixels, row after row without gaps.
template <typename Pixel>
class Image {
public:
    Image() = default;
    explicit Image(Size size, Pixel fill = {}) : size_(size), pixels_(checkedCount(size), fill) {}
    explicit Image(ImageView<const Pixel> source) { assign(source); }

    /// Keeps the memory where it can. The pixels are unspecified afterwards.
    void resize(Size size) {
        pixels_.resize(checkedCount(size));
        size_ = size;
    }
    void assign(ImageView<const Pixel> source) {
        resize(source.size());
        for (int y = 0; y < source.height; ++y) std::copy_n(source.row(y), source.width, view().row(y));
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return pixels_.empty(); }
    [[nodiscard]] const std::vector<Pixel>& pixels() const { return pixels_; }
    [[nodiscard]] Pixel& at(int x, int y) { return view().at(x, y); }
    [[nodiscard]] const Pixel& at(int x, int y) const { return view().at(x, y); }
    [[nodiscard]] ImageView<Pixel> view() { return {pixels_.data(), size_.width, size_.height}; }
    [[nodiscard]] ImageView<const Pixel> view() const { return {pixels_.data(), size_.width, size_.height}; }
    operator ImageView<const Pixel>() const { return view(); }
    bool operator==(const Image&) const = default;

private:
    static std::size_t checkedCount(Size size) {
        checkPictureSize(size);
        return static_cast<std::size_t>(size.area());
    }

    Size size_;
    std::vector<Pixel> pixels_;
};

/// Straight, not premultiplied, alpha unless a function says otherwise.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Rgba&) const = default;
};

using GreyView = ImageView<const std::uint8_t>;
using GreyImage = Image<std::uint8_t>;
using RgbaView = ImageView<const Rgba>;
using RgbaImage = Image<Rgba>;

/// (77 R + 150 G + 29 B + 128) >> 8. Alpha is ignored.
RANKFACE_API GreyImage toGrey(RgbaView colour);
RANKFACE_API RgbaImage toRgba(GreyView grey);

}  // namespace rankface
