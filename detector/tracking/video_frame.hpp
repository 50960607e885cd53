#pragma once

#include <complex>
#include <optional>

#include "imaging/octaves.hpp"

namespace rankface::tracking {

/// A movement in the picture, in pixels: the real part is to the right, and the imaginary part is down.
using Shift = std::complex<double>;

/// The frame rate that is assumed for frames without timestamps.
inline constexpr double kUsualFrameRate = 30;
/// Durations that differ by less than this are equal. Timestamps are rounded, often to the millisecond.
inline constexpr double kTimeTolerance = 0.002;

/// What lies between one frame and the next.
struct FrameStep {
    double seconds = 1 / kUsualFrameRate;
    Shift camera;  ///< How far the whole picture has moved.

    /// How much one frame counts as evidence, in seconds. The frames of a slow camera count for less than they last, so
    /// that no single one decides anything.
    [[nodiscard]] double weight() const { return std::min(seconds, 0.1); }
    /// The share that this frame gets in a moving average that forgets in about so many seconds.
    [[nodiscard]] double shareInAverage(double memory) const { return 1 - std::exp(-seconds / memory); }
    /// The same step for going back in time.
    [[nodiscard]] FrameStep reversed() const { return {seconds, -camera}; }
};

/// Makes rising times of a caller's timestamps. One that is not later than the last, as when all are 0, follows it at
/// the usual rate.
class RisingClock {
public:
    double timeOf(double timestamp);

private:
    std::optional<double> lastTimestamp_;
    double time_ = 0;
};

/// A frame's brightness, from which patches can be cut at any scale.
class VideoFrame {
public:
    VideoFrame() = default;
    VideoFrame(const VideoFrame&) = delete;
    VideoFrame& operator=(const VideoFrame&) = delete;

    /// Becomes this frame. The pixels are read where they are, until `keep` or the next call.
    void borrow(GreyView pixels, double itsTime);
    /// Copies the pixels, so that patches can still be cut when they are gone. A large frame is kept at a reduced size.
    void keep();

    /// The frame, halved so many times. Not for a frame that has been kept.
    GreyView octave(int number) { return octaves_.at(number); }
    /// Fills `patch` with what lies around the centre of a box, at `step` pixels of the frame to one of the patch.
    void extract(const Box& around, double step, ImageView<std::uint8_t> patch);

    double time = 0;
    Size size;
    FrameStep sincePrevious;

private:
    GreyImage kept_;
    Octaves octaves_;
    double scale_ = 1;
};

inline Shift centreOf(const Box& box) {
    return {box.centreX(), box.centreY()};
}

inline Box shifted(const Box& box, Shift shift) {
    return {box.x + shift.real(), box.y + shift.imag(), box.w, box.h};
}

}  // namespace rankface::tracking
