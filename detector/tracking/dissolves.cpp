#include "detector/tracking/dissolves.hpp"

#include "base/arithmetic.hpp"

namespace rankface::tracking {
namespace {

// A change is 1 less the correlation of two frames.
constexpr double kSuspectChange = 0.2;
constexpr double kCertainChange = 0.35;
constexpr double kCertainStraightness = 0.93;
/// A detector may lose a face in the middle of a dissolve, and find it again so much later.
constexpr int kSamplesRemembered = 12;

}  // namespace

void DissolveDetector::add(const Signature& frame, double time) {
    if (!samples_.empty() && time - samples_.front().first < kLeastSecondsBetweenSamples) return;
    samples_.emplace_front(time, frame);
    if (countOf(samples_) > kDissolveLengths.back() + 1) samples_.pop_back();
    if (++samplesSince_ > kSamplesRemembered && current_) {
        // The samples of this dissolve are forgotten, since it would otherwise be found again.
        while (current_->certain && countOf(samples_) > kSamplesRemembered) samples_.pop_back();
        current_.reset();
    }
    for (const int length : kDissolveLengths) {
        if (length >= countOf(samples_) || (current_ && current_->certain && length > longest_)) break;
        const double change = frame.changeTo(samples_[length].second);
        if (change < kSuspectChange) continue;
        const double straight = straightness(
            length, [&](int back) -> const auto& { return samples_[back].second.cells; });
        if (straight < kSuspectStraightness) continue;
        // A long look back also takes in a dissolve that is over, which must not seem to go on.
        const bool goesOn = frame.changeTo(samples_[length / 4].second) > change / 40;
        if (!current_ && goesOn) current_ = {samples_[std::min(length * 3 / 2, countOf(samples_) - 1)].first};
        if (!current_) continue;
        if (!current_->certain && change > kCertainChange && straight > kCertainStraightness) {
            current_->certain = true;
            // A change this large covers more than half of the dissolve, which bounds its length.
            longest_ = 2 * length;
            if (longest_ < countOf(samples_)) current_->from = std::max(current_->from, samples_[longest_].first);
        }
        if (!goesOn) continue;
        current_->until = time;
        samplesSince_ = 0;
        break;
    }
}

}  // namespace rankface::tracking
