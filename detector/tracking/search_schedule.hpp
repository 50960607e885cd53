#pragma once

#include "detector/tracking/change_map.hpp"
#include "detector/tracking/face_track.hpp"

namespace rankface::tracking {

/// Where to look for faces in one frame.
struct SearchPlan {
    double time = 0;
    double secondsSinceLast = 0;
    bool startsVideo = false;
    bool startsShot = false;
    bool isWholeFrame = false;
    std::vector<Rect> regions{};  ///< A face that reaches into one of these is to be found.
    /// Where something has come into the picture that is no known face. At the start of a shot, that is everywhere. In
    /// a busy picture, it is only the most sudden of it, and the rest comes in later frames.
    std::vector<Rect> newContent{};
    std::optional<double> widestNewFace{};  ///< A wider one would have made more of the picture new.
    std::vector<Face> unchanged{};          ///< Known faces that need no search, since nothing around them has changed.

    /// The faces of the frame, given those that the search has found.
    [[nodiscard]] std::vector<Face> withUnchanged(std::vector<Face> found) const;
};

/// Spares a tracker from searching what has not changed.
class SearchSchedule {
public:
    /// In seconds.
    struct Intervals {
        /// The whole frame is searched so often, for what has crept in below the noise.
        double wholeFrame = 0;
        /// All that has changed is searched so often, and new content at once. With 0, the surroundings of faces that
        /// are in doubt are searched in each frame too, since mere noise can tip those.
        double changes = 0;
    };

    explicit SearchSchedule(const Intervals& intervals) : intervals_(intervals) {}

    /// Takes the next frame. Returns the tiles that have changed since they were searched.
    const TileMask& compare(VideoFrame& frame);
    /// For the same frame, once the camera's motion is known and the tracks have been moved into it.
    SearchPlan plan(VideoFrame& frame, bool startsShot, const std::vector<FaceTrack>& tracks);

private:
    /// Whether this interval has passed since `last`, which is then set to the time.
    static bool isDue(double& last, double interval, double time);

    /// Takes from the allowance as much of the new content as that pays for.
    std::vector<Rect> affordablePartOf(const TileMask& newContent);

    Intervals intervals_;
    ChangeMap changes_{ChangeMap::Kind::anyChange};
    ChangeMap newContent_{ChangeMap::Kind::newContent};
    TileMask changed_;
    double lastWholeFrame_ = 0;
    double lastChanges_ = 0;
    double allowance_ = 0;  ///< The pixels that may be searched for being new. It grows with each frame, up to a limit.
};

}  // namespace rankface::tracking
