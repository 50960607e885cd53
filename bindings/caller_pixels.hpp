#pragma once

#include "imaging/canvas.hpp"
#include "imaging/interleaved_colours.hpp"
#include "rankface.h"
#include "rankface/picture.hpp"

namespace rankface::bindings {

/// The pixels that a `rankface_image` describes, in the forms that the library works on.
class CallerPixels {
public:
    /// Throws `UsageError`, which names the argument, if it cannot describe any pixels.
    CallerPixels(const rankface_image* image, std::string_view name);

    [[nodiscard]] Size size() const { return size_; }
    /// To be searched, while this and `scratch` live.
    [[nodiscard]] Picture picture(LumaAndChroma& scratch) const;
    /// Of a part that lies within the picture.
    [[nodiscard]] RgbaImage colour(const Rect& part) const;
    [[nodiscard]] Canvas canvas() const;
    /// Overwrites them with a picture of the same size.
    void assign(RgbaView picture) const;

    /// Where the channels lie in a pixel. Green is in the middle, and alpha is last.
    struct Layout {
        int bytes;
        int red;
        int blue;
    };

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::uint8_t* row(int y) const { return pixels_ + y * rowBytes_; }
    [[nodiscard]] std::ptrdiff_t rowBytes() const { return rowBytes_; }

private:
    // Only one of these suits the layout.
    [[nodiscard]] ImageView<std::uint8_t> asGrey() const;
    [[nodiscard]] InterleavedColours asColours() const;

    std::uint8_t* pixels_ = nullptr;
    Size size_;
    std::ptrdiff_t rowBytes_ = 0;
    Layout layout_{};
};

}  // namespace rankface::bindings
