#include "hiding/open_track.hpp"

#include "detector/geometry.hpp"

namespace rankface::hiding {
namespace {

// The share of a detection in the place, and in the size and the angle, which jitter more.
constexpr double kPlaceShare = 0.6;
constexpr double kShapeShare = 0.4;
/// A detection that overlaps the expected place by less has jumped, and is taken as it is.
constexpr double kSteadyOverlap = 0.5;

constexpr int kLeastFramesFollowed = 4;
constexpr int kFramesForASureSighting = 4;
constexpr int kFramesForAWeakSighting = 2;

}  // namespace

bool isAtTheEdge(const Box& box, Size picture) {
    return shareInside(scaled(box, 1.2), picture) < 0.999;
}

bool hasLeft(const Box& box, Size picture) {
    return shareInside(box, picture) <= 0;
}

OpenTrack::OpenTrack(const Sighting& first, KeptFrame& frame)
    : track{.sightings = {first}}, motion(first), appearance(frame, first) {
    ++(first.evidence == Evidence::sure ? sureCount : weakCount);
}

void OpenTrack::see(Sighting found, bool exact) {
    const Box expected = motion.box();
    // What the motion was off by is spread over the frames in which it alone was followed.
    for (int back = 1; back <= unseen; ++back) {
        Sighting& followed = track.sightings[track.sightings.size() - back];
        const double share = 1 - static_cast<double>(back) / (unseen + 1);
        followed =
            withBox(followed, {followed.x + share * (found.x - expected.x), followed.y + share * (found.y - expected.y),
                               followed.w * std::pow(found.w / expected.w, share),
                               followed.h * std::pow(found.h / expected.h, share)});
    }
    if (!exact && unseen == 0 && overlap(found, expected) > kSteadyOverlap) {
        const Sighting shape = between(withBox(track.sightings.back(), expected), found, kShapeShare);
        found =
            withBox(shape, Box::around(std::lerp(expected.centreX(), found.centreX(), kPlaceShare),
                                       std::lerp(expected.centreY(), found.centreY(), kPlaceShare), shape.w, shape.h));
    }
    track.sightings.push_back(found);
    motion.moveTo(found);
    ++(found.evidence == Evidence::sure ? sureCount : weakCount);
    ++age;
    unseen = followedWell = 0;
}

void OpenTrack::miss(double time) {
    track.sightings.push_back({motion.box(), time, track.sightings.back().angle, 0, Evidence::followed});
    ++age;
    ++unseen;
    if (motion.framesLost() <= kMostFramesLost) followedWell = unseen;
}

int OpenTrack::framesToFollow(int most) const {
    const std::int64_t earned =
        std::int64_t{kFramesForASureSighting} * sureCount + std::int64_t{kFramesForAWeakSighting} * weakCount;
    return static_cast<int>(std::min<std::int64_t>(most, kLeastFramesFollowed + earned));
}

void OpenTrack::extendBackwards(const RecentFrames& recent, int mostFrames) {
    extendedBackwards = true;
    const Sighting first = track.sightings.front();
    auto frame = std::find_if(recent.begin(), recent.end(), [&](const auto& kept) { return kept->time == first.time; });
    if (frame == recent.end()) return;
    const Size picture = (*frame)->size;
    MovingBox back = motion.reversedAt(first);
    std::vector<Sighting> earlier;
    for (; frame != recent.begin() && countOf(earlier) < framesToFollow(mostFrames); --frame) {
        back.follow(**frame, **(frame - 1));
        if (back.framesLost() > kMostFramesLost || hasLeft(back.box(), picture)) break;
        earlier.push_back({back.box(), (*(frame - 1))->time, first.angle, 0, Evidence::followed});
    }
    track.sightings.insert(track.sightings.begin(), earlier.rbegin(), earlier.rend());
    startsAtABoundary |= isAtTheEdge(track.sightings.front(), picture);
}

void OpenTrack::dropUnfoundedEnd(int mostFrames) {
    const int dropped = unseen - std::min(followedWell, framesToFollow(mostFrames));
    track.sightings.resize(track.sightings.size() - dropped);
    unseen -= dropped;
}

}  // namespace rankface::hiding
