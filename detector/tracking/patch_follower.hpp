#pragma once

#include "detector/tracking/patch.hpp"

namespace rankface::tracking {

/// A box that moves with the picture under it, forwards or backwards in time. It needs no detector, so it keeps up with
/// a head that has turned away.
class PatchFollower {
public:
    /// What is compared between frames. A head that turns away carries its face to one side, while its outline stays.
    enum class Part { face, head };

    /// `toHead` is from `wayToHead`.
    explicit PatchFollower(const Box& start, double toHead = 0) : box_(start), toHead_(toHead), seenWidth_(start.w) {}

    /// Remembers what lies under the box in this frame, to find it again in a neighbouring one.
    void memorise(VideoFrame& frame, Part part);
    /// Moves the box to where that is in the neighbouring frame. If it is not to be found, the box coasts.
    void follow(VideoFrame& frame, const FrameStep& step);
    /// Moves the box with the camera, and at the speed that it has had for some time.
    void coast(const FrameStep& step);
    /// A detector has found the face here. Only a size that was `measured` frees the box to grow or shrink further.
    void moveTo(const Box& seen, double toHead, bool measured);

    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] double toHead() const { return toHead_; }
    /// What `memorise` took last.
    [[nodiscard]] const Patch& memory() const { return memory_; }
    /// The recent speed against the background, in box widths a second.
    [[nodiscard]] double speed() const { return std::abs(recentVelocity_) / box_.w; }
    /// Whether it has coasted for so long that the box says little about where the face is.
    [[nodiscard]] bool isAdrift() const;
    /// One that starts elsewhere, and goes the other way in time.
    [[nodiscard]] PatchFollower reversedAt(const Box& start, double toHead) const;

private:
    [[nodiscard]] Box boxOfPart() const;

    Box box_;
    double toHead_;
    double seenWidth_;
    Patch memory_;
    Part part_ = Part::face;
    // In pixels a second, without the camera's own motion.
    Shift recentVelocity_;
    Shift usualVelocity_;      ///< Averaged over so long that a few wrong matches do not upset it.
    Shift velocityInPicture_;  ///< The recent one with the camera's.
    int matches_ = 0;
    double secondsWithoutMatch_ = 0;
};

}  // namespace rankface::tracking
