#include "pipeline/sinks/copy_painter.hpp"

#include "hiding/id_tags.hpp"
#include "hiding/painting.hpp"
#include "imaging/boxes.hpp"

namespace rankface::pipeline {
namespace {

Masks reframedMarks(const MaskedPicture& masked) {
    const Reframing& reframing = masked.reframing;
    const Size size = masked.picture->size();
    Masks marks;
    for (const Face& face : masked.masks.faces) {
        Face& moved = marks.faces.emplace_back(withBox(face, reframing.apply(face, size)));
        if (reframing.mirror) moved.angle = normalAngle(-face.angle);
    }
    for (const Box& area : masked.masks.areas) marks.areas.push_back(reframing.apply(area, size));
    return marks;
}

/// Masks come before the reframing, so that no sample of a hidden face goes into the interpolation. Marks come after
/// it, so that their lines stay sharp and their digits read the right way round.
void paintCopy(const Canvas& canvas, const MaskedPicture& masked, const MaskStyle& style) {
    if (style.hides()) paintMasks(canvas, masked.masks, style);
    reframe(canvas, masked.reframing);
    if (style.kind != MaskKind::box) return;
    const Masks marks = reframedMarks(masked);
    paintMasks(canvas, marks, style);
    paintIdTags(canvas, marks.faces, marginOf(style));
}

}  // namespace

media::Painter painterOf(const MaskedPicture& masked, const MaskStyle& style) {
    const bool hasMasks = !masked.masks.faces.empty() || !masked.masks.areas.empty();
    const bool paints = hasMasks && style.kind != MaskKind::none;
    if (!paints && !masked.reframing.changesPicture()) return nullptr;
    return [&](const Canvas& canvas) { paintCopy(canvas, masked, style); };
}

}  // namespace rankface::pipeline
