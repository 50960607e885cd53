#include "app/gui/panels/picture_view.hpp"

#include "app/gui/panels/face_marks.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/window.hpp"
#include "detector/faces/geometry.hpp"
#include "rankface/pose.hpp"

namespace rankface::gui {
namespace {

std::string detailsOf(const Face& face, double quality) {
    std::string text = fmt::format("{:.0f} px wide, score {:.2f}, quality {:.2f}", face.w, face.score, quality);
    if (const std::optional<Pose> pose = poseOf(face))
        text += fmt::format("\nyaw {:+.0f}°, pitch {:+.0f}°, roll {:+.0f}°", pose->yaw, pose->pitch, pose->roll);
    return text;
}

}  // namespace

void PictureView::fit() {
    zoom_ = 1;
    pan_ = {};
}

void PictureView::refresh(const Session& session, bool original) {
    const AnalysedPicture& analysis = *session.analysis;
    const PlayedPicture& shown = session.shown();
    if (std::exchange(source_, shown.source) != shown.source) fit();
    if (std::exchange(uploadedAnalysis_, session.analysis) != session.analysis) {
        if (!analysis.spectrum.empty()) spectrum_.upload(analysis.spectrum);
        if (!analysis.insight.heat.empty()) heat_.upload(analysis.insight.heat);
    }
    const bool inside = !analysis.insight.picture.empty();
    const bool asItCame =
        original || analysis.picture == analysis.shown.colour || shown.source != analysis.shown.source;
    const std::shared_ptr<const RgbaImage> pixels =
        inside     ? std::shared_ptr<const RgbaImage>(session.analysis, &analysis.insight.picture)
        : asItCame ? shown.colour
                   : analysis.picture;
    size_ = inside ? pixels->size() : shown.picture->size();
    if (std::exchange(uploaded_, pixels) != pixels) picture_.upload(*pixels);
}

void PictureView::paint(ImDrawList& list, const Session& session, const Placement& place, int hovered) const {
    const AnalysedPicture& analysis = *session.analysis;
    const ImVec2 far = place(size_.width, size_.height);
    list.AddImage(picture_.id(), place(0, 0), far);
    if (!analysis.insight.picture.empty() || analysis.shown.source != source_) return;

    if (const Box area = stretchedBox(analysis.insight.heatArea, size_.width, size_.height);
        !analysis.insight.heat.empty())
        list.AddImage(heat_.id(), place(area.x, area.y), place(area.x + area.w, area.y + area.h));
    for (const Vec2& point : analysis.corners) {
        const ImVec2 at = place(point.x, point.y);
        list.AddRectFilled({at.x - em(0.12F), at.y - em(0.12F)}, {at.x + em(0.12F), at.y + em(0.12F)}, colour::kCorner);
    }
    if (const float side = place.scale * static_cast<float>(std::min(size_.width, size_.height)) / 2.5F;
        !analysis.spectrum.empty())
        list.AddImage(spectrum_.id(), {far.x - side, far.y - side}, far);
    if (const Scope& scope = session.viewing.scope; !scope.regions.empty() && !analysis.style.hides()) {
        for (const Rect& region : regionsOf(scope, size_))
            drawOutline(list, {toBox(region)}, place, colour::kRegion, em(0.15F));
    }
    if (!analysis.style.hides()) markFaces(list, analysis.faces, place, session.settings.points, hovered);
}

void PictureView::panAndZoom(const Placement& place, ImGuiMouseButton panButton) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        // What is under the mouse stays there.
        const ImVec2 centre = place(size_.width / 2.0, size_.height / 2.0);
        const float before = zoom_;
        zoomBy(std::pow(1.25F, io.MouseWheel));
        pan_ = {pan_.x + (centre.x - io.MousePos.x) * (zoom_ / before - 1),
                pan_.y + (centre.y - io.MousePos.y) * (zoom_ / before - 1)};
    }
    if (!ImGui::IsItemActive()) return;
    if (ImGui::IsMouseDoubleClicked(panButton)) fit();
    if (ImGui::IsMouseDragging(panButton) || ImGui::IsMouseDragging(ImGuiMouseButton_Middle))
        pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
}

void PictureView::drawRegion(Session& session, const Placement& place) const {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
        !session.analysis->insight.picture.empty())
        return;
    const Box drawn =
        spannedBy(place.inPicture(io.MouseClickedPos[ImGuiMouseButton_Right]), place.inPicture(io.MousePos));
    const Rect region = clipped(enclosingRect(drawn), size_);
    session.settings.detection.detector.regions =
        std::min(region.width, region.height) > 4 ? std::vector{region} : std::vector<Rect>();
}

void PictureView::draw(Session& session, Review* review, const WhyPanel* why, bool bare) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                      std::max(ImGui::GetContentRegionAvail().y, 1.0F)};
    ImGui::InvisibleButton(
        "picture", room,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    if (session.shown().colour) {
        refresh(session, showsOriginal);
        const ImVec2 size(static_cast<float>(size_.width), static_cast<float>(size_.height));
        const float scale = zoom_ * std::min(room.x / size.x, room.y / size.y);
        const Placement place{
            {corner.x + (room.x - size.x * scale) / 2 + pan_.x, corner.y + (room.y - size.y * scale) / 2 + pan_.y},
            scale};
        const AnalysedPicture& analysis = *session.analysis;
        const Face* hovered = analysis.insight.picture.empty() ? hoveredFace(analysis.faces, place) : nullptr;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        paint(list, session, place, hovered != nullptr ? hovered->id : 0);

        const bool edits = review != nullptr && !bare;
        const bool asks = why != nullptr && analysis.insight.picture.empty();
        panAndZoom(place, edits || asks ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
        if (edits) {
            editor_.draw(session, *review, place);
        } else if (asks) {
            why->drawOverPicture(session, place, size_);
        } else {
            drawRegion(session, place);
        }
        if (hovered != nullptr && !analysis.qualities.empty() && !ImGui::IsItemActive())
            ImGui::SetTooltip(
                "%s",
                detailsOf(*hovered, analysis.qualities.at(static_cast<std::size_t>(hovered - analysis.faces.data())))
                    .c_str());
        if (!edits && !asks && hovered != nullptr && analysis.style.hides()) {
            drawOutline(list, *hovered, place, isLeftVisible(analysis, *hovered) ? colour::kKept : colour::kHidden,
                        em(0.12F));
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                ImGui::GetMouseDragDelta().x == 0 && ImGui::GetMouseDragDelta().y == 0)
                session.keepOrHide(hovered->id);
        }
    }
    drawSigns(session, corner, room, bare);
}

RgbaImage PictureView::snapshot(const Session& session) {
    refresh(session, false);
    const float scale = static_cast<float>(uploaded_->width()) / static_cast<float>(size_.width);
    return Window::drawOffScreen(
        {uploaded_->width(), std::max(1, static_cast<int>(std::lround(scale * static_cast<float>(size_.height))))},
        [&](ImDrawList& list) {
            paint(list, session, {{}, scale}, 0);
        });
}

}  // namespace rankface::gui
