#include "detector/tracking/cut_detector.hpp"
#include "hiding/open_track.hpp"
#include "imaging/checked_view.hpp"
#include "rankface/analysis.hpp"

namespace rankface {

struct BoxFollower::State {
    hiding::MovingBox motion;
    std::vector<Sighting> path;
    std::array<hiding::KeptFrame, 2> frames{};  ///< The frame of the last sighting, and the next one, in turns.
    CutDetector cuts{};
    bool ended = false;
};

BoxFollower::BoxFollower(GreyView frame, double time, const Box& box)
    : state_(new State{hiding::MovingBox(box), {{box, time, 0, 0, Evidence::drawn}}}) {
    if (!(box.w >= 1 && box.h >= 1 && box.w + box.h < 4.0 * kMaxSide &&
          hiding::shareInside(box, checkedView(frame).size()) > 0))
        fail<UsageError>("a box to follow must be at least a pixel each way, and reach into the picture");
    state_->frames[0].assign(frame, time);
    state_->cuts.isCut(frame);
}
BoxFollower::BoxFollower(BoxFollower&&) noexcept = default;
BoxFollower& BoxFollower::operator=(BoxFollower&&) noexcept = default;
BoxFollower::~BoxFollower() = default;

bool BoxFollower::add(GreyView frame, double time) {
    auto& [motion, path, frames, cuts, ended] = *state_;
    hiding::KeptFrame& last = frames[(path.size() - 1) % 2];
    hiding::KeptFrame& next = frames[path.size() % 2];
    ended = ended || checkedView(frame).size() != last.size || cuts.isCut(frame);
    if (ended) return false;
    next.assign(frame, time);
    motion.follow(last, next, hiding::MovingBox::Part::face);
    ended = motion.framesLost() > hiding::kMostFramesLost || hiding::hasLeft(motion.box(), next.size);
    if (!ended) path.push_back({motion.box(), time, 0, 0, Evidence::followed});
    return !ended;
}

std::vector<Sighting> BoxFollower::path() const {
    return state_->path;
}

}  // namespace rankface
