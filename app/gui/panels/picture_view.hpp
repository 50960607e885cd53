#pragma once

#include "app/gui/panels/mask_editor.hpp"
#include "app/gui/panels/why_panel.hpp"
#include "app/gui/screen_texture.hpp"

namespace rankface::gui {

/// The picture, with its faces and the signs that lie over it.
class PictureView {
public:
    /// Fills the current Dear ImGui window. A `bare` view has no sign but that of a recording.
    /// `review` or `why` takes the left button, unless it is null.
    void draw(Session& session, Review* review, const WhyPanel* why, bool bare);
    /// The picture with its marks, at its own size and with premultiplied alpha. Call it between two frames.
    [[nodiscard]] RgbaImage snapshot(const Session& session);

    void zoomBy(float factor) { zoom_ = std::clamp(zoom_ * factor, 0.25F, 64.0F); }
    void fit();

    bool showsOriginal = false;  ///< Without its masks. That is never in a snapshot.

private:
    void refresh(const Session& session, bool original);
    void panAndZoom(const Placement& place, ImGuiMouseButton panButton);
    void drawRegion(Session& session, const Placement& place) const;
    void paint(ImDrawList& list, const Session& session, const Placement& place, int hovered) const;

    ScreenTexture picture_;
    ScreenTexture heat_;
    ScreenTexture spectrum_;
    MaskEditor editor_;
    std::shared_ptr<const AnalysedPicture> uploadedAnalysis_;
    std::shared_ptr<const RgbaImage> uploaded_;
    int source_ = 0;
    Size size_;  ///< Of the source, or of what the inspector shows in its place.
    float zoom_ = 1;
    ImVec2 pan_;
};

/// The count of faces, the sign of a recording, the heat map's legend, and what has gone wrong.
void drawSigns(const Session& session, ImVec2 corner, ImVec2 room, bool bare);

}  // namespace rankface::gui
