#include "bindings/hiding_tracker.hpp"

#include <algorithm>

#include "hiding/masking.hpp"

namespace rankface::bindings {
namespace {

/// A caller's frames have no times.
constexpr double kAssumedFrameRate = 30;

}  // namespace

std::vector<Face> HidingTracker::track(Hider& hider, GreyView frame) {
    if (!analysis_) analysis_ = hider.startVideo(kAssumedFrameRate);
    const double time = static_cast<double>(frames_++) / kAssumedFrameRate;
    hider.add(frame, time, *analysis_);
    std::vector<Face> faces = hiding::facesOf(analysis_->newest(), time);
    for (Face& face : faces) {
        if (face.id != 0) face.id += idsOfEarlierRuns_;
        highestId_ = std::max(highestId_, face.id);
    }
    return faces;
}

void HidingTracker::forgetFaces() {
    analysis_.reset();
    idsOfEarlierRuns_ = highestId_;
}

}  // namespace rankface::bindings
