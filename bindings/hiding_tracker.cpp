#include "bindings/hiding_tracker.hpp"

#include <algorithm>

#include "hiding/masking.hpp"

namespace rankface::bindings {

std::vector<Face> HidingTracker::track(Hider& hider, const Picture& frame, double timestamp) {
    const double time = clock_.timeOf(timestamp);
    if (!analysis_) {
        analysis_ = hider.startVideo(tracking::kUsualFrameRate);
        // A caller may leave faces visible by their ids, so resemblance must not hand one on.
        analysis_->treatReturnsAs(VideoAnalysis::Returns::newPerson);
    }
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
