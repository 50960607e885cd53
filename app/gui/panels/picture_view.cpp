#include "app/gui/panels/picture_view.hpp"

#include "app/gui/panels/widgets.hpp"
#include "detector/geometry.hpp"

namespace rankface::gui {
namespace {

constexpr ImU32 kFaceColour = IM_COL32(0, 255, 64, 255);
constexpr ImU32 kLandmarkColour = IM_COL32(0, 220, 255, 255);
constexpr ImU32 kRegionColour = IM_COL32(255, 200, 0, 255);
constexpr ImU32 kCornerColour = IM_COL32(255, 0, 255, 255);

void drawLabel(ImDrawList& list, ImVec2 at, const std::string& text, ImU32 background) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    list.AddRectFilled(at, {at.x + size.x + em(0.5F), at.y + size.y + em(0.1F)}, background);
    list.AddText({at.x + em(0.25F), at.y}, IM_COL32_WHITE, text.c_str());
}

}  // namespace

void PictureView::fit() {
    zoom_ = 1;
    pan_ = {};
}

void PictureView::refresh(const Session& session) {
    const Analysis& analysis = *session.analysis;
    const Shown& shown = session.shown();
    if (session.analysis == uploadedAnalysis_ && shown.colour == uploadedColour_) return;
    if (uploadedAnalysis_ && uploadedAnalysis_->shown.source != analysis.shown.source) fit();
    uploadedAnalysis_ = session.analysis;
    uploadedColour_ = shown.colour;
    if (!analysis.spectrum.empty()) spectrum_.upload(analysis.spectrum);
    if (!analysis.insight.picture.empty()) {
        size_ = analysis.insight.picture.size();
        return picture_.upload(analysis.insight.picture);
    }
    size_ = shown.colour->size();
    const RgbaImage& pixels = analysis.preprocessed ? *analysis.preprocessed : *shown.colour;
    if (!session.viewing.mask.hides()) return picture_.upload(pixels);
    RgbaImage masked = pixels;
    std::vector<Face> faces = analysis.faces;
    for (Face& face : faces)
        face = stretchedFace(face, 1.0 * masked.width() / size_.width, 1.0 * masked.height() / size_.height);
    paintMasks(masked.view(), {faces}, session.viewing.mask);
    picture_.upload(masked);
}

void PictureView::paintFace(ImDrawList& list, const Face& face, const Placement& place) {
    const auto corner = [&](double right, double down) {
        const FacePoint point = pointIn(face, face.angle, right / 2, down / 2);
        return place(point.x, point.y);
    };
    if (face.landmarks) {
        const float radius = std::min(em(0.18F), static_cast<float>(face.w) * place.scale / 30);
        for (const FacePoint& point : *face.landmarks)
            list.AddCircleFilled(place(point.x, point.y), radius, kLandmarkColour);
    }
    const ImVec2 first = corner(-1, -1);
    list.AddQuad(first, corner(1, -1), corner(1, 1), corner(-1, 1), kFaceColour, em(0.15F));
    drawLabel(list, {first.x, std::min(first.y, corner(1, -1).y) - em(1.3F)},
              fmt::format("#{}  {:.1f}", face.id, face.score), IM_COL32(0, 0, 0, 170));
}

void PictureView::paint(ImDrawList& list, const Session& session, const Placement& place) const {
    const Analysis& analysis = *session.analysis;
    const ImVec2 far = place(size_.width, size_.height);
    list.AddImage(picture_.id(), place(0, 0), far);
    if (!analysis.insight.picture.empty()) return;
    for (const Vec2& point : analysis.corners) {
        const ImVec2 at = place(point.x, point.y);
        list.AddRectFilled({at.x - em(0.12F), at.y - em(0.12F)}, {at.x + em(0.12F), at.y + em(0.12F)}, kCornerColour);
    }
    if (const float side = place.scale * static_cast<float>(std::min(size_.width, size_.height)) / 2.5F;
        !analysis.spectrum.empty()) {
        list.AddImage(spectrum_.id(), {far.x - side, far.y - side}, far);
    }
    if (const std::optional<Rect>& region = session.settings.detection.detector.roi) {
        list.AddRect(place(region->x, region->y),
                     place(1.0 * region->x + region->width, 1.0 * region->y + region->height), kRegionColour, 0, 0,
                     em(0.12F));
    }
    if (session.viewing.mask.hides()) return;
    for (const Face& face : analysis.faces) paintFace(list, face, place);
}

void PictureView::handleMouse(Session& session, const Placement& place) {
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
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) fit();
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Right) || !session.analysis->insight.picture.empty()) return;
    const ImVec2 from = io.MouseClickedPos[ImGuiMouseButton_Right];
    const Box drawn{(std::min(from.x, io.MousePos.x) - place.origin.x) / place.scale,
                    (std::min(from.y, io.MousePos.y) - place.origin.y) / place.scale,
                    std::abs(io.MousePos.x - from.x) / place.scale, std::abs(io.MousePos.y - from.y) / place.scale};
    const Rect region = clipped(enclosingRect(drawn), size_);
    session.settings.detection.detector.roi =
        std::min(region.width, region.height) > 4 ? std::optional(region) : std::nullopt;
}

void PictureView::draw(Session& session) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                      std::max(ImGui::GetContentRegionAvail().y, 1.0F)};
    ImGui::InvisibleButton("picture", room, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (session.shown().colour) {
        refresh(session);
        const ImVec2 size(static_cast<float>(size_.width), static_cast<float>(size_.height));
        const float scale = zoom_ * std::min(room.x / size.x, room.y / size.y);
        const Placement place{
            {corner.x + (room.x - size.x * scale) / 2 + pan_.x, corner.y + (room.y - size.y * scale) / 2 + pan_.y},
            scale};
        paint(list, session, place);
        handleMouse(session, place);
    }

    float y = corner.y + em(0.5F);
    const auto banner = [&](const std::string& text, ImU32 colour) {
        if (text.empty()) return;
        const float width = room.x - em(2);
        const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, width);
        list.AddRectFilled({corner.x + em(0.5F), y}, {corner.x + size.x + em(1.5F), y + size.y + em(0.6F)}, colour,
                           em(0.2F));
        list.AddText(nullptr, 0, {corner.x + em(1), y + em(0.3F)}, IM_COL32_WHITE, text.c_str(), nullptr, width);
        y += size.y + em(1);
    };
    constexpr ImU32 kQuiet = IM_COL32(30, 34, 42, 230);
    banner(session.problem(), IM_COL32(176, 32, 32, 255));
    banner(session.notice(), kQuiet);
    banner(session.playerStatus.opening         ? "Opening..."
           : session.detectorStatus.configuring ? "Preparing the detector..."
                                                : "",
           kQuiet);
    if (!session.analysis->insight.picture.empty()) banner(session.analysis->insight.caption, kQuiet);
}

RgbaImage PictureView::snapshot(const Session& session) const {
    if (size_.area() == 0) throw Error("there is no picture to save");
    return drawOffScreen(size_, [&](ImDrawList& list) { paint(list, session, {}); });
}

}  // namespace rankface::gui
