#include "hiding/open_track.hpp"

#include "detector/faces/geometry.hpp"
#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

// The share of a detection in the place, and in the size and the angle, which jitter more.
constexpr double kPlaceShare = 0.6;
constexpr double kShapeShare = 0.4;
/// A detection that overlaps the expected place by less has jumped, and is taken as it is.
constexpr double kSteadyIou = 0.5;

constexpr int kLeastFramesFollowed = 4;
constexpr int kFramesForASureSighting = 4;
constexpr int kFramesForAWeakSighting = 2;

/// How uncertain a face's place is depends on how many frames within this distance have no detection.
constexpr int kDoubtReach = 10;
constexpr double kMostGrowth = 0.5;
/// A track with fewer sure sightings may well be false, and its mask grows less.
constexpr double kSightingsForFullGrowth = 10;
/// In face widths for each frame.
constexpr double kBriskSpeed = 0.1;

constexpr double kHeadInFaces = 1.7;
constexpr double kShareOnTheHead = 0.6;
constexpr double kMostRatioOfParts = 3;

/// From 0 to 1. A dropout of a frame or two leaves none.
double doubtOf(int framesFollowed) {
    return std::clamp((framesFollowed - 2.0) / (kDoubtReach - 2), 0.0, 1.0);
}

/// Grows the box from the face to the whole head and a margin, as `doubt` goes from 0 to 1. The box of a profile is
/// narrower than its head.
Box headOf(const Box& face, double toHead, double doubt) {
    return scaled(towardsHead(face, toHead * doubt), 1 + doubt * (kMostGrowth + std::abs(toHead)));
}

}  // namespace

bool isAtTheEdge(const Box& box, Size picture) {
    return shareInside(scaled(box, 1.2), picture) < 0.999;
}

bool hasLeft(const Box& box, Size picture) {
    return shareInside(box, picture) <= 0;
}

OpenTrack::OpenTrack(const Sighting& first, double toHead, KeptFrame& frame)
    : track{.sightings = {first}}, motion(first, toHead), appearance(frame, first), toHeads_{toHead} {
    ++(first.evidence == Evidence::sure ? sureCount : weakCount);
}

OpenTrack::OpenTrack(const Track& earlier, KeptFrame& frame)
    : track(earlier),
      motion(earlier.sightings.back()),
      appearance(frame, earlier.sightings.back()),
      sureCount(std::numeric_limits<int>::max() / 2),
      extendedBackwards(true),
      toHeads_(earlier.sightings.size()),
      inherited_(countOf(earlier.sightings)) {}

void OpenTrack::see(Sighting found, double toHead, bool exact, bool givesSize) {
    const Box expected = motion.box();
    if (!givesSize) found = scaled(found, expected.w / found.w);
    // What the motion was off by is spread over the frames in which it alone was followed.
    for (int back = 1; back <= unseen; ++back) {
        const std::size_t index = track.sightings.size() - back;
        const double share = 1 - static_cast<double>(back) / (unseen + 1);
        Sighting& box = track.sightings[index];
        box = withBox(box,
                      {box.x + share * (found.x - expected.x), box.y + share * (found.y - expected.y),
                       box.w * std::pow(found.w / expected.w, share), box.h * std::pow(found.h / expected.h, share)});
        toHeads_[index] = std::lerp(toHeads_[index], toHead, share);
    }
    if (!exact && unseen == 0 && iou(found, expected) > kSteadyIou) {
        const Sighting shape = between(withBox(track.sightings.back(), expected), found, kShapeShare);
        found =
            withBox(shape, Box::around(std::lerp(expected.centreX(), found.centreX(), kPlaceShare),
                                       std::lerp(expected.centreY(), found.centreY(), kPlaceShare), shape.w, shape.h));
    }
    track.sightings.push_back(found);
    toHeads_.push_back(toHead);
    motion.moveTo(found, toHead, givesSize);
    speedWhenSeen_ = motion.speed();
    ++(found.evidence == Evidence::sure ? sureCount : weakCount);
    ++age;
    unseen = followedWell = 0;
}

void OpenTrack::takeIn(const Box& part) {
    Box& all = parts_.try_emplace(track.end(), part).first->second;
    all = boxAround(all, part);
}

bool OpenTrack::hasOnItsHead(const Box& face) const {
    const Box& own = motion.box();
    return std::max(face.w / own.w, own.w / face.w) < kMostRatioOfParts &&
           containment(scaled(towardsHead(own, toHeads_.back()), kHeadInFaces), face) > kShareOnTheHead;
}

void OpenTrack::miss(double time) {
    toHeads_.push_back(toHeads_.back());
    track.sightings.push_back({motion.box(), time, track.sightings.back().angle, 0, Evidence::followed});
    ++age;
    ++unseen;
    // A head that was moving fast and seems to stop dead has gone behind something, which is followed in its place.
    const bool stuck = speedWhenSeen_ > kBriskSpeed && motion.speed() < speedWhenSeen_ / 4;
    if (motion.framesLost() <= kMostFramesLost && !stuck && followedWell + 1 == unseen) followedWell = unseen;
}

double OpenTrack::fitOf(const Box& face) const {
    const double shared = iou(motion.box(), face);
    if (unseen == 0) return shared;
    // The face may have come round the other side of its head, or what covered it may have drawn the box away.
    const double sizeRatio = std::min(face.w, lastFound().w) / std::max(face.w, lastFound().w);
    return std::max(
        {shared, containment(headOf(motion.box(), toHeads_.back(), doubtOf(unseen)), face) * sizeRatio * sizeRatio / 2,
         iou(lastFound(), face) / 2});
}

int OpenTrack::framesToFollow(int most) const {
    const std::int64_t earned =
        std::int64_t{kFramesForASureSighting} * sureCount + std::int64_t{kFramesForAWeakSighting} * weakCount;
    return static_cast<int>(std::min<std::int64_t>(most, kLeastFramesFollowed + earned));
}

void OpenTrack::extendBackwards(const RecentFrames& recent, int mostFrames,
                                const std::function<bool(const Box&, double)>& isHidden) {
    extendedBackwards = true;
    const Sighting first = track.sightings.front();
    auto frame = std::find_if(recent.begin(), recent.end(), [&](const auto& kept) { return kept->time == first.time; });
    if (frame == recent.end()) return;
    const Size picture = (*frame)->size;
    MovingBox back = motion.reversedAt(first, toHeads_.front());
    std::vector<Sighting> earlier;
    for (; frame != recent.begin() && countOf(earlier) < framesToFollow(mostFrames); --frame) {
        if (isHidden(back.box(), (*frame)->time)) {
            back.coast();
        } else {
            back.follow(**frame, **(frame - 1), MovingBox::Part::head);
        }
        if (back.framesLost() > kMostFramesLost || hasLeft(back.box(), picture)) break;
        earlier.push_back({back.box(), (*(frame - 1))->time, first.angle, 0, Evidence::followed});
    }
    track.sightings.insert(track.sightings.begin(), earlier.rbegin(), earlier.rend());
    toHeads_.insert(toHeads_.begin(), earlier.size(), double{toHeads_.front()});
    startsAtABoundary |= isAtTheEdge(track.sightings.front(), picture);
}

void OpenTrack::switchIdentity(const MixedSpan& span, int newId) {
    earlierPeople_.emplace_back(std::exchange(track.id, newId), span);
}

bool OpenTrack::prolongIdentitySwitch(const MixedSpan& span) {
    if (earlierPeople_.empty() || span.after > earlierPeople_.back().second.until) return false;
    earlierPeople_.back().second.until = std::max(earlierPeople_.back().second.until, span.until);
    return true;
}

std::vector<Track> OpenTrack::toMask(double since, bool exact) const {
    const std::vector<Sighting>& all = track.sightings;
    const auto isFollowed = [](const Sighting& sighting) { return sighting.evidence == Evidence::followed; };
    const auto first = std::partition_point(all.begin(), all.end() - 1,
                                            [&](const Sighting& at) { return at.time < since - kSameTime; });
    const double proof = std::min(1.0, sureCount / kSightingsForFullGrowth);
    const double doubtedAfter = identity.doubtedAfter().value_or(std::numeric_limits<double>::infinity());
    std::vector<Track> masked;
    auto next = earlierPeople_.begin();
    for (int index = std::max(0, static_cast<int>(first - all.begin()) - 1); index < countOf(all); ++index) {
        const double time = all[index].time;
        while (next != earlierPeople_.end() && time > next->second.after) ++next;
        const int id = next != earlierPeople_.end() ? next->first : track.id;
        if (masked.empty() || masked.back().id != id) masked.push_back({id});
        Sighting& sighting = masked.back().sightings.emplace_back(all[index]);
        if (time > doubtedAfter || (next != earlierPeople_.begin() && time <= (next - 1)->second.until))
            sighting.evidence = Evidence::mixed;
        if (index < inherited_ || (exact && !isFollowed(all[index]))) continue;
        const std::span near(all.begin() + std::max(0, index - kDoubtReach),
                             all.begin() + std::min(countOf(all), index + kDoubtReach + 1));
        // Where two faces lie over each other, the detector frames only a part of them.
        if (const Box widest = std::ranges::max(near, {}, &Sighting::w);
            sighting.evidence == Evidence::mixed && !isFollowed(all[index]) && holdsCentre(widest, sighting))
            sighting = withBox(sighting, boxAround(sighting, widest));
        const auto followed = static_cast<int>(std::ranges::count_if(near, isFollowed));
        sighting = withBox(sighting, headOf(sighting, toHeads_[index], proof * doubtOf(followed)));
        if (const auto part = parts_.find(time); part != parts_.end())
            sighting = withBox(sighting, boxAround(sighting, part->second));
    }
    return masked;
}

void OpenTrack::dropUnfoundedEnd(int mostFrames) {
    const int dropped = unseen - std::min(followedWell, framesToFollow(mostFrames));
    track.sightings.resize(track.sightings.size() - dropped);
    toHeads_.resize(track.sightings.size());
    unseen -= dropped;
}

}  // namespace rankface::hiding
