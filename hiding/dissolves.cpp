#include "hiding/dissolves.hpp"

#include "base/arithmetic.hpp"

namespace rankface::hiding {
namespace {

// A change is 1 less the correlation of two frames.
constexpr double kSuspectChange = 0.2;
constexpr double kCertainChange = 0.35;
constexpr double kCertainStraightness = 0.93;
/// A detector may lose a face in the middle of a dissolve, and find it again so much later.
constexpr int kFramesRemembered = 12;

}  // namespace

void DissolveDetector::add(GreyView frame, double time) {
    if (!frames_.empty() && time - frames_.front().first < kLeastSecondsBetweenSamples) return;
    frames_.emplace_front(time, CutDetector::signatureOf(frame));
    if (countOf(frames_) > kDissolveLengths.back() + 1) frames_.pop_back();
    if (++framesSince_ > kFramesRemembered && current_) {
        if (current_->certain)
            // Forgets the frames of this dissolve, which would otherwise be found again.
            frames_.resize(std::min<std::size_t>(frames_.size(), kFramesRemembered));
        current_.reset();
    }
    for (const int length : kDissolveLengths) {
        if (length >= countOf(frames_) || (current_ && current_->certain && length > longest_)) break;
        const double change = CutDetector::changeBetween(frames_.front().second, frames_[length].second);
        if (change < kSuspectChange) continue;
        const double straight = straightness(
            length, [&](int back) -> const auto& { return frames_[back].second; });
        if (straight < kSuspectStraightness) continue;
        // A long look back also takes in a dissolve that is over, which must not seem to go on.
        const bool goesOn =
            CutDetector::changeBetween(frames_.front().second, frames_[length / 4].second) > change / 40;
        if (!current_ && goesOn) current_ = {frames_[std::min(length * 3 / 2, countOf(frames_) - 1)].first};
        if (!current_) continue;
        if (!current_->certain && change > kCertainChange && straight > kCertainStraightness) {
            current_->certain = true;
            // A change this large covers more than half of the dissolve, which bounds its length.
            longest_ = 2 * length;
            if (longest_ < countOf(frames_)) current_->from = std::max(current_->from, frames_[longest_].first);
        }
        if (!goesOn) continue;
        current_->until = time;
        framesSince_ = 0;
        break;
    }
}

}  // namespace rankface::hiding
