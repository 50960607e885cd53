// The C interface's lists of faces, and what is done with faces.

#include "bindings/c_boundary.hpp"
#include "bindings/caller_pixels.hpp"
#include "bindings/handles.hpp"
#include "detector/faces/alignment.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/painting.hpp"

namespace rankface::bindings {
namespace {

Face wholeFace(const rankface_face& given) {
    const rankface_box& box = given.whole.w != 0 ? given.whole : given.box;
    Face face{{box.x, box.y, box.w, box.h}, given.score, given.angle, given.id};
    if (given.has_landmarks != 0) {
        std::ranges::transform(given.landmarks, face.landmarks.emplace().begin(), [](const rankface_point& point) {
            return FacePoint{point.x, point.y};
        });
    }
    return face;
}

}  // namespace

MaskStyle styleOf(const rankface_mask_style& given) {
    return {chosen(std::array{MaskKind::blur, MaskKind::mosaic, MaskKind::solid, MaskKind::box}, given.kind, "mask"),
            given.has_margin != 0 ? std::optional(given.margin) : std::nullopt,
            given.strength != 0 ? given.strength : 1,
            chosen(std::array{MaskShape::oval, MaskShape::box}, given.shape, "shape")};
}

}  // namespace rankface::bindings

using namespace rankface;
using namespace rankface::bindings;

rankface_status rankface_faces_new(rankface_faces** faces) {
    return guarded([&] {
        rankface_faces*& result = cleared(faces, "faces");
        result = new rankface_faces;
    });
}

rankface_status rankface_faces_add(rankface_faces* faces, const rankface_face* face) {
    return guarded([&] {
        const rankface_face given = received(face, "face");
        checkFace(wholeFace(given));
        required(faces, "faces").faces.push_back(given);
    });
}

size_t rankface_faces_count(const rankface_faces* faces) {
    return faces != nullptr ? faces->faces.size() : 0;
}

const rankface_face* rankface_faces_at(const rankface_faces* faces, size_t index) {
    return index < rankface_faces_count(faces) ? &faces->faces[index] : nullptr;
}

void rankface_faces_free(rankface_faces* faces) {
    delete faces;
}

rankface_status rankface_align(const rankface_image* image, const rankface_face* face, const rankface_image* aligned) {
    return guarded([&] {
        const CallerPixels source(image, "image");
        const CallerPixels target(aligned, "aligned");
        if (target.size().width != target.size().height) throw UsageError("an aligned face must be square");
        const Alignment alignment(wholeFace(received(face, "face")), target.size().width);
        const Rect needed = clipped(alignment.pixelsNeeded(), source.size());
        target.assign(alignment.cutFrom(source.colour(needed), needed.x, needed.y));
    });
}

rankface_status rankface_paint_masks(const rankface_image* image, const rankface_faces* faces,
                                     const rankface_mask_style* style) {
    return guarded([&] {
        const CallerPixels pixels(image, "image");
        Masks masks;
        for (const rankface_face& given : required(faces, "faces").faces) {
            const Face whole = wholeFace(given);
            const Face clipped = withBox(whole, {given.box.x, given.box.y, given.box.w, given.box.h});
            masks.faces.push_back(whole);
            if (isUsable(clipped) && clipped != whole) masks.faces.push_back(clipped);
        }
        const MaskStyle look = styleOf(style != nullptr ? received(style, "style") : rankface_mask_style{});
        if (pixels.size().area() > 0) paintMasks(pixels.canvas(), masks, look);
    });
}
