#pragma once

#include <imgui.h>
#include <cmath>

#include "imaging/reframing.hpp"
#include "rankface/face.hpp"

namespace rankface::gui {

/// From the pixels of a source to the screen, and back.
struct Placement {
    ImVec2 origin;
    float scale = 1;
    bool isMirrored = false;  ///< The picture's x then runs to the left from the origin.

    [[nodiscard]] float scaleX() const { return isMirrored ? -scale : scale; }
    [[nodiscard]] ImVec2 operator()(double x, double y) const {
        return {origin.x + static_cast<float>(x) * scaleX(), origin.y + static_cast<float>(y) * scale};
    }
    [[nodiscard]] FacePoint inPicture(ImVec2 point) const {
        return {(point.x - origin.x) / scaleX(), (point.y - origin.y) / scale};
    }
    [[nodiscard]] Box onScreen(const Box& box) const {
        const ImVec2 corner = (*this)(isMirrored ? box.x + box.w : box.x, box.y);
        return {corner.x, corner.y, box.w * scale, box.h * scale};
    }
    /// Where the source goes if its reframed picture, which has this size, is to lie here.
    [[nodiscard]] Placement through(const Reframing& reframing, Size size) const {
        const Box whole = reframing.apply({0, 0, 1.0 * size.width, 1.0 * size.height}, size);
        return {.origin = (*this)(reframing.mirror ? whole.x + whole.w : whole.x, whole.y),
                .scale = scale * static_cast<float>(whole.h / size.height),
                .isMirrored = reframing.mirror};
    }
};

/// The box that has these two opposite corners.
inline Box spannedBy(FacePoint a, FacePoint b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

}  // namespace rankface::gui
