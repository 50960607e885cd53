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

struct PlacedLabel {
    Box patch;
    std::string text;
};

/// All boxes are on the screen.
std::optional<PlacedLabel> placeLabel(const FaceLabel& label, const Box& face, const std::vector<Box>& taken) {
    constexpr double kMostFacesWide = 1.8;
    std::optional<PlacedLabel> firstTried;
    for (const std::string& text : {label.text, label.shortText}) {
        if (text.empty()) continue;
        const ImVec2 size = badgeSize(text);
        const bool isTooWide = text != label.shortText && size.x > kMostFacesWide * face.w && !label.urgent;
        if (isTooWide) continue;
        for (const double top : {face.y - size.y - em(0.15F), face.y + face.h + em(0.15F)}) {
            PlacedLabel placed{.patch = {face.x, top, size.x, size.y}, .text = text};
            const auto isCovered = [&](const Box& other) { return intersectionArea(placed.patch, other) > 0; };
            if (std::ranges::none_of(taken, isCovered)) return placed;
            if (!firstTried) firstTried = placed;
        }
    }
    return label.urgent ? firstTried : std::nullopt;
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
    for (const FaceLabel& label : labels) taken.push_back(place.onScreen(*label.face));
    for (const FaceLabel& label : labels) {
        const std::optional<PlacedLabel> placed = placeLabel(label, place.onScreen(*label.face), taken);
        if (!placed) continue;
        const Box& patch = taken.emplace_back(placed->patch);
        drawBadge(list, {static_cast<float>(patch.x), static_cast<float>(patch.y)}, {0, 0}, placed->text, label.fill);
    }
}

void markFaces(ImDrawList& list, const std::vector<Face>& faces, const Placement& place, const MarkStyle& style) {
    std::vector<FaceLabel> labels;
    for (const Face& face : faces) {
        const float width = static_cast<float>(face.w) * place.scale;
        const ImU32 shade = colourOfPerson(face.id);
        if (style.pointsOnly && face.landmarks) {
            const float radius = std::clamp(width / 25, 1.0F, em(0.25F));
            for (const FacePoint& point : *face.landmarks) list.AddCircleFilled(place(point.x, point.y), radius, shade);
            continue;
        }
        const float thickness = width < em(3) ? em(0.1F) : em(0.15F);
        drawOutline(list, face, place, shade, face.id == style.selected ? 2 * thickness : thickness);
        std::string text = fmt::format("{} {}", style.noun, face.id);
        if (style.showsScores) text += fmt::format(", score {:.1f}", face.score);
        labels.push_back({.face = &face,
                          .text = text,
                          .urgent = face.id == style.hovered,
                          .shortText = std::to_string(face.id),
                          .fill = shade});
    }
    drawLabels(list, std::move(labels), place);
}

}  // namespace rankface::gui
