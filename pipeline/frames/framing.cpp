#include "pipeline/frames/framing.hpp"

#include "base/fail.hpp"

namespace rankface::pipeline {

Reframing Framing::of(const MaskedPicture& masked, const FramingSettings& settings) {
    Reframing reframing{.mirror = settings.mirror};
    if (!settings.follows) {
        operator_.reset();
        return reframing;
    }
    const Picture& picture = *masked.picture;
    if (picture.wrapsAround()) fail("a panorama cannot be framed, since a part of it would be taken for the whole");
    if (!operator_) operator_.emplace(CameraOperator::Options());
    operator_->turnTo(*settings.follows);
    if (masked.followsCut) operator_->cut();
    const Box view = operator_->viewAt(picture.time, picture.size(), masked.faces);
    // A view that has all but reached the whole picture would only blur it.
    constexpr double kPixelsUnnoticed = 0.25;
    if (picture.size().width - view.w > kPixelsUnnoticed) reframing.view = view;
    return reframing;
}

std::vector<MaskedPicture> FramedFaces::framed(std::vector<MaskedPicture> pictures) {
    for (MaskedPicture& masked : pictures) masked.reframing = framing_.of(masked, settings_);
    return pictures;
}

}  // namespace rankface::pipeline
