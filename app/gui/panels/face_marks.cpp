#include "app/gui/panels/face_marks.hpp"

#include "app/gui/panels/widgets.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::gui {

namespace {

void drawDashedLine(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 shade, float thickness) {
    // An odd number of pieces puts a dash at both ends, so that the corners of a box stay.
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const int pieces = 2 * std::clamp(static_cast<int>(length / em(0.8F)), 1, 32) + 1;
    const auto pointAt = [&](int piece) {
        const float share = static_cast<float>(piece) / static_cast<float>(pieces);
        return ImVec2(std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share));
    };
    for (int piece = 0; piece < pieces; piece += 2) list.AddLine(pointAt(piece), pointAt(piece + 1), shade, thickness);
}

}  // namespace

void drawOutline(ImDrawList& list, const Face& face, const Placement& place, ImU32 shade, float thickness) {
    const auto corner = [&](double right, double down) {
        const FacePoint point = pointIn(face, face.angle, right / 2, down / 2);
        return place(point.x, point.y);
    };
    const std::array corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
    if (!face.predicted) {
        list.AddQuad(corners[0], corners[1], corners[2], corners[3], shade, thickness);
        return;
    }
    for (std::size_t side = 0; side < corners.size(); ++side)
        drawDashedLine(list, corners.at(side), corners.at((side + 1) % corners.size()), shade, thickness);
}

void drawLabels(ImDrawList& list, std::vector<FaceLabel> labels, const Placement& place) {
    // Urgent labels get their places first, and then those of large faces.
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
            const float radius = std::clamp(width / 25, 1.0F, em(0.25F));
            for (const FacePoint& point : *face.landmarks)
                list.AddCircleFilled(place(point.x, point.y), radius, colour::kLandmark);
            continue;
        }
        drawOutline(list, face, place, colour::kFace, width < em(3) ? em(0.1F) : em(0.15F));
        labels.push_back(
            {.face = &face, .text = fmt::format("#{}  {:.1f}", face.id, face.score), .urgent = face.id == hovered});
    }
    drawLabels(list, std::move(labels), place);
}

}  // namespace rankface::gui
