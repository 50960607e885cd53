#pragma once

#include "detector/tracking/dissolves.hpp"

namespace rankface::tracking {

/// Compares each frame of a video with the one before, and tells cuts and dissolves from the camera's own motion and
/// from changes of light. It looks inside any black bars.
class ShotDetector {
public:
    /// Takes the next frame, and sets how far the camera has moved in its `sincePrevious`. Returns whether it starts a
    /// shot, as the first frame does, and one of another size. A blank frame is a dropout, not a cut: the frames on
    /// either side of it are compared.
    bool add(VideoFrame& frame);
    /// The same for a frame that is known to show what the one before did.
    void repeat(double time);

    /// The dissolve that is going on, or that has just ended.
    [[nodiscard]] const std::optional<Dissolve>& dissolve() const { return dissolves_.current(); }

private:
    /// What is kept of a frame.
    struct Summary {
        Thumbnail thumbnail;
        Rect picture;         ///< The part of the thumbnail that lies inside the bars.
        Signature signature;  ///< Of that part.

        static Summary of(VideoFrame& frame);
        [[nodiscard]] Signature signatureOf(const Rect& area) const;
    };

    /// Returns the camera's motion in samples of a thumbnail, or nothing at a cut.
    std::optional<Shift> compare(const Summary& earlier, const Summary& later);

    std::optional<Summary> previous_;  ///< The last frame that was not blank.
    Size size_;
    double usualChange_ = 0.05;  ///< Between recent frames. At first, only a large change is a cut.
    DissolveDetector dissolves_;
};

}  // namespace rankface::tracking
