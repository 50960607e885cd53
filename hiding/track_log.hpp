#pragma once

#include "detector/tracking/face_tracker.hpp"
#include "hiding/crossings.hpp"
#include "hiding/track_record.hpp"

namespace rankface::hiding {

/// A doubt at a sighting. `sureness` says from 0 to 1 how surely there is, or was, a face.
Doubt doubtAt(Doubt::Kind kind, const Sighting& sighting, double sureness, int id = 0);
Sighting sightingOf(const Face& face, double time, double sureScore);

/// Writes down what a tracker does from frame to frame, as the tracks to mask and the doubts about them.
class TrackLog {
public:
    struct Options {
        tracking::ScoreLevels levels;
        bool givenFaces = false;
        /// A face is followed without being found for at most so many frames, and so many seconds.
        int framesFollowed = 0;
        double secondsFollowed = 0;
        /// A new track is followed backwards after so many frames. Its sightings by then decide how far.
        int framesToSettle = 0;
    };

    explicit TrackLog(const Options& options) : options_(options) {}

    /// Call after each `update` of the tracker. The last of the recent frames is the current one. Nothing is changed
    /// before `finalUntil`.
    void add(const tracking::FaceTracker& tracker, const RecentFrames& recent, double finalUntil);
    /// Closes the records of these tracks, which a cut or the video's end has ended after the last recent frame.
    void endShot(const std::vector<tracking::FaceTrack>& tracks, const RecentFrames& recent);

    /// The parts of all tracks with an id between two times.
    [[nodiscard]] std::vector<Track> tracksBetween(double since, double until) const;
    /// Each face that is to be masked in the newest frame, with that one sighting. A tentative track has the id 0.
    [[nodiscard]] std::vector<Track> newest() const;
    /// Those that have been closed.
    [[nodiscard]] const std::vector<Track>& finished() const { return finished_; }
    /// With the crossings that are undecided.
    [[nodiscard]] std::vector<Doubt> doubts(const std::function<bool(const Doubt&)>& isWanted) const;

    /// That of a track whose id comes from its resemblance to an earlier person.
    Appearance appearanceIfRecognised = Appearance::unconfirmed;

private:
    void addFrame(const tracking::FaceTrack& track, const tracking::VideoFrame& frame, double finalUntil);
    void applyVerdict(const tracking::FaceTrack& track, TrackRecord& record, double finalUntil);
    /// Whether a clear face has begun just where another one ended, as at a jump cut before a still background.
    [[nodiscard]] bool hasTakenAnothersPlace(const TrackRecord& record, const RecentFrames& recent) const;
    void extendBackwards(const tracking::FaceTrack& track, TrackRecord& record, const RecentFrames& recent) const;
    void close(const std::vector<const tracking::FaceTrack*>& tracks, const RecentFrames& recent);
    void finish(TrackRecord& record, const RecentFrames& recent);
    void giveUp(const tracking::FaceTrack& tentative, const TrackRecord& record);
    [[nodiscard]] bool isFollowedForTooLong(const TrackRecord& record) const;
    /// Whether someone else, who was found at that time, covers a place by this test.
    [[nodiscard]] bool isAnotherThere(const TrackRecord& own, double time,
                                      const std::function<bool(const Box&)>& covers) const;
    /// `head` is the person on whose head it lies, or 0.
    void noteNearMiss(const Sighting& best, double sureness, int head = 0);
    [[nodiscard]] double tolerance() const;

    Options options_;
    std::map<int, TrackRecord> records_;  ///< By the track's serial.
    std::vector<Track> finished_;
    std::vector<Doubt> doubts_;
    std::map<int, int> renamed_;  ///< From the id that someone had before they were recognised to their own.
    Crossings crossings_;
    std::optional<double> shotStart_;
};

}  // namespace rankface::hiding
