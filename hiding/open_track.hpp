#pragma once

#include <deque>
#include <memory>
#include <span>

#include "hiding/motion.hpp"
#include "rankface/findings.hpp"

namespace rankface::hiding {

/// The latest frames of a shot, oldest first.
using RecentFrames = std::deque<std::unique_ptr<KeptFrame>>;

/// A track that is still being followed. It has a sighting for every frame from its first to the latest.
/// Until it has had a sure one it is only a suspicion, which has no id and gives no mask.
struct OpenTrack {
    OpenTrack(const Sighting& first, KeptFrame& frame);

    /// Adds the frame in which the face was found, after `motion` has been moved to that frame. With `exact` false,
    /// the sighting is blended with the motion, which steadies it without making it lag.
    void see(Sighting found, bool exact);
    /// Adds a frame in which the face was not found, at the place that `motion` has.
    void miss(double time);

    /// For how many frames the face is followed beyond its sightings. A track that has proved itself gets more.
    [[nodiscard]] int framesToFollow(int most) const;
    /// Follows the face back in time from its first sighting, as far as `recent` goes.
    void extendBackwards(const RecentFrames& recent, int mostFrames);
    /// Drops the frames at the end that were followed for too long, or after the face was lost.
    void dropUnfoundedEnd(int mostFrames);

    [[nodiscard]] const Sighting& lastFound() const { return track.sightings[track.sightings.size() - 1 - unseen]; }

    Track track;
    MovingBox motion;
    Appearance appearance;  ///< From the last time that it was found with nobody near.
    int sureCount = 0;
    int weakCount = 0;
    int age = 1;           ///< In frames.
    int unseen = 0;        ///< Frames since it was last found.
    int followedWell = 0;  ///< Those of them before the motion was lost.
    bool extendedBackwards = false;
    bool startsAtABoundary = false;  ///< It starts at a cut or at the picture's edge, as is to be expected.
};

/// Whether a face can come or go here without anything being wrong.
bool isAtTheEdge(const Box& box, Size picture);
/// Whether nothing of a face or its hair can be in the picture.
bool hasLeft(const Box& box, Size picture);

}  // namespace rankface::hiding
