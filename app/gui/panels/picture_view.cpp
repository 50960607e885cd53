#include "app/gui/panels/picture_view.hpp"
#include "app/gui/panels/face_marks.hpp"
#include "app/gui/panels/signs.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/window.hpp"
#include "detector/faces/geometry.hpp"
#include "rankface/pose.hpp"

namespace rankface::gui {

namespace {

constexpr int kSmallestRegionSide = 5;

/// Whether the inspector shows a level, a slice or the atlas in place of the picture.
bool showsInside(const AnalysedPicture& analysis) {
    return analysis.details.insight.picture != nullptr;
}

void showDetailsOf(const Face& face, const AnalysedPicture& analysis) {
    if (analysis.qualities.empty()) return;
    const double quality = analysis.qualities.at(static_cast<std::size_t>(&face - analysis.faces.data()));
    std::string text = fmt::format("{:.0f} px wide, score {:.2f}, quality {:.2f}", face.w, face.score, quality);
    if (const std::optional<Pose> pose = poseOf(face))
        text += fmt::format("\nyaw {:+.0f}°, pitch {:+.0f}°, roll {:+.0f}°", pose->yaw, pose->pitch, pose->roll);
    if (face.details) {
        const auto& [first, second] = face.details->eyesOpen;
        text += fmt::format("\neyes {:.0f}% and {:.0f}% open, mouth {:.0f}%", 100 * first, 100 * second,
                            100 * face.details->mouthOpen);
    }
    if (face.predicted) text += "\nNot found in this frame, but expected here";
    ImGui::SetTooltip("%s", text.c_str());
}

/// Whether the left button has just been released on the last item, without a drag.
bool wasClickedInPlace() {
    const bool isReleased = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    const ImVec2 dragged = ImGui::GetMouseDragDelta();
    return isReleased && dragged.x == 0 && dragged.y == 0;
}

void paintComparedSide(ImDrawList& list, const Comparison::Side& side, const Placement& place, ImU32 shade,
                       const char* onlyText, std::vector<FaceLabel>& labels) {
    for (const Face& face : side.shared) drawOutline(list, face, place, shade, em(0.08F));
    for (const Face& face : side.own) {
        drawOutline(list, face, place, shade, em(0.22F));
        labels.push_back({.face = &face, .text = onlyText, .urgent = true, .fill = shade});
    }
}

void paintMarks(ImDrawList& list, const Session& session, const Placement& place, Size size, int hovered) {
    const AnalysedPicture& analysis = session.analysis();
    if (const Scope& scope = session.viewing.scope; !scope.regions.empty()) {
        for (const Rect& region : regionsOf(scope, size))
            drawOutline(list, {toBox(region)}, place, colour::kRegion, em(0.15F));
    }
    if (const std::optional<Comparison>& comparison = analysis.details.comparison) {
        std::vector<FaceLabel> labels;
        paintComparedSide(list, comparison->pinned, place, colour::kPinned, "Only A", labels);
        paintComparedSide(list, comparison->current, place, colour::kCurrent, "Only B", labels);
        drawLabels(list, std::move(labels), place);
        return;
    }
    const bool arePeople = !analysis.played.info.still && session.detector.status().inUse.tracks();
    markFaces(list, analysis.faces, place,
              {.pointsOnly = session.settings.points,
               .noun = arePeople ? "Person" : "Face",
               .showsScores = session.viewing.inspecting,
               .hovered = hovered,
               .selected = session.replay.selected});
}

/// Outside Review too, a click on a face leaves it visible or hides it again.
void offerToKeepOrHide(Session& session, const Face& face, const Placement& place) {
    const ImU32 shade = session.analysis().leavesVisible(face) ? colour::kKept : colour::kHidden;
    drawOutline(*ImGui::GetWindowDrawList(), face, place, shade, em(0.12F));
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (wasClickedInPlace()) session.keepOrHide(face.id);
}

}  // namespace

void PictureView::fit() {
    zoom_ = 1;
    pan_ = {};
}

void PictureView::refresh(const Session& session, bool showsOriginal) {
    const AnalysedPicture& analysis = session.analysis();
    const Insight& insight = analysis.details.insight;
    const PlayedPicture& shown = session.screen.shown();
    if (source_ != shown.source) fit();
    source_ = shown.source;
    if (uploadedAnalysis_ != session.screen.analysis()) {
        uploadedAnalysis_ = session.screen.analysis();
        if (!analysis.spectrum.empty()) spectrum_.upload(analysis.spectrum);
        if (!insight.heat.empty()) heat_.upload(insight.heat);
    }
    if (isDivided(session) && uploadedUnfiltered_ != analysis.unfiltered) {
        uploadedUnfiltered_ = analysis.unfiltered;
        unfiltered_.upload(*uploadedUnfiltered_);
    }

    // The analysis may be of an earlier frame. Unless it has changed the pixels, the newest ones are shown under it.
    const bool isUnchanged = analysis.display == analysis.played.display;
    const bool showsAsItCame = showsOriginal || isUnchanged || shown.source != analysis.played.source;
    PicturePtr pixels = showsAsItCame ? shown.display : analysis.display;
    size_ = shown.picture->size();
    if (showsInside(analysis)) {
        pixels = insight.picture;
        size_ = pixels->size();
    }
    if (pixels == uploaded_) return;
    uploaded_ = pixels;
    picture_.upload(*pixels);
}

void PictureView::place(ImVec2 corner, ImVec2 room) {
    const ImVec2 size(static_cast<float>(size_.width), static_cast<float>(size_.height));
    const float scale = zoom_ * std::min(room.x / size.x, room.y / size.y);
    const ImVec2 centred{corner.x + (room.x - size.x * scale) / 2, corner.y + (room.y - size.y * scale) / 2};
    frame_ = {.origin = {centred.x + pan_.x, centred.y + pan_.y}, .scale = scale};
    placement_ = frame_.through(reframing_, size_);
}

void PictureView::paintOverlays(ImDrawList& list, const AnalysedPicture& analysis, const Placement& place) const {
    if (const Insight& insight = analysis.details.insight; !insight.heat.empty()) {
        const Box area = stretchedBox(insight.heatArea, size_.width, size_.height);
        list.AddImage(heat_.id(), place(area.x, area.y), place(area.x + area.w, area.y + area.h));
    }
    const float radius = em(0.12F);
    for (const Vec2& point : analysis.corners) {
        const ImVec2 at = place(point.x, point.y);
        list.AddRectFilled({at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}, colour::kCorner);
    }
    if (!analysis.spectrum.empty()) {
        const ImVec2 far = place(size_.width, size_.height);
        const float side = place.scale * static_cast<float>(std::min(size_.width, size_.height)) / 2.5F;
        list.AddImage(spectrum_.id(), {far.x - side, far.y - side}, far);
    }
}

bool PictureView::isDivided(const Session& session) const {
    const AnalysedPicture& analysis = session.analysis();
    return hasDivider && session.viewing.inspecting && analysis.display != analysis.unfiltered &&
           !showsInside(analysis) && analysis.played.source == source_;
}

void PictureView::paintUnfiltered(ImDrawList& list, const Placement& place) const {
    const ImVec2 top = place(divider_ * size_.width, 0);
    const ImVec2 bottom = place(divider_ * size_.width, size_.height);
    list.AddImage(unfiltered_.id(), place(0, 0), bottom, {0, 0}, {static_cast<float>(divider_), 1});
    list.AddLine(top, bottom, IM_COL32_WHITE, em(0.12F));
    list.AddCircleFilled({top.x, (top.y + bottom.y) / 2}, em(0.5F), IM_COL32_WHITE);
    drawBadge(list, {bottom.x - em(0.4F), bottom.y - em(0.4F)}, {1, 1}, "Before", colour::kShade);
    drawBadge(list, {bottom.x + em(0.4F), bottom.y - em(0.4F)}, {0, 1}, "After", colour::kShade);
}

bool PictureView::dragDivider() {
    const ImVec2 mouse = ImGui::GetIO().MousePos;
    const bool isNear =
        ImGui::IsItemHovered() && std::abs(mouse.x - placement_(divider_ * size_.width, 0).x) < em(0.6F);
    if (ImGui::IsItemActivated()) isDraggingDivider_ = isNear && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!ImGui::IsItemActive()) isDraggingDivider_ = false;
    if (isNear || isDraggingDivider_) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (isDraggingDivider_) divider_ = std::clamp(placement_.inPicture(mouse).x / size_.width, 0.0, 1.0);
    return isDraggingDivider_;
}

void PictureView::paint(ImDrawList& list, const Session& session, const Placement& frame, int hovered) const {
    const AnalysedPicture& analysis = session.analysis();
    const Placement place = frame.through(reframing_, size_);
    if (reframing_.view) list.PushClipRect(frame(0, 0), frame(size_.width, size_.height), true);
    list.AddImage(picture_.id(), place(0, 0), place(size_.width, size_.height));
    if (isDivided(session)) paintUnfiltered(list, place);
    for (const PictureLabel& label : analysis.details.insight.labels) {
        const ImVec2 at = place(label.at.x, label.at.y);
        list.AddText({at.x, at.y - em(1.1F)}, colour::kText, label.text.c_str());
    }
    if (!showsInside(analysis) && analysis.played.source == source_) {
        paintOverlays(list, analysis, place);
        if (analysis.style.kind == MaskKind::box) paintMarks(list, session, place, size_, hovered);
    }
    if (reframing_.view) list.PopClipRect();
}

void PictureView::panAndZoom(ImGuiMouseButton panButton) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        // What is under the mouse stays there.
        const ImVec2 centre = frame_(size_.width / 2.0, size_.height / 2.0);
        const float before = zoom_;
        zoomBy(std::pow(1.25F, io.MouseWheel));
        const float growth = zoom_ / before - 1;
        pan_.x += (centre.x - io.MousePos.x) * growth;
        pan_.y += (centre.y - io.MousePos.y) * growth;
    }
    if (!ImGui::IsItemActive()) return;
    if (ImGui::IsMouseDoubleClicked(panButton)) fit();
    if (ImGui::IsMouseDragging(panButton) || ImGui::IsMouseDragging(ImGuiMouseButton_Middle))
        pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
}

void PictureView::dragRegion(Session& session) const {
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Right) || showsInside(session.analysis()))
        return;
    const ImGuiIO& io = ImGui::GetIO();
    const FacePoint start = placement_.inPicture(io.MouseClickedPos[ImGuiMouseButton_Right]);
    const Rect region = clipped(enclosingRect(spannedBy(start, placement_.inPicture(io.MousePos))), size_);
    std::vector<Rect>& regions = session.settings.detection.detector.regions;
    regions.clear();
    if (std::min(region.width, region.height) >= kSmallestRegionSide) regions.push_back(region);
}

void PictureView::takeMouse(Session& session, const Mode& mode, const Face* hovered) {
    const AnalysedPicture& analysis = session.analysis();
    if (isDivided(session) && dragDivider()) return;
    if (hovered != nullptr && !ImGui::IsItemActive()) showDetailsOf(*hovered, analysis);
    if (mode.review != nullptr && !mode.isFullScreen) {
        panAndZoom(ImGuiMouseButton_Right);
        editor_.draw(session, *mode.review, placement_);
    } else if (mode.why != nullptr && !showsInside(analysis)) {
        panAndZoom(ImGuiMouseButton_Right);
        mode.why->drawOverPicture(session, placement_, size_);
    } else {
        panAndZoom(ImGuiMouseButton_Left);
        dragRegion(session);
        if (hovered == nullptr) return;
        if (analysis.style.hides()) {
            offerToKeepOrHide(session, *hovered, placement_);
        } else if (wasClickedInPlace()) {
            session.replay.selected = hovered->id;
        }
    }
}

void PictureView::draw(Session& session, const Mode& mode) {
    constexpr ImGuiButtonFlags kAllButtons =
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 available = ImGui::GetContentRegionAvail();
    const ImVec2 room{std::max(available.x, 1.0F), std::max(available.y, 1.0F)};
    clickArea("Picture", room, kAllButtons);
    if (session.screen.shown().picture) {
        refresh(session, mode.showsOriginal);
        const AnalysedPicture& analysis = session.analysis();
        reframing_ = mode.isReframed ? analysis.reframing : Reframing();
        if (analysis.played.source != source_) reframing_.view.reset();
        place(corner, room);
        const Face* hovered = showsInside(analysis) ? nullptr : hoveredFace(analysis.faces, placement_);
        paint(*ImGui::GetWindowDrawList(), session, frame_, hovered != nullptr ? hovered->id : 0);
        takeMouse(session, mode, hovered);
    }
    const ImVec2 far{corner.x + room.x, corner.y + room.y};
    drawAlerts(session, corner, far);
    if (mode.isFullScreen) return;
    drawCaptions(session, corner, far);
    drawSearchBadge(session, corner);
}

void PictureView::saveSnapshotIfAsked(Session& session) {
    // A snapshot that was asked for just after faces were hidden waits until the picture has its masks.
    if (!isSnapshotWanted_ || !session.masksAreCurrent() || !session.screen.shown().picture) return;
    isSnapshotWanted_ = false;
    try {
        refresh(session, /*showsOriginal=*/false);
        const float scale = static_cast<float>(uploaded_->size().width) / static_cast<float>(size_.width);
        const int height = std::max(1, static_cast<int>(std::lround(scale * static_cast<float>(size_.height))));
        const auto draw = [&](ImDrawList& list) { paint(list, session, {.origin = {}, .scale = scale}, 0); };
        session.outputs.saveSnapshot(Window::drawOffScreen({uploaded_->size().width, height}, draw),
                                     session.screen.shown().name);
    } catch (const Error& error) {
        session.messages.complain(error.what());
    }
}

}  // namespace rankface::gui
