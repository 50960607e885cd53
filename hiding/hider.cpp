#include "rankface/hider.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"
#include "hiding/analysis_state.hpp"
#include "hiding/benefit_of_doubt.hpp"
#include "hiding/fingerprint.hpp"

namespace rankface {
namespace {

// How far the scores for hiding lie below the threshold of detection.
constexpr double kSureBelowThreshold = 1.7;
constexpr double kWeakBelowSure = 1.5;

/// Rotated faces are rare, and each further angle brings as many false ones as the first. So they must score more.
constexpr double kRotatedHandicap = 1.5;
/// A picture counts as lying on its side or upside down when the scores of its faces at one angle exceed `sure` by this
/// much in sum. Those faces then need no higher score.
constexpr double kEvidenceOfARotatedPicture = 3;
constexpr std::array kQuarterTurns{90.0, 180.0, -90.0};
constexpr double kHalfAQuarterTurn = 45;

/// What is new in a frame is searched at all angles at once. Besides, each angle gets a whole frame once in this time.
constexpr double kSecondsOfARound = 0.93;
/// A search at one angle finds faces that are rotated by up to so many degrees from it.
constexpr double kReachOfAnAngle = 25;
constexpr double kSecondsLookedFor = 0.27;  ///< For a rotated face that has been lost.

constexpr double kSameHeadIou = 0.3;
constexpr double kSameHeadContainment = 0.7;
constexpr double kShareOnAHead = 0.5;

/// Preprocessing has left a face where it was if the picture there correlates so well with what it was, or its
/// negative.
constexpr double kLeastCorrelationInPlace = 0.5;

PipelineOptions withoutPreprocessing(PipelineOptions options) {
    options.preprocess = {};
    return options;
}

bool isSameHead(const Face& a, const Face& b) {
    return iou(a, b) > kSameHeadIou || containment(a, b) > kSameHeadContainment;
}

bool isNear(const Face& face, double degrees) {
    return std::abs(normalAngle(face.angle - degrees)) <= kHalfAQuarterTurn;
}

MethodPtr methodWith(const Model& model, DetectorOptions options, Preset preset, std::optional<double> threshold) {
    options.preset = preset;
    options.threshold = threshold;
    return Method::of(model, options);
}

/// A false mask that is tiny or at the border spoils little, so hiding gives such faces their full score.
MethodPtr withoutShrinkage(const MethodPtr& method) {
    Method fair = *method;
    fair.shrinkage = {};
    return std::make_shared<const Method>(std::move(fair));
}

}  // namespace

HidingThresholds HidingThresholds::of(const Model& model, const DetectorOptions& options) {
    const double sure = options.threshold.value_or(defaultThreshold(model, options) - kSureBelowThreshold);
    return {sure, sure - kWeakBelowSure, options.threshold ? sure : sure + kSureBelowThreshold};
}

class Hider::State {
public:
    State(const Model& model, const HidingOptions& options)
        : thresholds(HidingThresholds::of(model, options.search.detector)),
          search(model, withoutPreprocessing(options.search)),
          angles_(options.search.detector.angles) {
        const DetectorOptions& given = options.search.detector;
        const PreprocessOptions& preprocess = options.search.preprocess;
        const bool namesPreprocessing = !preprocess.stages.empty() || !preprocess.script.empty() ||
                                        !preprocess.scriptOutput.empty() || !preprocess.uniforms.empty();
        if (namesPreprocessing) preprocessedSearch_.emplace(model, options.search);
        rotated_ = methodWith(model, given, given.preset, thresholds.weak);
        main_ = withoutShrinkage(rotated_);
        glance_ = methodWith(model, given, std::min(given.preset, Preset::balanced), thresholds.weak);
        if (!given.raw) numbering_ = methodWith(model, given, options.numberedAs, given.threshold);
        if (!options.turnedFaces || !main_->verifier) return;
        rotatedAngles_ = DetectorOptions::allAngles();
        std::erase_if(rotatedAngles_, [&](double angle) { return std::ranges::count(angles_, angle) > 0; });
    }

    std::vector<Face> facesInPhoto(const Picture& picture) {
        const std::unique_ptr<PreparedFrame> prepared = search.prepare(picture);
        std::vector<Face> faces = uprightFacesInPhoto(*prepared);
        if (!rotatedAngles_.empty()) addRotated(faces, searchAgain(*prepared, rotated_, rotatedAngles_));
        addPreprocessed(picture, faces);
        return numbered(*prepared, std::move(faces), thresholds.sure);
    }

    /// It keeps nothing from one frame to the next, so that a resumed analysis searches as an unbroken one does.
    std::vector<Face> facesInFrame(const Picture& frame, const tracking::SearchPlan& plan,
                                   const std::vector<tracking::FaceTrack>& tracks) {
        const std::unique_ptr<PreparedFrame> prepared = search.prepare(frame);
        std::vector<Face> faces = search.find(*prepared, {.method = main_, .angles = angles_, .regions = plan.regions});
        if (!rotatedAngles_.empty()) addRotated(faces, findRotated(*prepared, plan, tracks, faces));
        addPreprocessed(frame, faces);
        faces = plan.withUnchanged(std::move(faces));
        return plan.startsVideo ? numbered(*prepared, std::move(faces), thresholds.clear) : faces;
    }

    const HidingThresholds thresholds;
    Search search;  ///< Of the picture as it is, since that is what the masks are painted on.

private:
    std::vector<Face> uprightFacesInPhoto(PreparedFrame& photo) {
        if (!main_->verifier) return search.find(photo, {main_, angles_});  // A cascade's scores have another scale.
        const double least = thresholds.weak - hiding::kMostBenefitOfDoubt;
        std::vector<Face> faces = search.find(photo, {.method = main_, .angles = angles_, .threshold = least});
        hiding::giveBenefitOfDoubt(faces, photo.picture().size(), thresholds.sure);
        std::erase_if(faces, [&](const Face& face) { return face.score <= thresholds.weak; });
        return faces;
    }

    /// Searches a frame once more, in another way.
    std::vector<Face> searchAgain(PreparedFrame& frame, const MethodPtr& method, const std::vector<double>& angles) {
        if (!method || angles.empty()) return {};
        return search.find(frame, {.method = method, .angles = angles});
    }

    /// Adds the faces that preprocessing brings out. A script may also move the picture, so each must still be in
    /// place.
    void addPreprocessed(const Picture& picture, std::vector<Face>& faces) {
        if (!preprocessedSearch_) return;
        const std::unique_ptr<PreparedFrame> prepared = preprocessedSearch_->prepare(picture);
        std::vector<Face> more = preprocessedSearch_->find(*prepared, {main_, angles_});
        std::erase_if(more, [&](const Face& face) {
            return std::ranges::any_of(faces, [&](const Face& known) {
                return isSameHead(known, face) && known.score >= std::min(face.score, thresholds.clear);
            });
        });
        const PicturePtr processed = more.empty() ? nullptr : preprocessedSearch_->preprocessed(*prepared);
        if (!processed) return;
        tracking::VideoFrame before;
        tracking::VideoFrame after;
        before.borrow(picture.grey(), 0);
        after.borrow(processed->grey(), 0);
        for (const Face& face : more) {
            const tracking::Patch original(before, face);
            const double correlation = original.correlation({after, prepared->inFrame(face)});
            if (std::abs(correlation) < kLeastCorrelationInPlace) continue;
            std::erase_if(faces, [&](const Face& known) { return iou(known, face) > kSameHeadIou; });
            faces.push_back(face);
        }
        std::ranges::stable_sort(faces, std::greater(), &Face::score);
    }

    /// The quarter turn by which the whole picture is rotated, if the faces say so.
    [[nodiscard]] std::optional<double> angleOfPicture(const std::vector<Face>& upright,
                                                       const std::vector<Face>& rotated) const {
        const auto evidenceAt = [&](const std::vector<Face>& some, double degrees, double least) {
            double sum = 0;
            for (const Face& face : some) sum += isNear(face, degrees) ? std::max(0.0, face.score - least) : 0;
            return sum;
        };
        std::optional<double> pictureAngle;
        double most = std::max(kEvidenceOfARotatedPicture, evidenceAt(upright, 0, thresholds.sure));
        for (const double degrees : kQuarterTurns) {
            const double evidence = evidenceAt(rotated, degrees, thresholds.sure + kRotatedHandicap);
            if (evidence > most) {
                pictureAngle = degrees;
                most = evidence;
            }
        }
        return pictureAngle;
    }

    /// Adds the rotated faces that are not upright ones seen again.
    void addRotated(std::vector<Face>& faces, std::vector<Face> rotated) const {
        const std::optional<double> pictureAngle = angleOfPicture(faces, rotated);
        for (Face& face : rotated) {
            const bool liesAsThePictureDoes = pictureAngle && isNear(face, *pictureAngle);
            if (!liesAsThePictureDoes) face.score -= kRotatedHandicap;
        }
        std::ranges::stable_sort(rotated, std::greater(), &Face::score);
        for (Face& face : rotated) {
            face.id = 0;
            const auto isBetter = [&](const Face& other) {
                return other.score >= face.score && isSameHead(other, face);
            };
            if (face.score <= thresholds.weak || std::ranges::any_of(faces, isBetter)) continue;
            // A worse face that only lies inside this one, or around it, may be another person's.
            std::erase_if(faces, [&](const Face& other) { return iou(other, face) > kSameHeadIou; });
            faces.push_back(face);
        }
        std::ranges::stable_sort(faces, std::greater(), &Face::score);
    }

    /// The rotated angles whose turn to search the whole frame has come between two times.
    [[nodiscard]] std::vector<double> anglesDue(double after, double until) const {
        const auto turnAt = [&](double time) { return std::floor(time / kSecondsOfARound * countOf(rotatedAngles_)); };
        const double count = countOf(rotatedAngles_);
        std::vector<double> due;
        for (int index = 0; index < countOf(rotatedAngles_); ++index) {
            if (std::floor((turnAt(until) - index) / count) > std::floor((turnAt(after) - index) / count))
                due.push_back(rotatedAngles_[index]);
        }
        return due;
    }

    /// A quicker preset glances at the rotated angles. What it finds is checked as the rotated faces of the last frame
    /// are.
    std::vector<Face> findRotated(PreparedFrame& frame, const tracking::SearchPlan& plan,
                                  const std::vector<tracking::FaceTrack>& tracks, const std::vector<Face>& upright) {
        Search::Request request{.method = main_, .regions = plan.regions};
        std::vector<Face> lastFaces;
        for (const tracking::FaceTrack& track : tracks) {
            const Face& last = track.lastDetection;
            if (track.isSeen()) lastFaces.push_back(last);
            const auto reachesIt = [&](double angle) {
                return std::abs(normalAngle(last.angle - angle)) <= kReachOfAnAngle;
            };
            const bool isUnchanged = std::ranges::count(plan.unchanged, last) > 0;
            if (!isUnchanged && track.secondsUnseen < kSecondsLookedFor && std::ranges::none_of(angles_, reachesIt))
                request.known.push_back({track.box(), 0, last.angle});
        }
        std::vector<double> others = rotatedAngles_;
        std::vector<double> due = anglesDue(plan.time - plan.secondsSinceLast, plan.time);
        if (const std::optional<double> angle = angleOfPicture(lastFaces, lastFaces)) {
            request.angles = {*angle};
            std::erase(others, *angle);
            std::erase(due, *angle);
        }
        std::erase_if(others, [&](double angle) { return std::ranges::count(due, angle) > 0; });

        std::vector<Face> glimpsed = searchAgain(frame, glance_, due);
        std::ranges::copy(
            search.find(
                frame,
                {.method = glance_, .angles = others, .regions = plan.newContent, .widestFace = plan.widestNewFace}),
            std::back_inserter(glimpsed));
        for (const Face& face : glimpsed) {
            const auto isBetter = [&](const Face& other) {
                return other.score >= face.score && isSameHead(other, face);
            };
            // Seen at an angle, the neck or the hair of a plain face often looks a little like a face.
            const auto isPartOf = [&](const Face& plain) {
                return plain.score > thresholds.clear && face.score <= thresholds.clear + kRotatedHandicap &&
                       containment(tracking::headAround(plain, 0), face) > kShareOnAHead;
            };
            if (std::ranges::none_of(upright, isBetter) && std::ranges::none_of(upright, isPartOf) &&
                std::ranges::none_of(request.known, isBetter))
                request.known.push_back(face);
        }
        return search.find(frame, request);
    }

    /// Gives each face the id that plain detection gives it. Where only that finds it above `least`, its box and score
    /// count.
    std::vector<Face> numbered(PreparedFrame& frame, std::vector<Face> faces, double least) {
        int lastId = 0;
        for (Face detected : searchAgain(frame, numbering_, angles_)) {
            const auto fit = [&](const Face& face) { return face.id == 0 ? iou(face, detected) : 0; };
            auto same = std::ranges::max_element(faces, {}, fit);
            if (same == faces.end() || fit(*same) <= kSameHeadIou) same = faces.insert(faces.end(), detected);
            if (same->score <= least) *same = detected;
            same->id = ++lastId;
        }
        for (Face& face : faces) {
            if (face.id == 0) face.id = ++lastId;
        }
        std::ranges::sort(faces, {}, &Face::id);
        return faces;
    }

    std::optional<Search> preprocessedSearch_;
    std::vector<double> angles_;
    std::vector<double> rotatedAngles_;
    MethodPtr main_;
    MethodPtr rotated_;  ///< For the further angles of a photo, which would bring too many tiny false faces.
    MethodPtr glance_;
    MethodPtr numbering_;
};

Hider::Hider(const Model& model, const HidingOptions& options) : state_(std::make_unique<State>(model, options)) {}
Hider::Hider(Hider&&) noexcept = default;
Hider& Hider::operator=(Hider&&) noexcept = default;
Hider::~Hider() = default;

std::vector<Face> Hider::facesIn(const Picture& picture) {
    return state_->facesInPhoto(picture);
}

Findings Hider::analysePhoto(const Picture& picture) {
    Findings findings = rankface::analysePhoto(facesIn(picture), state_->thresholds.sure);
    findings.firstFrame = 0;
    findings.lastFrame = 0;
    findings.size = picture.size();
    findings.pixels = hiding::hashOfFrame(picture.grey(), 0);
    return findings;
}

VideoAnalysis Hider::startVideo(double frameRate, Findings earlier) {
    return VideoAnalysis({.frameRate = frameRate, .sureScore = thresholds().sure, .clearScore = thresholds().clear},
                         std::move(earlier));
}

void Hider::add(const Picture& frame, VideoAnalysis& analysis) {
    add(frame, frame.time, analysis);
}

void Hider::add(const Picture& frame, double time, VideoAnalysis& analysis) {
    const auto search = [&](const tracking::SearchPlan& plan, const std::vector<tracking::FaceTrack>& tracks) {
        return state_->facesInFrame(frame, plan, tracks);
    };
    analysis.state_->add(frame.grey(), time, search);
}

void Hider::add(GreyView frame, double time, VideoAnalysis& analysis) {
    add(Picture(frame), time, analysis);
}

HidingThresholds Hider::thresholds() const {
    return state_->thresholds;
}

}  // namespace rankface
