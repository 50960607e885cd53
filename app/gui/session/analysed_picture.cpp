#include "app/gui/session/analysed_picture.hpp"

#include "app/gui/session/screen_picture.hpp"
#include "rankface/pose.hpp"

namespace rankface::gui {
namespace {

/// `seen` may be smaller than the picture of the source.
void addOverlays(AnalysedPicture& result, const Picture& seen, const Viewing& viewing) {
    if (viewing.spectrum) result.spectrum = spectrumOf(seen.grey());
    if (!viewing.corners) return;
    const float scale = static_cast<float>(result.played.picture->size().width) / static_cast<float>(seen.size().width);
    for (const Vec2& corner : findCorners(seen.grey())) result.corners.push_back({corner.x * scale, corner.y * scale});
}

}  // namespace

int AnalysedPicture::hiddenCount() const {
    return style.hides() ? countOf(masks.faces) + countOf(masks.areas) : 0;
}

bool AnalysedPicture::leavesVisible(const Face& face) const {
    return std::ranges::count(masks.faces, face.id, &Face::id) == 0 &&
           std::ranges::count(masks.areas, static_cast<const Box&>(face)) == 0;
}

PicturePtr AnalysedPicture::pictureToRecord() const {
    const bool isPreprocessed = !style.hides() && display != played.display;
    return isPreprocessed && display->size() == played.picture->size() ? display : played.picture;
}

AnalysedPicture analysePicture(const pipeline::MaskedPicture& masked, const ViewedFaces& faces, FaceFinder& finder,
                               const Viewing& viewing) {
    AnalysedPicture result;
    result.played = faces.current();
    result.display = result.played.display;
    result.faces = masked.faces;
    result.masks = masked.masks;
    result.reframing = masked.reframing;
    result.style = viewing.mask;
    result.covered = faces.isCovered();
    result.numbering = faces.numbering();
    if (result.covered) result.style.kind = MaskKind::solid;

    // Corners, slices and patches can all show a face. So while faces are hidden, they are made of the masked picture.
    const bool hides = viewing.mask.hides();
    PicturePtr seen = masked.picture;
    if (hides) {
        result.display = maskedForScreen(result.display, *masked.picture, result.masks, result.style);
        seen = result.display;
        if (viewing.inspecting) finder.searchMasked(seen, viewing);
    }
    result.unfiltered = result.display;
    const bool wasSearched = !hides || viewing.inspecting;
    if (wasSearched && viewing.preprocessed) {
        if (const PicturePtr preprocessed = finder.preprocessed())
            result.display = standInFor(*masked.picture, preprocessed->colour());
    }
    addOverlays(result, *seen, viewing);
    if (!viewing.inspecting) return result;

    result.details = finder.details(viewing);
    const RgbaImage colours = result.unfiltered->colour();
    result.exposure = measureExposure(colours);
    summariseEnds(colours, masked.picture->size(), result.faces, result.details.strip);
    if (!hides) {
        for (const Face& face : result.faces) result.qualities.push_back(qualityOf(seen->grey(), face));
    }
    return result;
}

}  // namespace rankface::gui
