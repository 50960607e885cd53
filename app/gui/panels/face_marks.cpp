#include "app/gui/panels/face_marks.hpp"

#include "app/gui/panels/widgets.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::gui {

void drawOutline(ImDrawList& list, const Face& face, const Placement& place, ImU32 shade, float thickness) {
    const auto corner = [&](double right, double down) {
        const FacePoint point = pointIn(face, face.angle, right / 2, down / 2);
        return place(point.x, point.y);
    };
    list.AddQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), shade, thickness);
}

void drawLabels(ImDrawList& list, std::vector<FaceLabel> labels, const Placement& place) {
    std::ranges::stable_sort(labels, std::greater(),
                             [](const FaceLabel& label) { return std::pair(label.urgent, label.face->w); });
    std::vector<Box> taken;
    taken.reserve(2 * labels.size());
    for (const FaceLabel& label : labels) taken.push_back(*label.face);
    for (const FaceLabel& label : labels) {
        const Face& face = *label.face;
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const double height = (size.y + em(0.5F)) / place.scale;
        const Box patch{face.x, face.y - 1.15 * height, (size.x + em(1)) / place.scale, height};
        const auto isCovered = [&](const Box& other) { return intersectionArea(patch, other) > 0; };
        if (!label.urgent && (patch.w > 1.6 * face.w || std::ranges::any_of(taken, isCovered))) continue;
        taken.push_back(patch);
        drawBadge(list, place(patch.x, patch.y), {0, 0}, label.text, colour::kShade);
    }
}

void markFaces(ImDrawList& list, const std::vector<Face>& faces, const Placement& place, bool pointsOnly, int hovered) {
    std::vector<FaceLabel> labels;
    for (const Face& face : faces) {
        const float width = static_cast<float>(face.w) * place.scale;
        if (pointsOnly && face.landmarks) {
            for (const FacePoint& point : *face.landmarks)
                list.AddCircleFilled(place(point.x, point.y), std::clamp(width / 25, 1.0F, em(0.25F)),
                                     colour::kLandmark);
            continue;
        }
        drawOutline(list, face, place, colour::kFace, width < em(3) ? em(0.1F) : em(0.15F));
        labels.push_back({&face, fmt::format("#{}  {:.1f}", face.id, face.score), face.id == hovered});
    }
    drawLabels(list, std::move(labels), place);
}

bool isLeftVisible(const AnalysedPicture& analysis, const Face& face) {
    return std::ranges::count(analysis.masks.faces, face.id, &Face::id) == 0 &&
           std::ranges::count(analysis.masks.areas, static_cast<const Box&>(face)) == 0;
}

}  // namespace rankface::gui
