#include "detector/tracking/search_schedule.hpp"

namespace rankface::tracking {
namespace {

/// The margin that a search adds around a region, about.
constexpr int kSearchMargin = 32;
/// New content may cost this share of a frame's pixels a second, but so many pixels even in a small frame. What a quiet
/// time leaves over is saved for a burst, up to that of so many seconds.
constexpr double kFramesASecondForNewContent = 0.45;
constexpr double kLeastPixelsASecondForNewContent = 100'000;
constexpr double kSecondsOfAllowance = 2;
constexpr double kWidestFaceInNewContent = 1.5;
/// With so much changed, the rest is searched too. The noise cannot be told from the motion then.
constexpr double kShareForWholeFrame = 0.6;

double costOf(const Rect& region) {
    return (region.width + 2.0 * kSearchMargin) * (region.height + 2.0 * kSearchMargin);
}

bool isUnchanged(const FaceTrack& track) {
    return track.isStill && track.state == FaceTrack::State::confirmed;
}

TileMask withoutKnownHeads(TileMask mask, const std::vector<FaceTrack>& tracks) {
    for (const FaceTrack& track : tracks) {
        if (track.state == FaceTrack::State::confirmed) mask.remove(track.head());
    }
    return mask;
}

}  // namespace

std::vector<Face> SearchPlan::withUnchanged(std::vector<Face> found) const {
    constexpr double kSameFaceIou = 0.3;
    // A search of another part, or at another angle, may catch a poor view of such a face. The better detection holds.
    const auto isOutdone = [&](const Face& face, const std::vector<Face>& others, double margin) {
        return std::ranges::any_of(others, [&](const Face& other) {
            return iou(face, other) > kSameFaceIou && other.score >= face.score + margin;
        });
    };
    constexpr double kClearlyBetter = 1;
    std::erase_if(found, [&](const Face& face) { return isOutdone(face, unchanged, kClearlyBetter); });
    std::vector<Face> kept = unchanged;
    std::erase_if(kept, [&](const Face& face) { return isOutdone(face, found, -kClearlyBetter); });
    found.insert(found.end(), kept.begin(), kept.end());
    return found;
}

bool SearchSchedule::isDue(double& last, double interval, double time) {
    const bool due = time - last >= interval - kTimeTolerance;
    if (due) last = time;
    return due;
}

const TileMask& SearchSchedule::compare(VideoFrame& frame) {
    changed_ = changes_.compare(frame);
    return changed_;
}

std::vector<Rect> SearchSchedule::affordablePartOf(const TileMask& newContent) {
    std::vector<Rect> regions;
    if (allowance_ <= 0) return regions;
    regions = newContent.cover(kSearchMargin / 2);
    std::ranges::stable_sort(regions, std::greater(),
                             [&](const Rect& rect) { return newContent.weightUnder(toBox(rect)); });
    auto end = regions.begin();
    for (; end != regions.end() && allowance_ > 0; ++end) allowance_ -= costOf(*end);
    regions.erase(end, regions.end());
    return regions;
}

SearchPlan SearchSchedule::plan(VideoFrame& frame, bool startsShot, const std::vector<FaceTrack>& tracks) {
    const std::vector<Rect> everywhere{{0, 0, frame.size.width, frame.size.height}};
    SearchPlan plan{.time = frame.time, .secondsSinceLast = frame.sincePrevious.seconds, .startsShot = startsShot};
    const bool isCareful = intervals_.changes == 0;
    const bool changesAreDue = isDue(lastChanges_, intervals_.changes, frame.time);
    plan.isWholeFrame = startsShot || isDue(lastWholeFrame_, intervals_.wholeFrame, frame.time) ||
                        (changesAreDue && changed_.share() > kShareForWholeFrame);

    const double income =
        std::max(kLeastPixelsASecondForNewContent, kFramesASecondForNewContent * costOf(everywhere[0]));
    allowance_ = std::min(allowance_ + income * frame.sincePrevious.seconds, income * kSecondsOfAllowance);
    const bool hasChanges = startsShot || changed_.share() > 0;
    if (hasChanges) {
        const TileMask newContent = withoutKnownHeads(newContent_.compare(frame), tracks);
        if (startsShot) {
            plan.newContent = everywhere;
            allowance_ = income * kSecondsOfAllowance;
        } else if (isCareful || !(changesAreDue || plan.isWholeFrame)) {
            plan.newContent = affordablePartOf(newContent);
        }
    }
    for (const Rect& region : plan.newContent) {
        const double widest = kWidestFaceInNewContent * std::max(region.width, region.height);
        plan.widestNewFace = std::max(plan.widestNewFace.value_or(0), widest);
    }

    if (plan.isWholeFrame) {
        plan.regions = everywhere;
        lastWholeFrame_ = frame.time;
        lastChanges_ = frame.time;
    } else if (changesAreDue) {
        TileMask searched = changed_;
        for (const FaceTrack& track : tracks) {
            if (isCareful && !isUnchanged(track)) searched.add(track.box());
        }
        plan.regions = searched.cover(kSearchMargin);
    } else {
        plan.regions = plan.newContent;
    }

    for (const FaceTrack& track : tracks) {
        if (!plan.isWholeFrame && isUnchanged(track)) plan.unchanged.push_back(track.lastDetection);
    }

    changes_.accept(plan.regions);
    if (hasChanges) newContent_.accept(isCareful ? plan.newContent : plan.regions);
    return plan;
}

}  // namespace rankface::tracking
