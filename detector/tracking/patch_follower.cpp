#include "detector/tracking/patch_follower.hpp"

#include "detector/tracking/heads.hpp"

namespace rankface::tracking {
namespace {

constexpr double kMostScaleDrift = 1.3;
/// With less of it in the picture, a patch is mostly repeated edge, which does not move.
constexpr double kLeastShareToFollow = 0.6;
constexpr double kRecentSeconds = 0.08;
constexpr double kUsualSeconds = 0.32;
constexpr double kSecondsUntilAdrift = 0.15;

}  // namespace

Box PatchFollower::boxOfPart() const {
    return part_ == Part::head ? headAround(box_, toHead_) : box_;
}

void PatchFollower::memorise(VideoFrame& frame, Part part) {
    part_ = part;
    memory_ = Patch(frame, boxOfPart());
}

void PatchFollower::follow(VideoFrame& frame, const FrameStep& step) {
    const Shift ownShift = recentVelocity_ * step.seconds;
    // Before a plain wall, a head that moves passes for a camera that moves, but only until it has left the picture.
    const Box expected = shifted(box_, velocityInPicture_ * step.seconds);
    const double leastInside = std::min(kLeastShareToFollow, shareInside(box_, frame.size) - 0.02);
    if (shareInside(expected, frame.size) < leastInside) {
        box_ = expected;  // The face is leaving the picture, and keeps its speed.
        return;
    }
    const Box before = boxOfPart();
    std::optional<Box> found = memory_.findNear(frame, shifted(before, step.camera + ownShift));
    // Something large that passes by looks like a motion of the camera, and a camera may move with the face.
    if (!found && std::abs(step.camera + ownShift) > box_.w / 4) found = memory_.findNear(frame, before);
    if (!found) {
        secondsWithoutMatch_ += step.weight();
        coast(step);
        return;
    }
    const Shift shift = centreOf(*found) - centreOf(before);
    const Shift velocity = (shift - step.camera) / step.seconds;
    ++matches_;
    const double recentShare = std::max(step.shareInAverage(kRecentSeconds), 1.0 / matches_);
    recentVelocity_ += (velocity - recentVelocity_) * recentShare;
    velocityInPicture_ += (shift / step.seconds - velocityInPicture_) * recentShare;
    usualVelocity_ += (velocity - usualVelocity_) * std::max(step.shareInAverage(kUsualSeconds), 1.0 / matches_);
    const double width =
        std::clamp(box_.w * found->w / before.w, seenWidth_ / kMostScaleDrift, seenWidth_ * kMostScaleDrift);
    box_ = scaled(shifted(box_, shift), width / box_.w);
    if (!isAdrift()) secondsWithoutMatch_ = 0;  // After a longer loss, a match is probably something else.
}

void PatchFollower::coast(const FrameStep& step) {
    recentVelocity_ = usualVelocity_;
    velocityInPicture_ = usualVelocity_ + step.camera / step.seconds;
    box_ = shifted(box_, step.camera + usualVelocity_ * step.seconds);
}

void PatchFollower::moveTo(const Box& seen, double toHead, bool measured) {
    toHead_ = toHead;
    box_ = seen;
    if (measured) seenWidth_ = seen.w;
    secondsWithoutMatch_ = 0;
}

bool PatchFollower::isAdrift() const {
    return secondsWithoutMatch_ > kSecondsUntilAdrift;
}

PatchFollower PatchFollower::reversedAt(const Box& start, double toHead) const {
    PatchFollower reversed(start, toHead);
    reversed.recentVelocity_ = -usualVelocity_;
    reversed.usualVelocity_ = -usualVelocity_;
    reversed.velocityInPicture_ = -velocityInPicture_;
    return reversed;
}

}  // namespace rankface::tracking
