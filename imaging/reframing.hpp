#pragma once

// Showing a part of a picture in place of the whole, and showing it as a mirror does.

#include <optional>

#include "imaging/canvas.hpp"

namespace rankface {

/// Which part of a picture is shown, and which way round. The result has the picture's own size.
struct Reframing {
    /// In the picture's pixels, before any mirroring. It has the picture's shape, and may lie between pixels, so that a
    /// slow move does not judder. Unset: the whole picture.
    std::optional<Box> view{};
    bool mirror = false;

    [[nodiscard]] bool changesPicture() const { return view || mirror; }
    /// Where a box of a picture of this size is in the result.
    [[nodiscard]] Box apply(const Box& box, Size picture) const;

    bool operator==(const Reframing&) const = default;
};

/// Enlarges the view to fill the canvas, with bicubic interpolation, and then mirrors it.
void reframe(const Canvas& canvas, const Reframing& reframing);

}  // namespace rankface
