#pragma once

#include <imgui.h>
#include <cmath>

#include "rankface/face.hpp"

namespace rankface::gui {

/// From the pixels of a source to the screen, and back.
struct Placement {
    ImVec2 origin;
    float scale = 1;

    [[nodiscard]] ImVec2 operator()(double x, double y) const {
        return {origin.x + static_cast<float>(x) * scale, origin.y + static_cast<float>(y) * scale};
    }
    [[nodiscard]] FacePoint inPicture(ImVec2 point) const {
        return {(point.x - origin.x) / scale, (point.y - origin.y) / scale};
    }
};

/// The box that has these two opposite corners.
inline Box spannedBy(FacePoint a, FacePoint b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

}  // namespace rankface::gui
