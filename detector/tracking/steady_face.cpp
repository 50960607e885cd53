#include "detector/tracking/steady_face.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface::tracking {
namespace {

// The steady face takes this share of each detection while it is still, and all of it once it lags by
// `kLagForNoSmoothing` face widths.
constexpr double kStillShare = 0.08;
constexpr double kLagForNoSmoothing = 0.13;
constexpr double kLandmarkLagForNoSmoothing = 0.04;
constexpr double kLagShare = 0.4;

/// `behind` is the lag, as a share of that at which smoothing ends.
double shareOfDetection(double behind) {
    return std::min(1.0, kStillShare + behind * behind);
}

/// A change of so many degrees is shown at once.
constexpr double kTurnForNoSmoothing = 8;

Pose steadiedPose(const Pose& shown, const Pose& found) {
    const double rolled = normalAngle(found.roll - shown.roll);
    const double share =
        shareOfDetection(std::hypot(found.yaw - shown.yaw, found.pitch - shown.pitch, rolled) / kTurnForNoSmoothing);
    return {.yaw = std::lerp(shown.yaw, found.yaw, share),
            .pitch = std::lerp(shown.pitch, found.pitch, share),
            .roll = normalAngle(shown.roll + share * rolled)};
}

}  // namespace

Landmarks SteadyFace::steadied(Landmarks shown, const Landmarks& found, double faceWidth) {
    double behind = 0;
    for (std::size_t index = 0; index < found.size(); ++index) {
        FacePoint& gap = landmarkLags_[index];
        gap.x = std::lerp(gap.x, found[index].x - shown[index].x, kLagShare);
        gap.y = std::lerp(gap.y, found[index].y - shown[index].y, kLagShare);
        behind += std::hypot(gap.x, gap.y) / faceWidth / kLandmarkLagForNoSmoothing / countOf(found);
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        shown[index].x = std::lerp(shown[index].x, found[index].x, shareOfDetection(behind));
        shown[index].y = std::lerp(shown[index].y, found[index].y, shareOfDetection(behind));
    }
    return shown;
}

void SteadyFace::add(const Face& detection) {
    lag_.x = std::lerp(lag_.x, detection.centreX() - steady_.centreX(), kLagShare);
    lag_.y = std::lerp(lag_.y, detection.centreY() - steady_.centreY(), kLagShare);
    lag_.w = std::lerp(lag_.w, detection.w - steady_.w, kLagShare);
    const double behind = std::hypot(lag_.x, lag_.y, lag_.w / 2) / detection.w / kLagForNoSmoothing;
    const std::optional<Landmarks> shown = steady_.landmarks;
    const std::optional<FaceDetails> shownDetails = steady_.details;
    steady_ = between(steady_, detection, shareOfDetection(behind));
    if (shown && detection.landmarks) steady_.landmarks = steadied(*shown, *detection.landmarks, detection.w);
    // The eyes and the mouth are not smoothed, since a blink lasts only a few frames.
    if (shownDetails && steady_.details)
        steady_.details->pose = steadiedPose(shownDetails->pose, steady_.details->pose);
}

}  // namespace rankface::tracking
