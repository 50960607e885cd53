#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>

#include "detector/tracking/face_track.hpp"
#include "rankface/findings.hpp"

namespace rankface::hiding {

/// The latest frames of a shot, oldest first.
using RecentFrames = std::deque<std::unique_ptr<tracking::VideoFrame>>;

/// What hiding keeps of a track while that goes on: a sighting for every frame. The tracker knows only the present,
/// and masks need the past, since they reach back before a face was first found and grow around a gap.
class TrackRecord {
public:
    /// Starts with the current frame, in which the track's face was found.
    TrackRecord(const tracking::FaceTrack& track, Appearance appearance, Evidence evidence, double weight);

    /// Adds the current frame. `weight` is from its `FrameStep`.
    void see(const tracking::FaceTrack& track, Evidence evidence, double weight);
    void miss(const tracking::FaceTrack& track, double time);
    /// Widens the newest frame's mask to take in something else that was found on this head.
    void takeIn(const Box& part);

    /// The id of the person whose face it is now, or 0 while the track is tentative.
    [[nodiscard]] int id() const { return people_.back().id; }
    /// Gives that person another id, for all the time that they have been in this track.
    void rename(int id, Appearance appearance);
    /// After this time, the face is another person's, or another appearance of the same.
    void changePerson(double after, int id, Appearance appearance);
    /// In this span, the face is hidden even if its person is kept.
    void addMixedSpan(const tracking::MixedSpan& span) { mixed_.push_back(span); }

    /// For how long the face is followed beyond its sightings. A track that has proved itself gets more.
    [[nodiscard]] double secondsToFollow(double most) const;
    /// Follows the face back in time from its first sighting, as far as `recent` goes. `isHidden` says whether someone
    /// else may be in front of a place at a time.
    void extendBackwards(const tracking::FaceTrack& track, const RecentFrames& recent, double mostSeconds,
                         const std::function<bool(const Box&, double)>& isHidden);
    /// Drops the frames at the end that were followed for too long, or after the head was lost.
    void dropUnfoundedEnd(double mostSeconds);
    /// The boxes to mask, from about `since` on. Where the face was not found for a while, and in the frames leading
    /// there, they grow to take in the whole head. With `exact`, boxes in which it was found stay as they are.
    /// There is a track for each person that the face has been, and none is empty.
    [[nodiscard]] std::vector<Track> toMask(double since, bool exact) const;

    /// As the tracker had them, without an id.
    [[nodiscard]] const Track& path() const { return path_; }
    [[nodiscard]] const Sighting& lastFound() const { return path_.sightings[path_.sightings.size() - 1 - unseen_]; }
    [[nodiscard]] int framesUnseen() const { return unseen_; }
    [[nodiscard]] int age() const { return age_; }
    [[nodiscard]] double secondsSure() const { return secondsSure_; }
    [[nodiscard]] bool isExtendedBackwards() const { return extendedBackwards_; }

private:
    struct Person {
        double after = 0;  ///< The face is theirs from the first frame after this.
        int id = 0;
        Appearance appearance = Appearance::first;
    };

    /// The sighting at this index, with the box that its mask needs.
    [[nodiscard]] Sighting grown(int index, Sighting sighting) const;
    [[nodiscard]] bool isMixedAt(double time) const;

    Track path_;
    std::vector<double> toHeads_;  ///< For each sighting, from `wayToHead`.
    std::map<double, Box> parts_;  ///< By time.
    std::vector<Person> people_;
    std::vector<tracking::MixedSpan> mixed_;
    std::optional<double> doubtedAfter_;  ///< See `IdentityCheck::doubtedAfter`.
    double secondsSure_ = 0;
    double secondsWeak_ = 0;
    double speedWhenSeen_ = 0;
    int age_ = 0;           ///< In frames.
    int unseen_ = 0;        ///< Frames since it was last found.
    int followedWell_ = 0;  ///< How many of those the picture's motion could follow.
    bool extendedBackwards_ = false;
};

}  // namespace rankface::hiding
