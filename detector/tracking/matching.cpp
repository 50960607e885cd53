// The gain of a pairing is a log-likelihood ratio: how much likelier the detection is as that track's face than as a
// new one. Place, size and appearance each add a term. Real heads jerk, so the errors of place and size are taken to
// have the heavy tails of Student's t distribution.

#include "detector/tracking/matching.hpp"

#include "detector/tracking/assignment.hpp"

namespace rankface::tracking {
namespace {

constexpr double kDegreesOfFreedom = 4;

// What a pairing starts with. Weak detections are common, so one near a track says less.
constexpr double kPriorIfSure = 3.5;
constexpr double kPriorIfWeak = 1;
/// People come in at the edges, so a face that turns up elsewhere is likelier one that was lost.
constexpr double kPriorAwayFromEdges = 1.2;
/// A track that has long had only weak detections may have slipped on to an ear. It goes on there only for want of
/// better.
constexpr double kShareIfSlipped = 0.2;
constexpr double kCostOfBeingLost = 1;
constexpr double kCostOfASecondLost = 0.5;

// Standard deviations, in face widths or in the logarithm of the width.
constexpr double kDetectionDeviation = 0.12;
constexpr double kMostDeviation = 1.2;
/// The face may come round the other side of a head that has turned away.
constexpr double kDeviationOnAHead = 0.45;
constexpr double kDriftOfASecond = 0.5;
constexpr double kSecondsToTurnAHead = 0.3;
constexpr double kSizeDeviation = 0.12;
constexpr double kSizeDeviationIfWeak = 0.25;
constexpr double kSizeDeviationOfASecond = 0.15;

// A similarity counts for a pairing above its neutral level, and against it below.
constexpr double kNeutralCorrelation = 0.45;
constexpr double kWeightOfCorrelation = 3;
constexpr double kNeutralSimilarity = 0.55;
constexpr double kWeightOfSimilarity = 12;
/// A face that correlates so well with what it was a frame ago needs no embedding.
constexpr double kContinuousCorrelation = 0.6;
constexpr double kContinuousIou = 0.4;
/// Appearance cannot add more than this, so a pairing whose place is worse needs no look at it.
constexpr double kMostGainOfAppearance = 4;

/// Up to a constant. `squaredError` is in standard deviations.
double logStudent(double squaredError, int dimensions) {
    return -(kDegreesOfFreedom + dimensions) / 2 * std::log1p(squaredError / kDegreesOfFreedom);
}

double gainOfPlace(Shift expected, double deviation, const Face& face, double width) {
    const double squaredError = std::norm((centreOf(face) - expected) / (width * deviation));
    return logStudent(squaredError, 2) - 2 * std::log(deviation);
}

double gainOfGeometry(const FaceTrack& track, const Face& face, bool isSure, const VideoFrame& frame) {
    const double time = frame.time;
    // A box that has only followed the picture's motion may have shrunk on to a part of the head.
    const double width = track.isSeen() ? track.box().w : std::max(track.box().w, track.lastDetection.w);
    const double secondsLost = track.isSeen() ? 0 : time - track.lastSeen;

    const double filterDeviation = std::hypot(std::sqrt(track.filter.variance()), kDetectionDeviation);
    double place = gainOfPlace(track.filter.centre(), std::min(filterDeviation, kMostDeviation), face, width);
    if (track.isOutside) {
        place = gainOfPlace(centreOf(track.lastDetection), kDeviationOnAHead, face, width);
    } else if (!track.follower.isAdrift()) {
        // Weak detections may have been its hair or an ear, so the face may then be as far off as that of a lost head.
        const double secondsUnsure = isSure ? time - frame.sincePrevious.seconds - track.lastSure : 0;
        const double turn = std::min(1.0, std::max(secondsLost, secondsUnsure) / kSecondsToTurnAHead);
        const double deviation = std::lerp(1.5 * kDetectionDeviation, kDeviationOnAHead, turn);
        const Shift centre = centreOf(towardsHead(track.box(), turn * track.follower.toHead()));
        // The picture's motion is only followed, so its errors add up while the face is not found.
        const double drifted = std::min(std::hypot(deviation, kDriftOfASecond * secondsLost), kMostDeviation);
        place =
            std::max({place, gainOfPlace(centre, deviation, face, width), gainOfPlace(centre, drifted, face, width)});
    }
    const double sizeDeviation =
        (isSure ? kSizeDeviation : kSizeDeviationIfWeak) + kSizeDeviationOfASecond * (time - track.lastSeen);
    const double sizeError =
        std::min(std::abs(std::log(face.w / track.box().w)), std::abs(std::log(face.w / track.lastDetection.w)));
    const double size = logStudent(std::pow(sizeError / sizeDeviation, 2), 1);

    const double costOfLoss = track.isSeen() ? 0 : kCostOfBeingLost + kCostOfASecondLost * secondsLost;
    double prior = isSure ? kPriorIfSure : kPriorIfWeak;
    if (isSure && !isAtTheEdge(face, frame.size)) prior += kPriorAwayFromEdges;
    return prior + place + size - costOfLoss;
}

/// Whether the detection plainly is what the track showed a frame ago.
bool isContinuation(const FaceTrack& track, Detection& detection) {
    if (!track.isSeen() || iou(track.box(), detection.face) < kContinuousIou) return false;
    return track.follower.memory().correlation(detection.patch()) > kContinuousCorrelation ||
           track.appearance.correlation(detection.patch()) > kContinuousCorrelation;
}

/// Nothing if the face is surely someone else's.
std::optional<double> gainOfAppearance(const FaceTrack& track, Detection& detection, bool needsEmbedding) {
    const double correlation = track.appearance.correlation(detection.patch());
    // A head that has been out of sight may have any pose, so a low correlation then says little.
    const double gain =
        kWeightOfCorrelation * std::max(correlation - kNeutralCorrelation, track.isSeen() ? -0.4 : -0.1);
    const Gallery& gallery = track.identity.gallery();
    if (!needsEmbedding || gallery.empty() || detection.quality() == 0) return gain;

    const double similarity = gallery.similarity(detection.embedding());
    const double quality = std::min(detection.quality(), gallery.quality());
    if (similarity < similarityOfAStranger(quality)) return std::nullopt;
    return gain + kWeightOfSimilarity * quality * (similarity - kNeutralSimilarity);
}

/// A quick test that spares a crowd most of the arithmetic.
bool isOutOfReach(const FaceTrack& track, const Face& face) {
    constexpr double kFarthestInWidths = 6;
    const double squaredDistance =
        std::min(std::norm(centreOf(face) - track.filter.centre()), std::norm(centreOf(face) - centreOf(track.box())));
    return squaredDistance > std::pow(kFarthestInWidths * track.box().w, 2);
}

double gainOf(const FaceTrack& track, Detection& detection, bool needsEmbedding, double sureScore) {
    const Face& face = detection.face;
    if (face.id != track.givenId || isOutOfReach(track, face)) return 0;
    const double geometry = gainOfGeometry(track, face, face.score > sureScore, detection.frame);
    if (geometry < -kMostGainOfAppearance) return 0;
    const std::optional<double> appearance = gainOfAppearance(track, detection, needsEmbedding);
    if (!appearance) return 0;
    const bool mayHaveSlipped = face.score <= sureScore && detection.frame.time - track.lastSure > kSecondsToTurnAHead;
    return (geometry + *appearance) * (mayHaveSlipped ? kShareIfSlipped : 1);
}

}  // namespace

std::vector<std::optional<int>> matchDetections(const std::vector<FaceTrack>& tracks,
                                                std::vector<Detection>& detections, double sureScore) {
    std::vector<std::optional<int>> detectionOf(tracks.size());
    std::vector<bool> claimed(detections.size());
    std::vector<bool> needsEmbedding;
    needsEmbedding.reserve(detections.size());
    for (Detection& detection : detections) {
        const auto continues = [&](const FaceTrack& track) { return isContinuation(track, detection); };
        needsEmbedding.push_back(std::ranges::none_of(tracks, continues));
    }
    for (const bool tentative : {false, true}) {
        std::vector<Pairing> pairings;
        for (int track = 0; track < countOf(tracks); ++track) {
            if ((tracks[track].state == FaceTrack::State::tentative) != tentative) continue;
            for (int detection = 0; detection < countOf(detections); ++detection) {
                if (claimed[detection]) continue;
                const double gain = gainOf(tracks[track], detections[detection], needsEmbedding[detection], sureScore);
                if (gain > 0) pairings.push_back({track, detection, gain});
            }
        }
        const std::vector<std::optional<int>> assigned = bestAssignment(countOf(tracks), countOf(detections), pairings);
        for (std::size_t track = 0; track < tracks.size(); ++track) {
            if (const std::optional<int> detection = assigned[track]) {
                detectionOf[track] = detection;
                claimed[*detection] = true;
            }
        }
    }
    return detectionOf;
}

}  // namespace rankface::tracking
