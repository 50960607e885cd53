#include "app/gui/panels/mask_editor.hpp"

#include "app/gui/panels/face_marks.hpp"
#include "app/gui/panels/widgets.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::gui {
namespace {

constexpr double kSmallestDrawnSide = 4;

/// Clockwise from the top left.
std::array<FacePoint, 4> cornersOf(const Box& box) {
    return {{{box.x, box.y}, {box.x + box.w, box.y}, {box.x + box.w, box.y + box.h}, {box.x, box.y + box.h}}};
}

void drawPeople(const AnalysedPicture& analysis, const Review& review, const Face* hovered, const Placement& place) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::vector<FaceLabel> labels;
    for (const Face& face : analysis.faces) {
        const bool active = &face == hovered || (review.selected() != nullptr && review.selected()->id == face.id);
        const bool visible = analysis.leavesVisible(face);
        Face upright = face;  // It is dragged by the corners of its upright box.
        upright.angle = 0;
        drawOutline(list, upright, place, visible ? colour::kKept : colour::kHidden, em(active ? 0.16F : 0.1F));
        const Person* person = review.person(face.id);
        const bool overruled = person != nullptr && person->kept && !visible;
        const std::string name =
            person != nullptr && !person->givenName.empty() ? person->givenName : std::to_string(face.id);
        const std::string text =
            overruled ? name + ": may be someone else here" : withIcon(visible ? icon::kVisible : nullptr, name);
        labels.push_back({.face = &face, .text = text, .urgent = active || overruled});
        if (!active) continue;
        for (const FacePoint& corner : cornersOf(face))
            list.AddCircleFilled(place(corner.x, corner.y), em(0.25F), IM_COL32_WHITE);
    }
    drawLabels(list, std::move(labels), place);
}

void circleDoubt(const Review& review, const Placement& place) {
    const std::optional<int> index = review.place();
    if (!index) return;
    const Box& box = review.places()[*index].doubt.box;
    if (box.w <= 0) return;  // The doubt is about the whole picture.
    const float radius = static_cast<float>(std::hypot(box.w, box.h)) * place.scale / 2 + em(0.8F);
    ImGui::GetWindowDrawList()->AddCircle(place(box.centreX(), box.centreY()), radius, colour::kDoubt, 48, em(0.18F));
}

}  // namespace

const Face* hoveredFace(const std::vector<Face>& faces, const Placement& place) {
    if (!ImGui::IsItemHovered()) return nullptr;
    const FacePoint mouse = place.inPicture(ImGui::GetIO().MousePos);
    const Face* smallest = nullptr;
    for (const Face& face : faces) {
        if (holdsCentre(face, {mouse.x, mouse.y, 0, 0}) && (smallest == nullptr || face.w < smallest->w))
            smallest = &face;
    }
    return smallest;
}

MaskEditor::Drag MaskEditor::startDrag(const std::vector<Face>& faces, const Placement& place) {
    const FacePoint mouse = place.inPicture(ImGui::GetIO().MousePos);
    for (const Face& face : faces) {
        const std::array corners = cornersOf(face);
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const double reach = std::min<double>(em(0.6F) / place.scale, face.w / 3);
            if (std::hypot(corners[index].x - mouse.x, corners[index].y - mouse.y) < reach)
                return {.face = face, .fixedCorner = corners[(index + 2) % 4], .start = mouse};
        }
    }
    if (const Face* face = hoveredFace(faces, place)) return {.face = *face, .start = mouse};
    return {.fixedCorner = mouse, .start = mouse};
}

Box MaskEditor::Drag::boxAt(FacePoint mouse) const {
    if (fixedCorner) return spannedBy(*fixedCorner, mouse);
    Box moved = face.value_or(Face{});
    moved.x += mouse.x - start.x;
    moved.y += mouse.y - start.y;
    return moved;
}

void MaskEditor::draw(Session& session, Review& review, const Placement& place) {
    const AnalysedPicture& analysis = session.analysis();
    const Face* hovered = hoveredFace(analysis.faces, place);
    drawPeople(analysis, review, hovered, place);
    circleDoubt(review, place);
    if (hovered != nullptr) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (hovered != nullptr && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) review.select(hovered->id);
    if (ImGui::IsItemClicked() && !analysis.covered) {
        drag_ = startDrag(analysis.faces, place);
        session.player.setPlaying(false);
    }
    if (!drag_) return;

    const ImGuiIO& io = ImGui::GetIO();
    const FacePoint mouse = place.inPicture(io.MousePos);
    const Box box = drag_->boxAt(mouse);
    const bool moved =
        std::hypot(mouse.x - drag_->start.x, mouse.y - drag_->start.y) * place.scale > io.MouseDragThreshold;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (moved) drawOutline(*ImGui::GetWindowDrawList(), {box}, place, IM_COL32_WHITE, em(0.12F));
        return;
    }
    const std::optional<Face> face = drag_->face;
    drag_.reset();
    if (!moved) {
        if (face) {
            review.clickFace(face->id);
        } else {
            review.select(0);
        }
    } else if (std::min(box.w, box.h) >= kSmallestDrawnSide) {
        if (face) {
            review.correct(face->id, box);
        } else {
            review.draw(box);
        }
    }
}

}  // namespace rankface::gui
