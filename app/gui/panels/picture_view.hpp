#pragma once

#include "app/gui/screen_texture.hpp"
#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// The picture with its faces. The wheel zooms, dragging pans, and dragging with the right button draws a region.
class PictureView {
public:
    /// Fills the current Dear ImGui window.
    void draw(Session& session);
    /// What is drawn, at the picture's own size, with premultiplied alpha.
    [[nodiscard]] RgbaImage snapshot(const Session& session) const;

    void zoomBy(float factor) { zoom_ = std::clamp(zoom_ * factor, 0.25F, 64.0F); }
    void fit();

private:
    /// From picture pixels to the screen.
    struct Placement {
        ImVec2 origin;
        float scale = 1;

        [[nodiscard]] ImVec2 operator()(double x, double y) const {
            return {origin.x + static_cast<float>(x) * scale, origin.y + static_cast<float>(y) * scale};
        }
    };

    void refresh(const Session& session);
    void handleMouse(Session& session, const Placement& place);
    void paint(ImDrawList& list, const Session& session, const Placement& place) const;
    static void paintFace(ImDrawList& list, const Face& face, const Placement& place);

    ScreenTexture picture_;
    ScreenTexture spectrum_;
    std::shared_ptr<const Analysis> uploadedAnalysis_;
    std::shared_ptr<const RgbaImage> uploadedColour_;
    Size size_;
    float zoom_ = 1;
    ImVec2 pan_;
};

}  // namespace rankface::gui
