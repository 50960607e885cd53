#include "detector/tracking/quick_tracking.hpp"

#include <utility>

namespace rankface::tracking {
namespace {

// Against the threshold.
constexpr double kWeakBelow = 2.5;
constexpr double kClearAbove = 2.5;
constexpr double kUnmistakableAbove = 4.5;

/// Just under a second, so that a face that fades in is confirmed within one.
constexpr double kSecondsBetweenWholeFrames = 0.9;
/// A face that has been lost for longer is left to the search of what changes.
constexpr double kSecondsLookedFor = 0.3;

TrackingPolicy quickPolicy(const TrackerOptions& options) {
    if (options.scanInterval < 1 || options.bridgedFrames < 0 || options.rememberedFrames < options.bridgedFrames) {
        fail<UsageError>(
            "a tracker must scan at an interval of 1 or more, and remember a face for as long as it bridges");
    }
    const double scanSeconds = options.scanInterval / kUsualFrameRate;
    const double wholeFrameSeconds = options.scanInterval == 1 ? 0 : std::max(scanSeconds, kSecondsBetweenWholeFrames);
    return {.levels = {},
            .intervals = {.wholeFrame = wholeFrameSeconds, .changes = scanSeconds},
            .secondsRemembered = (options.rememberedFrames + 1.0) / kUsualFrameRate};
}

/// A cascade's scores have no scale, so without networks no face is clear, and none is taken for a part of another.
ScoreLevels levelsOf(const Method& method) {
    const double sure = method.threshold;
    if (!method.verifier) return {.sure = sure, .clear = std::numeric_limits<double>::infinity(), .unmistakable = sure};
    return {.sure = sure, .clear = sure + kClearAbove, .unmistakable = sure + kUnmistakableAbove};
}

Face shiftedFace(Face face, Shift shift) {
    if (face.landmarks) {
        for (FacePoint& point : *face.landmarks) point = {point.x + shift.real(), point.y + shift.imag()};
    }
    return withBox(face, shifted(face, shift));
}

}  // namespace

QuickTracking::QuickTracking(const TrackerOptions& options)
    : tracker_(quickPolicy(options)), secondsBridged_(options.bridgedFrames / kUsualFrameRate) {}

QuickTracking::Wanted QuickTracking::look(GreyView pixels, double time, const Method& method) {
    TrackingPolicy policy = tracker_.policy();
    policy.levels = levelsOf(method);
    tracker_.setPolicy(policy);

    frame_->borrow(pixels, clock_.timeOf(time));
    plan_ = tracker_.look(*frame_);
    for (const FaceTrack& track : tracker_.ended()) shown_.erase(track.serial);
    Wanted wanted{.regions = plan_.regions, .threshold = method.threshold - (method.verifier ? kWeakBelow : 0)};
    if (!plan_.isWholeFrame) wanted.widestFace = plan_.widestNewFace;
    for (const FaceTrack& track : tracker_.tracks()) {
        const bool mayHaveMoved = !track.isStill && track.secondsUnseen < kSecondsLookedFor;
        if (!track.isOutside && (mayHaveMoved || plan_.isWholeFrame))
            wanted.known.push_back({track.box(), track.lastDetection.score, track.lastDetection.angle});
    }
    return wanted;
}

std::vector<Face> QuickTracking::update(std::vector<Face> found) {
    tracker_.update(*frame_, plan_.withUnchanged(std::move(found)));
    for (const FaceTrack& track : tracker_.ended()) shown_.erase(track.serial);

    std::vector<Face> faces;
    for (const FaceTrack& track : tracker_.tracks()) {
        if (const std::optional<Face> face = reportOf(track)) faces.emplace_back(*face).id = track.id;
    }
    std::ranges::sort(faces, {}, &Face::id);
    return faces;
}

std::optional<Face> QuickTracking::reportOf(const FaceTrack& track) {
    const Face& detection = track.lastDetection;
    const auto [entry, isNew] =
        shown_.try_emplace(track.serial, Shown{.steady = SteadyFace(detection), .boxWhenSure = {}});
    Shown& shown = entry->second;
    const bool isSure = track.isSeen() && detection.score > tracker_.policy().levels.sure;
    if (isSure) {
        if (!isNew) shown.steady.add(detection);
        shown.wasFoundAgain = !isNew;
        shown.boxWhenSure = track.box();
    }
    if (track.id == 0) return std::nullopt;
    if (isSure) return shown.steady.face();

    // A face that was found only once has no gap to bridge.
    if (!shown.wasFoundAgain || frame_->time - track.lastSure > secondsBridged_ + kTimeTolerance) return std::nullopt;
    Face predicted = shiftedFace(shown.steady.face(), centreOf(track.box()) - centreOf(shown.boxWhenSure));
    predicted.predicted = true;
    return predicted;
}

void QuickTracking::forgetFaces() {
    tracker_.forgetFaces();
    shown_.clear();
}

}  // namespace rankface::tracking
