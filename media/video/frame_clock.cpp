#include "media/video/frame_clock.hpp"

#include <algorithm>
#include <utility>

namespace rankface::media::ffmpeg {
namespace {

/// No real time comes near this, and sums of a few such cannot overflow.
constexpr std::int64_t kFarthestTime = std::int64_t{1} << 59;

/// A live source's PTS may step back by jitter alone. After a step of fewer frames than this, frames follow each other
/// as closely as they can until the PTS has caught up, and later frames are not shifted.
constexpr std::int64_t kMostFramesOfJitter = 15;

std::int64_t bounded(std::int64_t time) {
    return std::clamp(time, -kFarthestTime, kFarthestTime);
}

}  // namespace

void FrameClock::push(std::optional<std::int64_t> pts, std::int64_t duration) {
    if (pts) {
        waiting_.push_back({bounded(*pts), Tick::Kind::stated});
    } else {
        waiting_.push_back({bounded(expectedPts_.value_or(options_.firstTime)), Tick::Kind::invented});
    }
    expectedPts_ = waiting_.back().pts + bounded(duration > 0 ? duration : options_.usualStep);
}

std::int64_t FrameClock::shifted(std::size_t index) const {
    return waiting_[index].pts + shift_;
}

bool FrameClock::isLater(std::int64_t time, std::size_t framesBetween) const {
    return time - last_ >= options_.leastStep * static_cast<std::int64_t>(framesBetween + 1);
}

bool FrameClock::isOneStepLater(std::int64_t time) const {
    return isLater(time) && time - last_ <= options_.usualStep + options_.usualStep / 2;
}

std::int64_t FrameClock::evenlyBefore(std::size_t index) const {
    return last_ + (shifted(index) - last_) / static_cast<std::int64_t>(index + 1);
}

bool FrameClock::needsMore() const {
    if (ended_ || waiting_.size() > kLookAhead) return false;
    if (waiting_.empty()) return true;
    if (!options_.looksAhead || waiting_.front().kind == Tick::Kind::invented) return false;
    return started_ ? !isOneStepLater(shifted(0)) : options_.looksAheadAtFirst;
}

FrameClock::Tick FrameClock::placeFirst() const {
    const std::int64_t pts = waiting_.front().pts;
    const auto isEarlier = [&](const Waiting& later) { return later.pts < pts; };
    const bool isStray = 2 * std::ranges::count_if(waiting_, isEarlier) > std::ssize(waiting_);
    if (!isStray) return {pts, waiting_.front().kind};
    const auto next = std::ranges::find_if(waiting_, isEarlier);
    return {next->pts - (next - waiting_.begin()) * options_.usualStep, Tick::Kind::repaired};
}

FrameClock::Tick FrameClock::placeAfterGap() {
    // A muxer that ignored B-frames has stored the right PTS in decoding order. The missing one is then among the next.
    for (std::size_t index = 1; index < waiting_.size(); ++index) {
        if (!isOneStepLater(shifted(index))) continue;
        std::swap(waiting_.front().pts, waiting_[index].pts);
        return {shifted(0), Tick::Kind::repaired};
    }
    for (std::size_t index = 1; index < waiting_.size(); ++index) {
        const bool liesInTheGap = isLater(shifted(index), index) && shifted(index) < shifted(0);
        if (liesInTheGap) return {evenlyBefore(index), Tick::Kind::repaired};
    }
    return {shifted(0), waiting_.front().kind};
}

FrameClock::Tick FrameClock::placeAfterStepBack() {
    const std::int64_t usual = last_ + options_.usualStep;
    for (std::size_t index = 1; index < waiting_.size(); ++index) {
        if (isLater(shifted(index), index)) return {std::min(usual, evenlyBefore(index)), Tick::Kind::repaired};
    }
    if (ended_) return {usual, Tick::Kind::repaired};
    const bool isJitter = !options_.looksAhead && (last_ - shifted(0)) / options_.usualStep < kMostFramesOfJitter;
    if (isJitter) return {last_ + options_.leastStep, Tick::Kind::repaired};
    shift_ = usual - waiting_.front().pts;
    return {usual, Tick::Kind::steppedBack};
}

FrameClock::Tick FrameClock::pop() {
    Tick tick{shifted(0), waiting_.front().kind};
    if (!started_) {
        tick = placeFirst();
    } else if (!isLater(tick.time)) {
        tick = placeAfterStepBack();
    } else if (!isOneStepLater(tick.time)) {
        tick = placeAfterGap();
    }
    waiting_.pop_front();
    started_ = true;
    last_ = bounded(tick.time);
    return tick;
}

}  // namespace rankface::media::ffmpeg
