#pragma once

#include "app/gui/session/overlays.hpp"
#include "app/gui/session/played_source.hpp"
#include "app/gui/session/viewed_faces.hpp"

namespace rankface::gui {

/// All that the window shows about one picture.
struct AnalysedPicture {
    PlayedPicture played;
    std::vector<Face> faces;  ///< Everyone, hidden or not.
    MaskStyle style;
    Masks masks;
    Reframing reframing;   ///< The screen and each output apply it for themselves.
    bool covered = false;  ///< Its faces are not known yet, so all of it is masked.
    int numbering = 0;     ///< See `KeptLive`.

    /// What to show: preprocessed, masked, or as it came. While faces are hidden, all that follows is made from this.
    PicturePtr display;
    PicturePtr unfiltered;  ///< The same without preprocessing. It has the masks too.
    Exposure exposure;
    std::vector<Vec2> corners;  ///< In the pixels of the source.
    RgbaImage spectrum;
    SearchDetails details;          ///< Only in Inspect.
    std::vector<double> qualities;  ///< Of `faces`, while they are marked in Inspect.

    [[nodiscard]] int hiddenCount() const;
    /// Whether this face is left visible although others are hidden.
    [[nodiscard]] bool leavesVisible(const Face& face) const;
    /// What a recording paints the masks on. It is the preprocessed picture if the window shows that.
    [[nodiscard]] PicturePtr pictureToRecord() const;
};

/// Paints the masks of the picture that `faces` has just given, and adds whatever else `viewing` asks for.
AnalysedPicture analysePicture(const pipeline::MaskedPicture& masked, const ViewedFaces& faces, FaceFinder& finder,
                               const Viewing& viewing);

}  // namespace rankface::gui
