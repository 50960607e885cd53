#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>

#include "hiding/identity.hpp"
#include "rankface/findings.hpp"

namespace rankface::hiding {

/// The latest frames of a shot, oldest first.
using RecentFrames = std::deque<std::unique_ptr<KeptFrame>>;

/// A track that is still being followed. It has a sighting for every frame from its first to the latest.
/// Until it has had a clear one, or many that nearly are, it is only a tentative track, which has no id and gives no
/// mask.
class OpenTrack {
public:
    /// `toHead` is from `wayToHead`.
    OpenTrack(const Sighting& first, double toHead, KeptFrame& frame);
    /// Takes up a track that an earlier run had followed as far as this frame.
    OpenTrack(const Track& earlier, KeptFrame& frame);

    /// Adds the frame in which the face was found, after `motion` has been moved to that frame. With `exact` false,
    /// the sighting is blended with the motion, which steadies it without making it lag. Unless it `givesSize`, only
    /// the picture's own zoom changes that.
    void see(Sighting found, double toHead, bool exact, bool givesSize);
    /// Widens the newest frame's mask to take in something else that was found on this head.
    void takeIn(const Box& part);
    /// Whether a face that was found in the newest frame lies on this head, as its hair or an ear does.
    [[nodiscard]] bool hasOnItsHead(const Box& face) const;
    /// Adds a frame in which the face was not found, at the place that `motion` has.
    void miss(double time);

    /// How well a face in the newest frame lies where this one may be, as an overlap from 0 to 1.
    [[nodiscard]] double fitOf(const Box& face) const;
    /// For how many frames the face is followed beyond its sightings. A track that has proved itself gets more.
    [[nodiscard]] int framesToFollow(int most) const;
    /// Follows the face back in time from its first sighting, as far as `recent` goes. `isHidden` says whether someone
    /// else may be in front of a place at a time.
    void extendBackwards(const RecentFrames& recent, int mostFrames,
                         const std::function<bool(const Box&, double)>& isHidden);
    /// The boxes to mask, from about `since` on. Where the face was not found for a while, and in the frames leading
    /// there, they grow to take in the whole head. With `exact`, boxes in which it was found stay as they are.
    /// There is a track for each person that the face has been, and none is empty.
    [[nodiscard]] std::vector<Track> toMask(double since, bool exact) const;
    /// After the span's start, the face is this other person's.
    void switchIdentity(const MixedSpan& span, int newId);
    /// False, having changed nothing, unless the span overlaps that of the last handover.
    bool prolongIdentitySwitch(const MixedSpan& span);
    /// Drops the frames at the end that were followed for too long, or after the face was lost.
    void dropUnfoundedEnd(int mostFrames);

    [[nodiscard]] const Sighting& lastFound() const { return track.sightings[track.sightings.size() - 1 - unseen]; }

    Track track;      ///< Its id is that of the person whose face it is now.
    int givenId = 0;  ///< What a file of boxes calls it, if anything.
    IdentityCheck identity;
    MovingBox motion;
    Appearance appearance;  ///< From the last time that it was found with nobody near.
    int sureCount = 0;
    int weakCount = 0;
    int votes = 0;         ///< Evidence that it is a face, from sightings that are sure or nearly so.
    int age = 1;           ///< In frames.
    int unseen = 0;        ///< Frames since it was last found.
    int followedWell = 0;  ///< How many of those frames the picture's motion could follow.
    bool extendedBackwards = false;
    bool startsAtABoundary = false;  ///< It starts at a cut or at the picture's edge, as is to be expected.

private:
    std::vector<std::pair<int, MixedSpan>> earlierPeople_;  ///< Each with the span in which the next one took over.
    std::vector<double> toHeads_;                           ///< For each sighting.
    std::map<double, Box> parts_;                           ///< By time.
    double speedWhenSeen_ = 0;
    int inherited_ = 0;  ///< The first so many sightings are from an earlier run, and ready to mask as they are.
};

/// Whether a face can come or go here without anything being wrong.
bool isAtTheEdge(const Box& box, Size picture);
/// Whether nothing of a face or its hair can be in the picture.
bool hasLeft(const Box& box, Size picture);

}  // namespace rankface::hiding
