#pragma once

#include <optional>
#include <vector>

#include "detector/tracking/video_frame.hpp"
#include "rankface/hider.hpp"

namespace rankface::bindings {

/// Follows the faces to hide through frames that a caller hands in one by one, as the program does for a live camera.
class HidingTracker {
public:
    /// The faces that need a mask in the next frame, in order of id. One that is not confirmed yet has the id 0.
    std::vector<Face> track(Hider& hider, const Picture& frame, double timestamp);
    /// No id is given again afterwards.
    void forgetFaces();

private:
    std::optional<VideoAnalysis> analysis_;
    tracking::RisingClock clock_;
    int idsOfEarlierRuns_ = 0;
    int highestId_ = 0;
};

}  // namespace rankface::bindings
