#pragma once

// Where the head around a face is, and how heads lie to each other and to the picture.

#include "detector/faces/geometry.hpp"

namespace rankface::tracking {

/// How far to the right of a face the middle of its head lies, in face widths. The landmarks of a face in profile lie
/// to one side of its box, and the head to the other.
inline double wayToHead(const Face& face) {
    constexpr double kMostRotation = 60;  // A head on its side does not turn to the left or right.
    if (!face.landmarks || std::abs(face.angle) > kMostRotation) return 0;
    double right = 0;
    for (const FacePoint& point : *face.landmarks)
        right += (point.x - face.centreX()) / face.w / countOf(*face.landmarks);
    return std::clamp(-2.5 * right, -0.5, 0.5);
}

/// `toHead` is from `wayToHead`.
inline Box towardsHead(const Box& face, double toHead) {
    return {face.x + toHead * face.w, face.y, face.w, face.h};
}

/// The head with its hair and ears.
inline Box headAround(const Box& face, double toHead) {
    constexpr double kHeadInFaces = 1.75;
    return scaled(towardsHead(face, toHead), kHeadInFaces);
}

/// Whether two faces overlap by enough to be taken for each other.
inline bool isClose(const Box& a, const Box& b) {
    constexpr double kCloseContainment = 0.15;
    return containment(a, b) > kCloseContainment;
}

/// Whether the head of the first face, which is larger than its box, may be covering the second.
inline bool mayHide(const Box& front, const Box& behind) {
    constexpr double kSkullInFaces = 1.6;
    return isClose(scaled(front, kSkullInFaces), behind);
}

/// The share of the box that lies in the picture.
inline double shareInside(const Box& box, Size picture) {
    return intersectionArea(box, toBox({0, 0, picture.width, picture.height})) / (box.w * box.h);
}

/// Whether a face can come or go here without anything being wrong.
inline bool isAtTheEdge(const Box& box, Size picture) {
    return shareInside(scaled(box, 1.2), picture) < 0.999;
}

inline bool hasLeft(const Box& box, Size picture) {
    return shareInside(box, picture) <= 0;
}

}  // namespace rankface::tracking
