#pragma once

#include "detector/tracking/people.hpp"
#include "detector/tracking/search_schedule.hpp"
#include "detector/tracking/shot_detector.hpp"

namespace rankface::tracking {

/// How a tracker weighs speed against care.
struct TrackingPolicy {
    ScoreLevels levels;
    SearchSchedule::Intervals intervals;
    /// A lost track waits so many seconds for its face to come back in its place.
    double secondsRemembered = 3;
    /// For hiding, where a false track costs little and a missed face everything. Weak detections then start tentative
    /// tracks, which wait through gaps and are confirmed once they have kept coming back. Without it, a track is
    /// confirmed by two sure detections in a row, or by one at the start of a shot.
    bool careful = false;
    /// Someone who returns gets their id again, if they clearly look like themselves.
    bool recognises = true;
    /// A track keeps its id through a break after which nothing says whose face it is.
    bool keepsIdInDoubt = true;
    /// The faces come from a file of boxes. They are taken as they are, and an id above 0 names the person.
    bool givenFaces = false;
    int highestGivenId = 0;
    double frameRate = kUsualFrameRate;  ///< Only the first frame, which has none before it, needs this.
};

/// Follows faces through the frames of a video, and says who is who. Detection and hiding both use it, each with its
/// own policy. It looks only at the past. Its results depend on nothing but the frames, their times and the detections.
///
/// For each frame, call `look`, search as the plan says, and give the faces to `update`. Use it from one thread at a
/// time.
class FaceTracker {
public:
    explicit FaceTracker(const TrackingPolicy& policy)
        : policy_(policy), schedule_(policy.intervals), people_(policy.highestGivenId) {}

    /// Takes the next frame, which must be later than the last and stay as it is until `update`. Sets its
    /// `sincePrevious`, ends the tracks at a cut, and moves the others to where they are expected.
    SearchPlan look(VideoFrame& frame);
    void update(VideoFrame& frame, const std::vector<Face>& faces);
    /// Ends all tracks and forgets all faces, as is right after a seek. Ids are not used again.
    void forgetFaces();
    /// From the next frame on. The intervals and the highest given id stay as they were.
    void setPolicy(const TrackingPolicy& policy) { policy_ = policy; }

    /// Those that have not ended, oldest first.
    [[nodiscard]] const std::vector<FaceTrack>& tracks() const { return tracks_; }
    /// Those that have ended since the last `look` began.
    [[nodiscard]] const std::vector<FaceTrack>& ended() const { return ended_; }
    [[nodiscard]] const std::optional<Dissolve>& dissolve() const { return shots_.dissolve(); }
    [[nodiscard]] const TrackingPolicy& policy() const { return policy_; }

private:
    void moveTracks(VideoFrame& frame, const TileMask& changed);
    /// Behind someone who is in sight, the picture's motion is theirs. So a track there goes on by its own speed.
    void coastIfBehindAnother(FaceTrack& track, const PatchFollower& before, const FrameStep& step) const;
    void continueTrack(FaceTrack& track, Detection& detection);
    void startTrack(Detection& detection);
    /// What follows from any detection of a track.
    void weigh(FaceTrack& track, Detection& detection);
    [[nodiscard]] bool hasProvedItself(const FaceTrack& track, const Face& face) const;
    /// Gives a face to the track on whose head it lies, if there is one. Returns whether it did.
    bool giveToItsHead(const Face& face);
    void checkIdentity(FaceTrack& track, Detection& detection);
    void giveId(FaceTrack& track);
    /// Gives the track the id of an earlier person whom it clearly resembles. Returns whether there is one.
    bool recognise(FaceTrack& track);
    void memoriseLooks(VideoFrame& frame);
    [[nodiscard]] bool hasEnded(const FaceTrack& track, const VideoFrame& frame) const;
    void removeEnded();

    TrackingPolicy policy_;
    ShotDetector shots_;
    SearchSchedule schedule_;
    People people_;
    std::vector<FaceTrack> tracks_;
    std::vector<FaceTrack> ended_;
    std::vector<PatchFollower> followersBefore_;  ///< For each track, as it stood before `look` moved it.
    std::optional<double> lastTime_;
    double lastComparedWhole_ = 0;  ///< When the shot detector last saw a frame.
    bool startsShot_ = true;
    bool sawChange_ = true;
    int lastSerial_ = 0;
};

/// In pixels. A narrower detection that is only just sure is nearly always false.
inline constexpr double kWidestSpeck = 16;
/// A weak detection within so much of sure is a near miss, and counts as half the evidence of a sure one.
inline constexpr double kNearMissBelowSure = 0.5;
/// With a careful policy, a track that is never clear is confirmed by so much `FaceTrack::evidence`.
inline constexpr double kEvidenceOfAFace = 0.2;

}  // namespace rankface::tracking
