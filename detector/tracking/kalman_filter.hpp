#pragma once

#include "detector/tracking/video_frame.hpp"

namespace rankface::tracking {

/// A Kalman filter for the centre of a face, with a constant velocity and times in seconds.
///
/// The noises are in face widths, so that near and far faces behave alike. Both axes have the same noise, and so share
/// one covariance. The process noise adapts: it learns from the filter's own surprises how abruptly this face moves.
class KalmanFilter {
public:
    explicit KalmanFilter(const Box& first) : centre_(centreOf(first)), width_(first.w) {}

    /// Goes on to the next frame.
    void predict(const FrameStep& step);
    /// Takes a detection whose centre has this standard deviation, in face widths.
    void correct(const Box& detected, double deviation);

    [[nodiscard]] Shift centre() const { return centre_; }
    /// Of the centre, in face widths squared.
    [[nodiscard]] double variance() const { return positionVariance_; }

private:
    Shift centre_;
    Shift velocity_;  ///< In pixels a second, without the camera's own motion.
    double width_;
    double positionVariance_ = 0.01;
    double covariance_ = 0;
    double velocityVariance_ = 25;  ///< A new face may move at some five widths a second.
    double processNoise_ = 10;      ///< By how much the variance of the velocity grows in a second.
    double secondsUncorrected_ = 0;
};

}  // namespace rankface::tracking
