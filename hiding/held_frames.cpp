#include "hiding/held_frames.hpp"

#include "base/arithmetic.hpp"

namespace rankface::hiding {

std::optional<HeldFrames::Released> HeldFrames::push(PicturePtr picture, const VideoAnalysis& analysis) {
    if (atOnce_) return Released{std::move(picture), analysis.newest()};
    held_.push_back(std::move(picture));
    if (countOf(held_) <= analysis.delay()) return std::nullopt;
    const PicturePtr oldest = std::move(held_.front());
    held_.pop_front();
    return Released{oldest, analysis.soFar(oldest->time)};
}

}  // namespace rankface::hiding
