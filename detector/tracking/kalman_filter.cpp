#include "detector/tracking/kalman_filter.hpp"

namespace rankface::tracking {
namespace {

constexpr double kLeastProcessNoise = 2;
constexpr double kMostProcessNoise = 600;
constexpr double kSecondsOfAdaptation = 0.4;
/// People do not keep their course for long, so a velocity that is not measured fades in about so many seconds.
constexpr double kSecondsOfMomentum = 1.5;

}  // namespace

void KalmanFilter::predict(const FrameStep& step) {
    const double dt = step.seconds;
    centre_ += step.camera + velocity_ * dt;
    if (secondsUncorrected_ > 0) velocity_ *= std::exp(-dt / kSecondsOfMomentum);
    positionVariance_ += 2 * covariance_ * dt + velocityVariance_ * dt * dt + processNoise_ * dt * dt * dt / 3;
    covariance_ += velocityVariance_ * dt + processNoise_ * dt * dt / 2;
    velocityVariance_ += processNoise_ * dt;
    secondsUncorrected_ += dt;
}

void KalmanFilter::correct(const Box& detected, double deviation) {
    const Shift innovation = centreOf(detected) - centre_;
    const double innovationVariance = positionVariance_ + deviation * deviation;
    const double positionGain = positionVariance_ / innovationVariance;
    const double velocityGain = covariance_ / innovationVariance;
    centre_ += positionGain * innovation;
    velocity_ += velocityGain * innovation;
    velocityVariance_ -= velocityGain * covariance_;
    covariance_ *= 1 - positionGain;
    positionVariance_ *= 1 - positionGain;

    // If the process noise is right, the corrections of the velocity have just that variance.
    const FrameStep gap{.seconds = std::max(secondsUncorrected_, kTimeTolerance), .camera = {}};
    const double observedNoise = std::norm(velocityGain * innovation / width_) / 2 / gap.seconds;
    const double adapted = std::lerp(processNoise_, observedNoise, gap.shareInAverage(kSecondsOfAdaptation));
    processNoise_ = std::clamp(adapted, kLeastProcessNoise, kMostProcessNoise);
    width_ = detected.w;
    secondsUncorrected_ = 0;
}

}  // namespace rankface::tracking
