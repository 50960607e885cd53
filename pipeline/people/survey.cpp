#include "pipeline/people/survey.hpp"

#include "base/arithmetic.hpp"
#include "media/time_range.hpp"
#include "rankface/pose.hpp"

namespace rankface::pipeline {
namespace {

/// Neighbouring frames look alike, so only a few are judged.
constexpr double kSecondsBetweenJudgements = 0.25;
/// A portrait is decoded again when it is shown, so it is replaced only by one that is clearly better.
constexpr double kClearlyBetter = 1.1;

double timeOf(const Survey::Frame& frame) {
    return frame.place.time;
}

}  // namespace

void Survey::judgePortrait(const Picture& picture, const Face& face) {
    if (face.predicted) return;
    PortraitChoice& choice = portraits_[face.id];
    if (choice.lastJudged && picture.time - *choice.lastJudged < kSecondsBetweenJudgements) return;
    choice.lastJudged = picture.time;
    const double quality = qualityOf(picture.grey(), face);
    if (quality > kClearlyBetter * choice.best.quality) choice.best = {picture.time, face, quality};
}

std::size_t Survey::busier(std::size_t first, std::size_t second) const {
    const std::size_t firstCount = frames_[first].faces.size();
    const std::size_t secondCount = frames_[second].faces.size();
    if (firstCount == secondCount) return std::min(first, second);
    return firstCount > secondCount ? first : second;
}

void Survey::indexNewestFrame() {
    std::size_t busiest = frames_.size() - 1;
    for (std::size_t level = 0;; ++level) {
        if (level == busiest_.size()) busiest_.emplace_back();
        std::vector<std::size_t>& entries = busiest_[level];
        entries.push_back(busiest);
        if (entries.size() % 2 != 0) return;
        busiest = busier(entries[entries.size() - 2], busiest);
    }
}

void Survey::add(const MaskedPicture& masked) {
    const Picture& picture = *masked.picture;
    frames_.push_back({placeOf(picture), masked.faces});
    indexNewestFrame();
    end_ = picture.time + picture.duration;
    if (masked.followsCut) cuts_.push_back(picture.time);
    for (const Face& face : masked.faces) judgePortrait(picture, face);
    for (const PresenceEvent& event : presence_.see(masked.moment(), masked.faces)) {
        if (event.kind != PresenceEvent::Kind::enter) continue;
        arrivals_.push_back(event.time);
        if (stays().at(event.id).size() == 1) people_.push_back(event.id);
    }
}

const Survey::Frame* Survey::frameAt(double time) const {
    const auto found = std::ranges::lower_bound(frames_, time - media::kSameInstant, {}, timeOf);
    return found != frames_.end() && timeOf(*found) <= time + media::kSameInstant ? &*found : nullptr;
}

const Survey::Frame* Survey::busiestBetween(double from, double until) const {
    if (frames_.empty() || from > end_) return nullptr;
    const auto framesUpTo = [&](double time) {
        return static_cast<std::size_t>(std::ranges::upper_bound(frames_, time, {}, timeOf) - frames_.begin());
    };
    std::size_t first = std::max<std::size_t>(framesUpTo(from), 1) - 1;
    std::size_t end = framesUpTo(until);
    if (first >= end) return nullptr;
    std::size_t busiest = first;
    // Each level gives the odd entries at both ends of the range, and leaves the pairs between to the next.
    for (std::size_t level = 0; first < end; ++level) {
        if (first % 2 != 0) busiest = busier(busiest, busiest_[level][first]);
        if (end % 2 != 0) busiest = busier(busiest, busiest_[level][end - 1]);
        first = (first + 1) / 2;
        end /= 2;
    }
    return &frames_[busiest];
}

const Survey::Frame* Survey::firstWithFaces(int least) const {
    const auto found = std::ranges::find_if(
        frames_, [&](const Frame& frame) { return std::ranges::count(frame.faces, false, &Face::predicted) >= least; });
    return found != frames_.end() ? &*found : nullptr;
}

}  // namespace rankface::pipeline
