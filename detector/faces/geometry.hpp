#pragma once

// The geometry of faces, which have an angle and landmarks besides their box.

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "imaging/boxes.hpp"
#include "rankface/face.hpp"

namespace rankface {

/// Throws `UsageError` for a face from a caller that has no size, or whose numbers no picture could hold.
inline void checkFace(const Face& face) {
    if (!(isUsable(face) && std::abs(face.angle) < 16.0 * kMaxSide))
        fail<UsageError>("a face needs a finite place and angle, and a size above 0");
}

/// The point that lies so many widths to the right of a box's centre and so many heights below it, when the box is
/// turned clockwise by `degrees`.
inline FacePoint pointIn(const Box& box, double degrees, double right, double down) {
    const double cosine = std::cos(radians(degrees));
    const double sine = std::sin(radians(degrees));
    return {box.centreX() + right * box.w * cosine - down * box.h * sine,
            box.centreY() + right * box.w * sine + down * box.h * cosine};
}

/// The same face, with its angle and its landmarks, in a picture that is larger by these factors.
inline Face stretchedFace(Face face, double scaleX, double scaleY) {
    static_cast<Box&>(face) = stretchedBox(face, scaleX, scaleY);
    if (face.landmarks) {
        for (FacePoint& point : *face.landmarks) point = {point.x * scaleX, point.y * scaleY};
    }
    if (scaleX != scaleY) {
        const double upright = radians(face.angle);
        face.angle = normalAngle(std::atan2(std::sin(upright) * scaleY, std::cos(upright) * scaleX) / radians(1));
    }
    return face;
}

/// Empty if the box lies wholly outside. A box that lies wholly inside is returned exactly as it is.
inline std::optional<Box> partInPicture(const Box& box, Size picture) {
    if (box.x >= 0 && box.y >= 0 && box.x + box.w <= picture.width && box.y + box.h <= picture.height) return box;
    const double left = std::max(box.x, 0.0);
    const double top = std::max(box.y, 0.0);
    const Box part{left, top, std::min<double>(box.x + box.w, picture.width) - left,
                   std::min<double>(box.y + box.h, picture.height) - top};
    if (part.w <= 0 || part.h <= 0) return std::nullopt;
    return part;
}

/// How much of its width the picture shows, or of its height if that is less.
inline double visibleShare(const Box& box, Size picture) {
    const Box part = partInPicture(box, picture).value_or(Box());
    return std::min(part.w / box.w, part.h / box.h);
}

/// Cuts the boxes to the picture, and drops those that lie outside it.
inline std::vector<Face> clippedTo(Size picture, std::vector<Face> faces) {
    for (Face& face : faces) face = withBox(face, partInPicture(face, picture).value_or(Box()));
    std::erase_if(faces, [](const Face& face) { return face.w <= 0 || face.h <= 0; });
    return faces;
}

}  // namespace rankface
