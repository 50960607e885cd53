#include "detector/tracking/face_tracker.hpp"

#include <numeric>
#include <utility>

#include "detector/tracking/matching.hpp"

namespace rankface::tracking {
namespace {

using TrackState = FaceTrack::State;

// The standard deviation of a detection's centre, in face widths.
constexpr double kDeviationIfSure = 0.06;
constexpr double kDeviationIfWeak = 0.2;

// A track's box takes these shares of a detection, and the rest from the picture's motion. That steadies it without
// making it lag. The size and the angle jitter more than the place.
constexpr double kPlaceShare = 0.6;
constexpr double kShapeShare = 0.4;
/// A detection that overlaps the expected place by less has jumped, and is taken as it is.
constexpr double kSteadyIou = 0.5;

/// A frame in which fewer tiles have changed has no cut, and the camera has not moved.
constexpr double kLeastShareOfACut = 0.01;

constexpr double kSpeckAboveSure = 0.5;
/// In pixels. A wider face is confirmed only by a score half way from sure to clear, which a real one of that size
/// reaches now and then.
constexpr double kWidestFaintFace = 48;

// With a careful policy, a tentative track is given up after so many seconds without a detection.
constexpr double kSecondsTentative = 0.1;
constexpr double kSecondsTentativeIfSure = 0.26;

/// Someone who leans out of the picture is soon back. Any later, whoever comes in there is as likely to be a stranger.
constexpr double kSecondsAwaitedOutside = 1;

constexpr double kShareOnTheHead = 0.6;
constexpr double kMostRatioOfParts = 3;
/// A head that has not been found for longer may be elsewhere, so what is found there is no part of it.
constexpr double kSecondsAHeadIsKnown = 0.1;

/// Someone who comes back is often half outside the picture at first, or turned away. So a new face is compared with
/// the earlier people for so long.
constexpr double kSecondsToRecognise = 1.5;

bool liesOnHead(const Face& face, const FaceTrack& track) {
    const double ratio = std::max(face.w / track.box().w, track.box().w / face.w);
    return ratio < kMostRatioOfParts && containment(track.head(), face) > kShareOnTheHead;
}

}  // namespace

SearchPlan FaceTracker::look(VideoFrame& frame) {
    ended_.clear();
    frame.sincePrevious = {.seconds = lastTime_ ? frame.time - *lastTime_ : 1 / policy_.frameRate, .camera = {}};

    const TileMask& changed = schedule_.compare(frame);
    const bool seesChange = changed.share() > kLeastShareOfACut;
    const bool sawChange = std::exchange(sawChange_, seesChange);
    const bool startsVideo = !lastTime_;
    startsShot_ = startsVideo;
    // A still frame is compared now and then all the same, since a slow dissolve changes less than noise does.
    if (seesChange || sawChange || frame.time - lastComparedWhole_ >= policy_.intervals.wholeFrame / 3) {
        lastComparedWhole_ = frame.time;
        startsShot_ |= shots_.add(frame);
    } else {
        shots_.repeat(frame.time);
    }
    lastTime_ = frame.time;

    if (startsShot_) {
        for (FaceTrack& track : tracks_) track.state = TrackState::ended;
        removeEnded();
    }
    moveTracks(frame, changed);
    SearchPlan plan = schedule_.plan(frame, startsShot_, tracks_);
    plan.startsVideo = startsVideo;
    return plan;
}

void FaceTracker::moveTracks(VideoFrame& frame, const TileMask& changed) {
    followersBefore_.clear();
    for (FaceTrack& track : tracks_) {
        followersBefore_.push_back(track.follower);
        track.verdict.reset();
        track.parts.clear();
        if (track.isOutside) continue;
        const bool seesChange = changed.touches(track.head());
        track.isStill = !std::exchange(track.sawChange, seesChange) && !seesChange;
        track.filter.predict(frame.sincePrevious);
        if (!track.isStill) track.follower.follow(frame, frame.sincePrevious);
    }
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        if (!tracks_[index].isSeen())
            coastIfBehindAnother(tracks_[index], followersBefore_[index], frame.sincePrevious);
        tracks_[index].expected = tracks_[index].box();
    }
}

void FaceTracker::coastIfBehindAnother(FaceTrack& track, const PatchFollower& before, const FrameStep& step) const {
    const auto isInFront = [&](const FaceTrack& other) {
        return &other != &track && other.state == TrackState::confirmed && mayHide(other.box(), before.box());
    };
    if (track.isStill || track.isOutside || std::ranges::none_of(tracks_, isInFront)) return;
    track.follower = before;
    track.follower.coast(step);
}

void FaceTracker::update(VideoFrame& frame, const std::vector<Face>& faces) {
    std::vector<Detection> detections;
    detections.reserve(faces.size());
    for (Face face : faces) {
        if (!policy_.givenFaces) face.id = 0;
        detections.emplace_back(face, frame);
    }
    const std::vector<std::optional<int>> detectionOf = matchDetections(tracks_, detections, policy_.levels.sure);

    std::vector<bool> claimed(detections.size());
    for (std::size_t index = 0; index < detectionOf.size(); ++index) {
        FaceTrack& track = tracks_[index];
        if (track.id != 0) track.state = detectionOf[index] ? TrackState::confirmed : TrackState::lost;
        if (const std::optional<int> detection = detectionOf[index]) claimed[*detection] = true;
    }
    for (std::size_t index = 0; index < detectionOf.size(); ++index) {
        if (const std::optional<int> detection = detectionOf[index])
            continueTrack(tracks_[index], detections[*detection]);
    }
    for (std::size_t index = 0; index < detectionOf.size(); ++index) {
        if (detectionOf[index]) continue;
        FaceTrack& track = tracks_[index];
        if (track.isSeen()) coastIfBehindAnother(track, followersBefore_[index], frame.sincePrevious);
        track.secondsUnseen += frame.sincePrevious.weight();
    }
    // Those who go on are noted first, so that no newcomer is taken for one of them.
    for (std::size_t index = 0; index < detectionOf.size(); ++index) {
        if (tracks_[index].state == TrackState::confirmed) people_.see(tracks_[index].id, Gallery(), frame.time);
    }
    for (std::size_t index = 0; index < detectionOf.size(); ++index) {
        if (const std::optional<int> detection = detectionOf[index]) weigh(tracks_[index], detections[*detection]);
    }
    for (std::size_t index = 0; index < detections.size(); ++index) {
        if (!claimed[index] && !giveToItsHead(detections[index].face)) startTrack(detections[index]);
    }

    for (FaceTrack& track : tracks_) {
        track.isOutside = hasLeft(track.box(), frame.size);
        if (hasEnded(track, frame)) track.state = TrackState::ended;
    }
    removeEnded();
    memoriseLooks(frame);
}

void FaceTracker::continueTrack(FaceTrack& track, Detection& detection) {
    const Face& face = detection.face;
    const bool isSure = face.score > policy_.levels.sure;
    if (track.isOutside) {
        // It comes back the other way, so all that is known of its motion is wrong.
        track.filter = KalmanFilter(face);
        track.follower = PatchFollower(face);
        track.expected = face;
    }
    track.filter.correct(face, isSure ? kDeviationIfSure : kDeviationIfWeak);

    // A doubtful detection may frame only a part of the face, or all of the head.
    const bool givesSize =
        policy_.givenFaces || face.score > (policy_.careful ? policy_.levels.clear : policy_.levels.sure);
    Face found = givesSize ? face : scaled(face, track.expected.w / face.w);
    if (!policy_.givenFaces && track.isSeen() && iou(found, track.expected) > kSteadyIou) {
        const Face shape = between(Face{track.expected, 0, track.angle}, found, kShapeShare);
        const Shift centre = centreOf(track.expected) + kPlaceShare * (centreOf(found) - centreOf(track.expected));
        found = withBox(shape, Box::around(centre.real(), centre.imag(), shape.w, shape.h));
    }
    track.follower.moveTo(found, wayToHead(face), givesSize);
    track.angle = found.angle;
    track.isStill = track.isStill && face == track.lastDetection;
    track.lastDetection = face;
    track.lastSeen = detection.frame.time;
    if (isSure) track.lastSure = track.lastSeen;
    track.secondsUnseen = 0;
}

void FaceTracker::startTrack(Detection& detection) {
    if (!policy_.careful && detection.face.score <= policy_.levels.sure) return;
    FaceTrack& track = tracks_.emplace_back(++lastSerial_, detection.face, detection.frame.time);
    track.givenId = detection.face.id;
    track.appearance = detection.patch();
    weigh(track, detection);
}

void FaceTracker::weigh(FaceTrack& track, Detection& detection) {
    const Face& face = detection.face;
    const double aboveSure = face.score - policy_.levels.sure;
    if (aboveSure > 0 && !track.firstSure) track.firstSure = detection.frame.time;
    const bool isSpeck = policy_.careful && face.w < kWidestSpeck && aboveSure < kSpeckAboveSure;
    if (!isSpeck && aboveSure > -kNearMissBelowSure)
        track.evidence += detection.frame.sincePrevious.weight() * (aboveSure > 0 ? 1 : 0.5);

    if (track.givenId == 0 && !track.isStill) checkIdentity(track, detection);
    if (track.state == TrackState::tentative && !isSpeck && hasProvedItself(track, face) && !giveToItsHead(face)) {
        track.state = TrackState::confirmed;
        giveId(track);
    }
    if (track.state != TrackState::confirmed) return;

    const bool mayStillBeRecognised = !track.isRecognised && track.lastSeen - track.identitySince < kSecondsToRecognise;
    if (const int firstId = track.id; mayStillBeRecognised && recognise(track)) people_.forget(firstId);
    people_.see(track.id, track.identity.gallery(), track.lastSeen);
}

bool FaceTracker::hasProvedItself(const FaceTrack& track, const Face& face) const {
    const ScoreLevels& levels = policy_.levels;
    if (face.score > levels.clear) return true;
    if (!policy_.careful) return face.score > levels.sure && (startsShot_ || track.lastSeen > track.firstSeen);
    const bool isPlausible = face.w <= kWidestFaintFace || face.score > std::midpoint(levels.sure, levels.clear);
    return track.evidence >= kEvidenceOfAFace - kTimeTolerance && isPlausible;
}

bool FaceTracker::giveToItsHead(const Face& face) {
    if (policy_.givenFaces || face.score > policy_.levels.unmistakable) return false;
    const auto head = std::ranges::find_if(tracks_, [&](const FaceTrack& track) {
        return track.id != 0 && track.secondsUnseen <= kSecondsAHeadIsKnown + kTimeTolerance && liesOnHead(face, track);
    });
    if (head == tracks_.end()) return false;
    head->parts.push_back(face);
    return true;
}

void FaceTracker::checkIdentity(FaceTrack& track, Detection& detection) {
    const auto isInTheWay = [&](const FaceTrack& other) {
        return &other != &track && other.state == TrackState::confirmed && isClose(other.box(), detection.face);
    };
    const bool isInPlainView = detection.face.score > policy_.levels.sure && std::ranges::none_of(tracks_, isInTheWay);
    std::optional<IdentityVerdict> verdict = track.identity.see(detection, isInPlainView, shots_.dissolve());
    // If nobody was sure before the change, there is nobody with whom the face could be confused.
    if (!verdict || track.id == 0 || !track.firstSure || *track.firstSure > verdict->span.after) return;

    using Person = IdentityVerdict::Person;
    if (verdict->span.after <= track.mixedUntil) {
        verdict->person = Person::same;  // It is still the same dissolve.
    } else if (verdict->person == Person::unknown && !policy_.keepsIdInDoubt) {
        verdict->person = Person::other;
    }
    if (verdict->person == Person::other) {
        track.identitySince = verdict->span.after;
        track.isRecognised = false;
        track.id = people_.newId();
    }
    if (verdict->person == Person::other || verdict->span.after <= track.mixedUntil)
        track.mixedUntil = verdict->span.until;
    track.verdict = verdict;
}

void FaceTracker::giveId(FaceTrack& track) {
    if (track.givenId != 0) {
        track.id = people_.idFor(track.givenId);
    } else if (!recognise(track)) {
        track.id = people_.newId();
    }
}

bool FaceTracker::recognise(FaceTrack& track) {
    const Gallery& gallery = track.identity.gallery();
    if (!policy_.recognises || gallery.empty()) return false;
    const std::optional<int> id = people_.recognise(gallery, track.identitySince);
    if (!id) return false;
    for (FaceTrack& other : tracks_) {
        if (other.id == *id) other.state = TrackState::ended;
    }
    track.id = *id;
    track.isRecognised = true;
    return true;
}

void FaceTracker::memoriseLooks(VideoFrame& frame) {
    for (FaceTrack& track : tracks_) {
        if (track.isStill || track.isOutside) continue;
        track.follower.memorise(frame, track.isSeen() ? PatchFollower::Part::face : PatchFollower::Part::head);
        const auto isNear = [&](const FaceTrack& other) {
            return &other != &track && other.id != 0 && mayHide(other.box(), track.box());
        };
        if (track.isSeen() && std::ranges::none_of(tracks_, isNear)) track.appearance = Patch(frame, track.box());
    }
}

bool FaceTracker::hasEnded(const FaceTrack& track, const VideoFrame& frame) const {
    if (track.isOutside) {
        const double patience = std::min(kSecondsAwaitedOutside, policy_.secondsRemembered);
        return track.id == 0 || !policy_.keepsIdInDoubt || frame.time - track.lastSeen > patience;
    }
    if (track.isSeen()) return false;
    if (track.id != 0) return frame.time - track.lastSeen > policy_.secondsRemembered - kTimeTolerance;
    const double patience = track.firstSure ? kSecondsTentativeIfSure : kSecondsTentative;
    return !policy_.careful || track.secondsUnseen > patience - kTimeTolerance;
}

void FaceTracker::removeEnded() {
    const auto goesOn = [](const FaceTrack& track) { return track.state != TrackState::ended; };
    const auto firstEnded = std::stable_partition(tracks_.begin(), tracks_.end(), goesOn);
    std::move(firstEnded, tracks_.end(), std::back_inserter(ended_));
    tracks_.erase(firstEnded, tracks_.end());
}

void FaceTracker::forgetFaces() {
    tracks_.clear();
    people_.forgetAll();
    shots_ = {};
    sawChange_ = true;
    lastTime_.reset();
}

}  // namespace rankface::tracking
