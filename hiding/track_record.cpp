#include "hiding/track_record.hpp"

#include <span>

#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

using tracking::kTimeTolerance;

constexpr double kLeastSecondsFollowed = 0.133;
// Each second in which a face was found earns it so many seconds of being followed.
constexpr double kEarnedIfSure = 4;
constexpr double kEarnedIfWeak = 2;

/// How uncertain a face's place is depends on how much of the time around it has no detection.
constexpr double kSecondsAround = 0.334;
/// A dropout that is no longer leaves no uncertainty.
constexpr double kHarmlessDropout = 0.067;
constexpr double kMostGrowth = 0.6;
/// A profile is about to turn away, and its box leaves out the ear. So its place is never more certain than this.
constexpr double kUncertaintyOfAProfile = 0.25;
/// The ways to the head between which a face becomes a profile.
constexpr double kWayOfAHalfProfile = 0.3;
constexpr double kWayOfAProfile = 0.5;
/// A track that was sure for less time may well be false, and its mask grows less.
constexpr double kSecondsForFullGrowth = 0.333;
constexpr double kSamePlaceInFaces = 0.7;
/// In face widths a second.
constexpr double kBriskSpeed = 3;

bool isFollowed(const Sighting& sighting) {
    return sighting.evidence == Evidence::followed;
}

/// Grows the box from the face to the whole head and a margin, as `uncertainty` goes from 0 to 1. The box of a profile
/// is narrower than its head.
Box grownToHead(const Box& face, double toHead, double uncertainty) {
    const double growth = uncertainty * (kMostGrowth + std::abs(toHead));
    return scaled(tracking::towardsHead(face, toHead * uncertainty), 1 + growth);
}

}  // namespace

TrackRecord::TrackRecord(const tracking::FaceTrack& track, Appearance appearance, Evidence evidence, double weight)
    : people_{{.after = -std::numeric_limits<double>::infinity(), .id = track.id, .appearance = appearance}} {
    see(track, evidence, weight);
}

void TrackRecord::see(const tracking::FaceTrack& track, Evidence evidence, double weight) {
    const Box& found = track.box();
    const Box& expected = track.expected;
    const double toHead = track.follower.toHead();
    // What the following was off by is spread over the frames in which there was nothing else.
    for (int back = 1; back <= unseen_; ++back) {
        const std::size_t index = path_.sightings.size() - back;
        const double share = 1 - static_cast<double>(back) / (unseen_ + 1);
        Sighting& box = path_.sightings[index];
        box.x += share * (found.x - expected.x);
        box.y += share * (found.y - expected.y);
        box.w *= std::pow(found.w / expected.w, share);
        box.h *= std::pow(found.h / expected.h, share);
        toHeads_[index] = std::lerp(toHeads_[index], toHead, share);
    }
    path_.sightings.push_back({found, track.lastSeen, track.angle, track.lastDetection.score, evidence});
    toHeads_.push_back(toHead);
    doubtedAfter_ = track.identity.doubtedAfter();
    speedWhenSeen_ = track.follower.speed();
    if (evidence == Evidence::sure) {
        secondsSure_ += weight;
    } else {
        secondsWeak_ += weight;
    }
    ++age_;
    unseen_ = 0;
    followedWell_ = 0;
}

void TrackRecord::miss(const tracking::FaceTrack& track, double time) {
    toHeads_.push_back(toHeads_.back());
    path_.sightings.push_back({track.box(), time, track.angle, 0, Evidence::followed});
    ++age_;
    ++unseen_;
    // A head that was moving fast and seems to stop dead has gone behind something, which is followed in its place.
    const bool isStuck = speedWhenSeen_ > kBriskSpeed && track.follower.speed() < speedWhenSeen_ / 4;
    if (!track.follower.isAdrift() && !isStuck && followedWell_ + 1 == unseen_) followedWell_ = unseen_;
}

void TrackRecord::takeIn(const Box& part) {
    Box& all = parts_.try_emplace(path_.end(), part).first->second;
    all = boxAround(all, part);
}

void TrackRecord::rename(int id, Appearance appearance) {
    const int oldId = this->id();
    for (Person& person : people_) {
        if (person.id != oldId) continue;
        person.id = id;
        if (person.appearance == Appearance::first) person.appearance = appearance;
    }
}

void TrackRecord::changePerson(double after, int id, Appearance appearance) {
    people_.push_back({std::max(after, people_.back().after), id, appearance});
}

double TrackRecord::secondsToFollow(double most) const {
    const double earned = kEarnedIfSure * secondsSure_ + kEarnedIfWeak * secondsWeak_;
    return std::min(most, kLeastSecondsFollowed + earned) + kTimeTolerance;
}

void TrackRecord::extendBackwards(const tracking::FaceTrack& track, const RecentFrames& recent, double mostSeconds,
                                  const std::function<bool(const Box&, double)>& isHidden) {
    extendedBackwards_ = true;
    const Sighting first = path_.sightings.front();
    auto later = std::ranges::find(recent, first.time, [](const auto& frame) { return frame->time; });
    if (later == recent.end()) return;
    tracking::PatchFollower follower = track.follower.reversedAt(first, toHeads_.front());
    std::vector<Sighting> earlier;
    for (; later != recent.begin(); --later) {
        tracking::VideoFrame& from = **later;
        tracking::VideoFrame& to = **(later - 1);
        if (first.time - to.time > secondsToFollow(mostSeconds)) break;
        const tracking::FrameStep step = from.sincePrevious.reversed();
        if (isHidden(follower.box(), from.time)) {
            follower.coast(step);
        } else {
            follower.memorise(from, tracking::PatchFollower::Part::head);
            follower.follow(to, step);
        }
        if (follower.isAdrift() || tracking::hasLeft(follower.box(), to.size)) break;
        earlier.push_back({follower.box(), to.time, first.angle, 0, Evidence::followed});
    }
    path_.sightings.insert(path_.sightings.begin(), earlier.rbegin(), earlier.rend());
    toHeads_.insert(toHeads_.begin(), earlier.size(), double{toHeads_.front()});
}

void TrackRecord::dropUnfoundedEnd(double mostSeconds) {
    const double until = lastFound().time + secondsToFollow(mostSeconds);
    while (unseen_ > 0 && (unseen_ > followedWell_ || path_.end() > until)) {
        path_.sightings.pop_back();
        toHeads_.pop_back();
        --unseen_;
    }
}

bool TrackRecord::isMixedAt(double time) const {
    const auto holdsTime = [&](const tracking::MixedSpan& span) { return time > span.after && time <= span.until; };
    return (doubtedAfter_ && time > *doubtedAfter_) || std::ranges::any_of(mixed_, holdsTime);
}

Sighting TrackRecord::grown(int index, Sighting sighting) const {
    const std::vector<Sighting>& all = path_.sightings;
    const auto first = std::ranges::lower_bound(all, sighting.time - kSecondsAround, {}, &Sighting::time);
    const auto end = std::ranges::upper_bound(all, sighting.time + kSecondsAround, {}, &Sighting::time);
    const std::span near(first, end);

    // Where two faces lie over each other, the detector frames only a part of them.
    const Box widest = std::ranges::max(near, {}, &Sighting::w);
    const bool isInSamePlace = holdsCentre(scaled(sighting, kSamePlaceInFaces), widest);
    if (sighting.evidence == Evidence::mixed && !isFollowed(all[index]) && isInSamePlace)
        sighting = withBox(sighting, boxAround(sighting, widest));

    const double interval =
        near.size() > 1 ? (near.back().time - near.front().time) / (countOf(near) - 1) : kSecondsAround;
    const double secondsFollowed = interval * static_cast<double>(std::ranges::count_if(near, isFollowed));
    const double uncertainty =
        std::max(shareBetween(secondsFollowed, kHarmlessDropout, kSecondsAround),
                 kUncertaintyOfAProfile * shareBetween(std::abs(toHeads_[index]), kWayOfAHalfProfile, kWayOfAProfile));
    const double proof = std::min(1.0, secondsSure_ / kSecondsForFullGrowth);
    sighting = withBox(sighting, grownToHead(sighting, toHeads_[index], proof * uncertainty));

    if (const auto part = parts_.find(sighting.time); part != parts_.end())
        sighting = withBox(sighting, boxAround(sighting, part->second));
    return sighting;
}

std::vector<Track> TrackRecord::toMask(double since, bool exact) const {
    const std::vector<Sighting>& all = path_.sightings;
    const auto first = std::ranges::lower_bound(all.begin(), all.end() - 1, since - kSameTime, {}, &Sighting::time);
    std::vector<Track> masked;
    auto current = people_.end();
    for (int index = std::max(0, static_cast<int>(first - all.begin()) - 1); index < countOf(all); ++index) {
        Sighting sighting = all[index];
        const auto person = std::ranges::lower_bound(people_, sighting.time, {}, &Person::after) - 1;
        if (person != current) masked.push_back({.id = person->id, .appearance = person->appearance});
        current = person;
        const bool staysAsItIs = exact && !isFollowed(sighting);
        if (isMixedAt(sighting.time)) sighting.evidence = Evidence::mixed;
        masked.back().sightings.push_back(staysAsItIs ? sighting : grown(index, sighting));
    }
    return masked;
}

}  // namespace rankface::hiding
