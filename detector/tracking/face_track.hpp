#pragma once

#include "detector/tracking/heads.hpp"
#include "detector/tracking/identity.hpp"
#include "detector/tracking/kalman_filter.hpp"
#include "detector/tracking/patch_follower.hpp"

namespace rankface::tracking {

/// What a detection's score means.
struct ScoreLevels {
    double sure = 0;   ///< Above this it counts as a face. One below is weak, and can only carry a track on.
    double clear = 0;  ///< Above this it needs no second detection.
    /// Hair, ears and hands hardly ever score so much. What does is a face of its own, wherever it lies.
    double unmistakable = 0;
};

/// One face, from the frame in which it was first found up to the current one.
struct FaceTrack {
    enum class State {
        tentative,  ///< It may be no face, and has no id yet.
        confirmed,  ///< It has an id, and was found in the current frame.
        lost,       ///< It has an id, and was not.
        ended,
    };

    FaceTrack(int itsSerial, const Face& first, double time)
        : serial(itsSerial),
          filter(first),
          follower(first, wayToHead(first)),
          expected(first),
          angle(first.angle),
          lastDetection(first),
          firstSeen(time),
          lastSeen(time),
          lastSure(time),
          identitySince(time) {}

    /// The best guess at where the face is.
    [[nodiscard]] const Box& box() const { return follower.box(); }
    [[nodiscard]] Box head() const { return headAround(box(), follower.toHead()); }
    [[nodiscard]] bool isSeen() const { return secondsUnseen == 0; }
    /// How long it has not been found, counted in `FrameStep::weight`.
    double secondsUnseen = 0;

    int serial;  ///< Names the track for as long as it lasts, whoever it turns out to be.
    State state = State::tentative;
    int id = 0;       ///< The person.
    int givenId = 0;  ///< What a file of boxes calls them, if anything.
    /// The id is that of someone who was seen earlier, and only resemblance links the two.
    bool isRecognised = false;

    // Two accounts of where the face is. The filter goes by its detections alone, which is right while it is behind
    // something. The follower goes by the picture, which is right while the head has turned away.
    KalmanFilter filter;
    PatchFollower follower;
    Box expected;  ///< Where the follower had the face in the current frame, before any detection.
    double angle;
    /// Nothing around the face has changed in the current frame or the one before, so it has not been followed.
    bool isStill = false;
    bool sawChange = true;
    /// It has left the picture, and is awaited where it was last found.
    bool isOutside = false;

    Face lastDetection;
    double firstSeen;
    double lastSeen;
    double lastSure;      ///< Or `firstSeen`, if it has never been sure.
    double evidence = 0;  ///< That it is a face: the seconds for which it was sure, or half of those nearly so.
    std::optional<double> firstSure;

    Patch appearance;  ///< From the last time that it was found with nobody near.
    IdentityCheck identity;
    double identitySince;  ///< When the present person came into this track.
    /// The end of the span of the last identity switch.
    double mixedUntil = -std::numeric_limits<double>::infinity();

    // What happened in the current frame.
    std::optional<IdentityVerdict> verdict;
    std::vector<Face> parts;  ///< Other detections on this head, such as its hair or an ear.
};

}  // namespace rankface::tracking
