#pragma once

// What is drawn over the faces of a picture.

#include "app/gui/panels/placement.hpp"
#include "app/gui/session/analysed_picture.hpp"

namespace rankface::gui {

struct FaceLabel {
    const Face* face;
    std::string text;
    bool urgent = false;  ///< It is drawn even in a crowd.
};

/// The line is dashed for a face that was not found in this frame, and is only expected there.
void drawOutline(ImDrawList& list, const Face& face, const Placement& place, ImU32 shade, float thickness);
/// Each goes above its face, unless it would cover another face or label, or is much wider than its own face.
void drawLabels(ImDrawList& list, std::vector<FaceLabel> labels, const Placement& place);
/// Boxes with labels, or the landmarks alone. `hovered` is an id, or 0.
void markFaces(ImDrawList& list, const std::vector<Face>& faces, const Placement& place, bool pointsOnly, int hovered);

}  // namespace rankface::gui
