#pragma once

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "rankface/face.hpp"

namespace rankface {

inline double intersectionArea(const Box& a, const Box& b) {
    const double width = std::min(a.x + a.w, b.x + b.w) - std::max(a.x, b.x);
    const double height = std::min(a.y + a.h, b.y + b.h) - std::max(a.y, b.y);
    return width > 0 && height > 0 ? width * height : 0;
}

/// Intersection over union (IoU).
inline double iou(const Box& a, const Box& b) {
    const double shared = intersectionArea(a, b);
    return shared > 0 ? shared / (a.w * a.h + b.w * b.h - shared) : 0;
}

/// The share of the smaller box that lies in the other.
inline double containment(const Box& a, const Box& b) {
    const double shared = intersectionArea(a, b);
    return shared > 0 ? shared / std::min(a.w * a.h, b.w * b.h) : 0;
}

inline bool holdsCentre(const Box& box, const Box& of) {
    return std::abs(of.centreX() - box.centreX()) <= box.w / 2 && std::abs(of.centreY() - box.centreY()) <= box.h / 2;
}

/// The same direction, above −180 and up to 180.
inline double normalAngle(double degrees) {
    const double angle = std::remainder(degrees, 360);
    return angle == -180 ? 180 : angle + 0.0;  // Adding 0 turns −0 into 0.
}

inline Box toBox(const Rect& rect) {
    return {1.0 * rect.x, 1.0 * rect.y, 1.0 * rect.width, 1.0 * rect.height};
}

/// Whether a box from a caller has a size, and numbers that a picture could hold.
inline bool isUsable(const Box& box) {
    return box.w > 0 && box.h > 0 && std::abs(box.x) + std::abs(box.y) + box.w + box.h < 16.0 * kMaxSide;
}

/// Throws `UsageError` for a face from a caller that has no size, or whose numbers no picture could hold.
inline void checkFace(const Face& face) {
    if (!(isUsable(face) && std::abs(face.angle) < 16.0 * kMaxSide))
        fail<UsageError>("a face needs a finite place and angle, and a size above 0");
}

inline Box boxAround(const Box& a, const Box& b) {
    const double left = std::min(a.x, b.x);
    const double top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.w, b.x + b.w) - left, std::max(a.y + a.h, b.y + b.h) - top};
}

/// The whole pixels that a box touches.
inline Rect enclosingRect(const Box& box) {
    const auto left = static_cast<int>(std::floor(box.x));
    const auto top = static_cast<int>(std::floor(box.y));
    return {left, top, static_cast<int>(std::ceil(box.x + box.w)) - left,
            static_cast<int>(std::ceil(box.y + box.h)) - top};
}

/// The same box in a picture that is larger by these factors.
inline Box stretchedBox(const Box& box, double scaleX, double scaleY) {
    return {box.x * scaleX, box.y * scaleY, box.w * scaleX, box.h * scaleY};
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

/// A face or a candidate with another box, and all else as it is.
template <std::derived_from<Box> Boxed>
Boxed withBox(Boxed boxed, const Box& box) {
    static_cast<Box&>(boxed) = box;
    return boxed;
}

/// Grown about its centre.
template <std::derived_from<Box> Boxed>
Boxed scaled(const Boxed& boxed, double factor) {
    return withBox(boxed, Box::around(boxed.centreX(), boxed.centreY(), boxed.w * factor, boxed.h * factor));
}

/// `share` of the way from one face or candidate to the other, in box and angle. All else is as in `to`.
template <std::derived_from<Box> Boxed>
Boxed between(const Boxed& from, const Boxed& to, double share) {
    Boxed result = withBox(to, {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
                                std::lerp(from.w, to.w, share), std::lerp(from.h, to.h, share)});
    result.angle = normalAngle(from.angle + share * normalAngle(to.angle - from.angle));
    return result;
}

/// Cuts the boxes to the picture, and drops those that lie outside it.
inline std::vector<Face> clippedTo(Size picture, std::vector<Face> faces) {
    for (Face& face : faces) {
        if (face.x >= 0 && face.y >= 0 && face.x + face.w <= picture.width && face.y + face.h <= picture.height)
            continue;
        const double left = std::max(face.x, 0.0);
        const double top = std::max(face.y, 0.0);
        face = withBox(face, {left, top, std::min<double>(face.x + face.w, picture.width) - left,
                              std::min<double>(face.y + face.h, picture.height) - top});
    }
    std::erase_if(faces, [](const Face& face) { return face.w <= 0 || face.h <= 0; });
    return faces;
}

}  // namespace rankface
