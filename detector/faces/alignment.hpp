#pragma once

#include "rankface/face.hpp"

namespace rankface {

/// The part of a picture that `alignFace` makes into a square. With it, a caller whose pixels must first be converted
/// converts only those that are read.
struct Alignment {
    /// Throws as `alignFace` does.
    Alignment(const Face& face, int itsSide);

    /// It may reach out of the picture.
    [[nodiscard]] Rect pixelsNeeded() const;
    /// `picture` may be just those pixels, which start at this place in the whole.
    [[nodiscard]] RgbaImage cutFrom(RgbaView picture, int left, int top) const;

    int side;
    Box area;
    double degrees = 0;  ///< The area is turned about its centre.
};

}  // namespace rankface
