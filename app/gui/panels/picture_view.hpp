#pragma once

#include "app/gui/panels/mask_editor.hpp"
#include "app/gui/panels/why_panel.hpp"
#include "app/gui/screen_texture.hpp"

namespace rankface::gui {

/// The picture, with its faces and the signs that lie over it.
class PictureView {
public:
    struct Mode {
        /// Each of these, unless it is null, takes the left button. The right button then pans.
        Review* review = nullptr;
        const WhyPanel* why = nullptr;
        bool isReframed = false;  ///< The picture is mirrored and framed, as a recording of it would be.
        bool isFullScreen = false;
        bool showsOriginal = false;  ///< The picture is shown without its masks. That is never in a snapshot.
    };

    /// Fills the current Dear ImGui window.
    void draw(Session& session, const Mode& mode);

    void askForSnapshot() { isSnapshotWanted_ = true; }
    /// Saves the picture with its marks, at its own size. Call it between two frames.
    void saveSnapshotIfAsked(Session& session);

    void zoomBy(float factor) { zoom_ = std::clamp(zoom_ * factor, 0.25F, 64.0F); }
    void fit();
    /// Where the picture was last drawn.
    [[nodiscard]] const Placement& placement() const { return placement_; }

    bool hasDivider = false;  ///< In Inspect, the picture left of a line is shown without its preprocessing.

private:
    void refresh(const Session& session, bool showsOriginal);
    void place(ImVec2 corner, ImVec2 room);
    /// `hovered` is an id, or 0.
    /// `frame` says where the reframed picture lies.
    void paint(ImDrawList& list, const Session& session, const Placement& frame, int hovered) const;
    void paintOverlays(ImDrawList& list, const AnalysedPicture& analysis, const Placement& place) const;
    [[nodiscard]] bool isDivided(const Session& session) const;
    void paintUnfiltered(ImDrawList& list, const Placement& place) const;
    /// True if the divider has the mouse.
    bool dragDivider();
    void takeMouse(Session& session, const Mode& mode, const Face* hovered);
    void panAndZoom(ImGuiMouseButton panButton);
    void dragRegion(Session& session) const;

    ScreenTexture picture_;
    ScreenTexture unfiltered_;
    ScreenTexture heat_;
    ScreenTexture spectrum_;
    MaskEditor editor_;
    std::shared_ptr<const AnalysedPicture> uploadedAnalysis_;
    PicturePtr uploaded_;
    PicturePtr uploadedUnfiltered_;
    double divider_ = 0.5;  ///< As a share of the width.
    bool isDraggingDivider_ = false;
    int source_ = 0;
    Size size_;  ///< Of the source, or of what the inspector shows in its place.
    float zoom_ = 1;
    ImVec2 pan_;
    Reframing reframing_;
    Placement frame_;      ///< Of the reframed picture.
    Placement placement_;  ///< Of the source, of which a part may lie outside that.
    bool isSnapshotWanted_ = false;
};

}  // namespace rankface::gui
