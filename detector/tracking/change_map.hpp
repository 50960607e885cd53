#pragma once

#include "detector/tracking/tile_mask.hpp"
#include "detector/tracking/video_frame.hpp"

namespace rankface::tracking {

/// Finds the parts of a frame that differ from what they showed when they were last searched. The comparison is with
/// that older picture and not with the previous frame, so a slow change adds up until it is noticed.
class ChangeMap {
public:
    enum class Kind {
        /// Whatever stands out from the camera's noise.
        anyChange,
        /// What neither the camera's motion nor a small motion of the thing itself explains. A tile weighs the more,
        /// the more suddenly and the more lately it has become so.
        newContent,
    };

    explicit ChangeMap(Kind kind) : kind_(kind) {}

    /// All tiles differ in the first frame, and in one of another size.
    TileMask compare(VideoFrame& frame);
    /// Says that these parts of the frame that was last compared have been searched.
    void accept(const std::vector<Rect>& regions);

private:
    /// The frame is compared in cells that are the pixels of this octave.
    [[nodiscard]] int octave() const { return kind_ == Kind::anyChange ? 2 : 3; }
    void markChanges(TileMask& mask) const;
    void markNewContent(TileMask& mask);
    void moveWithCamera(Shift camera);

    Kind kind_;
    Size frame_;
    GreyImage skimmed_;
    // Both have a cell of repeated edge all around, and more to fill the last tiles.
    GreyImage current_;
    GreyImage reference_;    ///< Empty until something has been accepted.
    Shift cameraRemainder_;  ///< The fraction of a cell by which the reference lags behind the camera.

    /// How new a tile is, in multiples of the least that counts.
    struct Novelty {
        float level = 0;
        float surge = 0;  ///< The greatest rise of that in one frame. It fades.
    };
    std::vector<Novelty> novelties_;
};

}  // namespace rankface::tracking
