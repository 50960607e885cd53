#include "detector/tracking/face_tracker.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface {
namespace {

constexpr double kSameTrackIou = 0.15;
constexpr double kSameFaceIouInFrame = 0.45;
constexpr int kMostFramesPredicted = 4;

// The steady box takes this share of each sighting while the face is still, and all of it once it lags by
// `kLagForNoSmoothing` face widths.
constexpr double kStillShare = 0.08;
constexpr double kLagForNoSmoothing = 0.13;
constexpr double kLandmarkLagForNoSmoothing = 0.04;
constexpr double kLagShare = 0.4;

/// `behind` is the lag, as a share of that at which smoothing ends.
double shareOfSighting(double behind) {
    return std::min(1.0, kStillShare + behind * behind);
}

}  // namespace

Face FaceTracker::TrackedFace::expected() const {
    Face face = seen;
    face.x += driftX * std::min(missed + 1, kMostFramesPredicted);
    face.y += driftY * std::min(missed + 1, kMostFramesPredicted);
    return face;
}

Landmarks FaceTracker::TrackedFace::steadied(Landmarks shown, const Landmarks& found, double faceWidth) {
    double behind = 0;
    for (std::size_t index = 0; index < found.size(); ++index) {
        FacePoint& gap = landmarkLags[index];
        gap = {std::lerp(gap.x, found[index].x - shown[index].x, kLagShare),
               std::lerp(gap.y, found[index].y - shown[index].y, kLagShare)};
        behind += std::hypot(gap.x, gap.y) / faceWidth / kLandmarkLagForNoSmoothing / countOf(found);
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        shown[index] = {std::lerp(shown[index].x, found[index].x, shareOfSighting(behind)),
                        std::lerp(shown[index].y, found[index].y, shareOfSighting(behind))};
    }
    return shown;
}

void FaceTracker::TrackedFace::follow(const Face& sighting) {
    driftX = std::lerp(driftX, (sighting.centreX() - seen.centreX()) / (missed + 1), 0.4);
    driftY = std::lerp(driftY, (sighting.centreY() - seen.centreY()) / (missed + 1), 0.4);
    lag = {std::lerp(lag.x, sighting.centreX() - steady.centreX(), kLagShare),
           std::lerp(lag.y, sighting.centreY() - steady.centreY(), kLagShare),
           std::lerp(lag.w, sighting.w - steady.w, kLagShare), 0};
    const double behind = std::hypot(lag.x, lag.y, lag.w / 2) / sighting.w / kLagForNoSmoothing;
    const std::optional<Landmarks> shown = steady.landmarks;
    steady = between(steady, sighting, shareOfSighting(behind));
    if (shown && sighting.landmarks) steady.landmarks = steadied(*shown, *sighting.landmarks, sighting.w);
    seen = sighting;
    missed = 0;
    followed = true;
}

FaceTracker::FaceTracker(const TrackerOptions& options) : options_(options) {
    if (options.scanInterval < 1 || options.bridgedFrames < 0 || options.rememberedFrames < options.bridgedFrames) {
        fail<UsageError>(
            "a tracker must scan at an interval of 1 or more, and remember a face for as long as it bridges");
    }
}

void FaceTracker::reset() {
    tracks_.clear();
    starting_ = true;
    framesToScan_ = 0;
}

std::vector<std::optional<Face>> FaceTracker::assign(std::vector<Face>& faces) const {
    struct Match {
        double iou;
        int track;
        int face;
    };
    std::vector<Match> matches;
    for (int track = 0; track < countOf(tracks_); ++track) {
        const Face expected = tracks_[track].expected();
        for (int face = 0; face < countOf(faces); ++face) {
            if (const double shared = iou(expected, faces[face]); shared > kSameTrackIou)
                matches.push_back({shared, track, face});
        }
    }
    std::stable_sort(matches.begin(), matches.end(), [](const Match& a, const Match& b) { return a.iou > b.iou; });
    std::vector<std::optional<Face>> sightings(tracks_.size());
    std::vector<std::optional<Face>> unclaimed(faces.begin(), faces.end());
    for (const Match& match : matches) {
        if (!sightings[match.track]) std::swap(sightings[match.track], unclaimed[match.face]);
    }
    faces.clear();
    for (const std::optional<Face>& face : unclaimed) {
        if (face) faces.push_back(*face);
    }
    return sightings;
}

void FaceTracker::searchNearby(const Plan& plan, const Answers& facesOf,
                               std::vector<std::optional<Face>>& sightings) const {
    std::vector<Face> found;
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        if (sightings[index]) continue;
        std::optional<Face> face = plan.near[index].find(facesOf);
        const auto isSame = [&](const std::optional<Face>& other) {
            return other && iou(*other, *face) > kSameFaceIouInFrame;
        };
        if (!face || std::any_of(sightings.begin(), sightings.end(), isSame) ||
            std::any_of(found.begin(), found.end(), isSame))
            continue;
        found.push_back(*face);
    }
    // A search may have slipped on to a neighbour, so the faces go to the tracks that they fit best.
    const std::vector<std::optional<Face>> assigned = assign(found);
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        if (!sightings[index]) sightings[index] = assigned[index];
    }
}

FaceTracker::Plan FaceTracker::plan(Job job, std::span<const double> angles, GreyView thumbnail) const {
    Plan plan{std::move(job), cuts_};
    plan.startsAnew = plan.cuts.isCut(thumbnail) || plan.job.frame != frameSize_;
    if (plan.startsAnew || framesToScan_ <= 0) plan.wholeFrame = plan.job.addWholeFrame(angles);
    if (plan.startsAnew) return plan;
    for (const TrackedFace& track : tracks_) plan.near.push_back(plan.job.addNear(track.expected(), angles));
    return plan;
}

std::vector<Face> FaceTracker::commit(const Plan& plan, const Answers& facesOf) {
    std::vector<Face> newcomers = plan.wholeFrame ? facesOf(*plan.wholeFrame) : std::vector<Face>();
    std::vector<std::optional<Face>> sightings;
    if (plan.startsAnew) {
        reset();
    } else {
        sightings = assign(newcomers);
        searchNearby(plan, facesOf, sightings);
    }
    cuts_ = plan.cuts;
    frameSize_ = plan.job.frame;
    framesToScan_ = plan.wholeFrame ? options_.scanInterval - 1 : framesToScan_ - 1;

    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        TrackedFace& track = tracks_[index];
        if (const std::optional<Face>& sighting = sightings[index]) {
            track.follow(*sighting);
            if (!track.id) track.id = ++lastId_;
        } else if (++track.missed == 1 && track.id) {
            framesToScan_ = 0;  // The face may have jumped, so the whole frame is searched next.
        }
    }
    std::erase_if(tracks_,
                  [&](const TrackedFace& track) { return track.missed > (track.id ? options_.rememberedFrames : 0); });
    for (const Face& face : newcomers)
        tracks_.push_back({face, face, starting_ ? std::optional(++lastId_) : std::nullopt});
    starting_ = false;

    std::vector<Face> faces;
    for (const TrackedFace& track : tracks_) {
        // A face that was seen only once has no gap to bridge.
        if (track.id && track.missed <= (track.followed ? options_.bridgedFrames : 0))
            faces.emplace_back(track.steady).id = *track.id;
    }
    return faces;
}

}  // namespace rankface
