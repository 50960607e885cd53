#pragma once

// What is drawn over the faces of a picture.

#include "app/gui/panels/placement.hpp"
#include "app/gui/panels/theme.hpp"
#include "app/gui/session/analysed_picture.hpp"

namespace rankface::gui {

struct FaceLabel {
    const Face* face;
    std::string text;
    bool urgent = false;      ///< It is drawn even in a crowd.
    std::string shortText{};  ///< For where the text has no room.
    ImU32 fill = colour::kShade;
};

struct MarkStyle {
    bool pointsOnly = false;  ///< The landmarks stand in for boxes and labels.
    const char* noun = "";    ///< What an id counts.
    bool showsScores = false;
    // These are ids, or 0.
    int hovered = 0;
    int selected = 0;
};

/// The line is dashed for a face that was not found in this frame, and is only expected there.
void drawOutline(ImDrawList& list, const Face& face, const Placement& place, ImU32 shade, float thickness);
/// Each goes above or below its face, where it covers no other face or label. It is left out if there is no such place,
/// or if it is much wider than its own face.
void drawLabels(ImDrawList& list, std::vector<FaceLabel> labels, const Placement& place);
/// Marks each face in its person's colour.
void markFaces(ImDrawList& list, const std::vector<Face>& faces, const Placement& place, const MarkStyle& style);

}  // namespace rankface::gui
