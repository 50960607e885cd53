#include "detector/tracking/heads.hpp"
#include "detector/tracking/patch_follower.hpp"
#include "detector/tracking/shot_detector.hpp"
#include "imaging/checked_view.hpp"
#include "rankface/analysis.hpp"

namespace rankface {

struct BoxFollower::State {
    State(const Box& box, double time) : follower(box), path{{box, time, 0, 0, Evidence::drawn}} {}

    tracking::PatchFollower follower;
    std::vector<Sighting> path;
    tracking::VideoFrame frame;
    tracking::ShotDetector shots;
    bool ended = false;
};

BoxFollower::BoxFollower(GreyView frame, double time, const Box& box) : state_(std::make_unique<State>(box, time)) {
    const bool hasASize = box.w >= 1 && box.h >= 1 && box.w + box.h < 4.0 * kMaxSide;
    if (!(hasASize && tracking::shareInside(box, checkedView(frame).size()) > 0))
        fail<UsageError>("a box to follow must be at least a pixel each way, and reach into the picture");
    state_->frame.borrow(frame, 0);
    state_->shots.add(state_->frame);
    state_->follower.memorise(state_->frame, tracking::PatchFollower::Part::face);
}
BoxFollower::BoxFollower(BoxFollower&&) noexcept = default;
BoxFollower& BoxFollower::operator=(BoxFollower&&) noexcept = default;
BoxFollower::~BoxFollower() = default;

bool BoxFollower::add(GreyView pixels, double time) {
    auto& [follower, path, frame, shots, ended] = *state_;
    ended = ended || checkedView(pixels).size() != frame.size;
    if (ended) return false;
    // The follower's own clock runs forwards, whichever way the video is read.
    frame.sincePrevious.seconds = std::max(tracking::kTimeTolerance, std::abs(time - path.back().time));
    frame.borrow(pixels, frame.time + frame.sincePrevious.seconds);
    ended = shots.add(frame);
    if (ended) return false;
    follower.follow(frame, frame.sincePrevious);
    ended = follower.isAdrift() || tracking::hasLeft(follower.box(), frame.size);
    if (ended) return false;
    follower.memorise(frame, tracking::PatchFollower::Part::face);
    path.push_back({follower.box(), time, 0, 0, Evidence::followed});
    return true;
}

std::vector<Sighting> BoxFollower::path() const {
    return state_->path;
}

}  // namespace rankface
