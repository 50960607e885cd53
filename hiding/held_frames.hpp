#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "rankface/analysis.hpp"
#include "rankface/picture.hpp"

namespace rankface::hiding {

/// Holds back the frames of a video that is read only once, until its analysis can no longer change their masks.
class HeldFrames {
public:
    struct Released {
        PicturePtr picture;
        Findings findings;  ///< Those around its time.
    };

    /// With `atOnce`, no frame is held, and each has what is known of it when it comes.
    explicit HeldFrames(bool atOnce) : atOnce_(atOnce) {}

    /// Takes the frame that has just been added to the analysis. Gives the oldest one if its time has come.
    std::optional<Released> push(PicturePtr picture, const VideoAnalysis& analysis);
    /// For the end of the video, when the analysis has its complete findings.
    std::deque<PicturePtr> takeRest() { return std::exchange(held_, {}); }

private:
    bool atOnce_;
    std::deque<PicturePtr> held_;
};

}  // namespace rankface::hiding
