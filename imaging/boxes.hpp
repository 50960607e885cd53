#pragma once

// The geometry of boxes, whatever is in them.

#include <algorithm>
#include <cmath>
#include <concepts>

#include "rankface/image.hpp"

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

/// Whether the centre of the second box lies in the first.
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

/// The smallest box that holds both.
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

/// Interpolates linearly between two faces or candidates, in box and angle. All else is as in `to`.
template <std::derived_from<Box> Boxed>
Boxed between(const Boxed& from, const Boxed& to, double share) {
    Boxed result = withBox(to, {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
                                std::lerp(from.w, to.w, share), std::lerp(from.h, to.h, share)});
    result.angle = normalAngle(from.angle + share * normalAngle(to.angle - from.angle));
    return result;
}

}  // namespace rankface
