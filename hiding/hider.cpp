#include "rankface/hider.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"
#include "hiding/fingerprint.hpp"
#include "hiding/motion.hpp"

namespace rankface {
namespace {

// How far the scores for hiding lie below the threshold of detection.
constexpr double kSureBelowThreshold = 1.7;
constexpr double kWeakBelowSure = 1.5;

/// Turned faces are rare, and each further angle brings as many false ones as the first. So they must score more.
constexpr double kTurnedHandicap = 1.5;
/// A picture counts as lying on its side or upside down when the scores of its faces at one angle exceed `sure` by this
/// much in sum. Those faces then need no higher score.
constexpr double kEvidenceOfLying = 3;
constexpr std::array kLyingAngles{90.0, 180.0, -90.0};
constexpr double kHalfAQuarterTurn = 45;

/// Each turned angle is searched once in so many frames, or once a second if that is sooner.
constexpr double kMostFramesInARound = 28;
constexpr int kFramesLookedFor = 8;  ///< For a turned face that has been lost.

constexpr double kSameHeadIou = 0.3;
constexpr double kSameHeadContainment = 0.7;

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
        main_ = methodWith(model, given, given.preset, thresholds.weak);
        glance_ = methodWith(model, given, std::min(given.preset, Preset::balanced), thresholds.weak);
        if (!given.raw) numbering_ = methodWith(model, given, options.numberedAs, given.threshold);
        if (!options.turnedFaces || !main_->verifier) return;
        turnedAngles_ = DetectorOptions::allAngles();
        std::erase_if(turnedAngles_, [&](double angle) { return std::ranges::count(angles_, angle) > 0; });
    }

    std::vector<Face> facesInPhoto(const Picture& picture) {
        const std::unique_ptr<PreparedFrame> prepared = search.prepare(picture);
        std::vector<Face> faces = search.find(*prepared, {main_, angles_});
        if (!turnedAngles_.empty()) addTurned(faces, searchAgain(*prepared, main_, turnedAngles_));
        addPreprocessed(picture, faces);
        return numbered(*prepared, std::move(faces), thresholds.sure);
    }

    void startVideo(double frameRate) { video_ = {.framesInARound = std::clamp(frameRate, 1.0, kMostFramesInARound)}; }

    std::vector<Face> facesInFrame(const Picture& frame) {
        const bool first = std::exchange(video_.first, false);
        const bool cut = video_.cuts.isCut(frame.grey()) || video_.size != frame.size();
        video_.size = frame.size();
        const std::unique_ptr<PreparedFrame> prepared = search.prepare(frame);
        std::vector<Face> faces = search.find(*prepared, {main_, angles_});
        if (!turnedAngles_.empty()) followTurned(*prepared, first || cut, faces);
        addPreprocessed(frame, faces);
        return first ? numbered(*prepared, std::move(faces), thresholds.clear) : faces;
    }

    const HidingThresholds thresholds;
    Search search;  ///< Of the picture as it is, since that is what the masks are painted on.

private:
    struct Video {
        double framesInARound = kMostFramesInARound;
        bool first = true;
        CutDetector cuts{};
        Size size{};
        double anglesDue = 0;  ///< Grows with each frame. Each whole number that it passes has the next angle searched.
        std::optional<double> lying{};
        std::vector<std::pair<Face, int>> turned{};  ///< Each with the frames since it was last found.
    };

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
        const std::optional<RgbaImage> processed =
            more.empty() ? std::nullopt : preprocessedSearch_->preprocessed(*prepared);
        if (!processed) return;
        hiding::KeptFrame before;
        hiding::KeptFrame after;
        before.assign(picture.grey(), 0);
        after.assign(toGrey(*processed), 0);
        for (const Face& face : more) {
            const hiding::Appearance original(before, face);
            const double correlation = original.correlation({after, prepared->inFrame(face)});
            if (std::abs(correlation) < kLeastCorrelationInPlace) continue;
            std::erase_if(faces, [&](const Face& known) { return iou(known, face) > kSameHeadIou; });
            faces.push_back(face);
        }
        std::ranges::stable_sort(faces, std::greater(), &Face::score);
    }

    /// Adds the turned faces that are not upright ones seen again. Returns the angle at which the picture lies, if any.
    std::optional<double> addTurned(std::vector<Face>& faces, std::vector<Face> turned) const {
        const auto evidenceAt = [&](const std::vector<Face>& some, double degrees, double least) {
            double sum = 0;
            for (const Face& face : some) sum += isNear(face, degrees) ? std::max(0.0, face.score - least) : 0;
            return sum;
        };
        std::optional<double> lying;
        double most = std::max(kEvidenceOfLying, evidenceAt(faces, 0, thresholds.sure));
        for (const double degrees : kLyingAngles) {
            const double evidence = evidenceAt(turned, degrees, thresholds.sure + kTurnedHandicap);
            if (evidence > most) {
                lying = degrees;
                most = evidence;
            }
        }
        for (Face& face : turned) {
            const bool liesAsThePictureDoes = lying && isNear(face, *lying);
            if (!liesAsThePictureDoes) face.score -= kTurnedHandicap;
        }
        std::ranges::stable_sort(turned, std::greater(), &Face::score);
        for (Face& face : turned) {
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
        return lying;
    }

    /// Searches the angles that are due with a quicker preset. Its finds are then checked like the turned faces of the
    /// last frame.
    void followTurned(PreparedFrame& frame, bool newShot, std::vector<Face>& faces) {
        if (newShot) video_.turned.clear();
        const auto before = static_cast<std::size_t>(video_.anglesDue);
        video_.anglesDue += countOf(turnedAngles_) / (newShot ? 1 : video_.framesInARound);
        std::vector<double> due;
        for (std::size_t turn = before; turn < static_cast<std::size_t>(video_.anglesDue); ++turn)
            due.push_back(turnedAngles_[turn % turnedAngles_.size()]);
        if (video_.lying) std::erase(due, *video_.lying);

        Search::Request request{.method = main_};
        if (video_.lying) request.angles = {*video_.lying};
        for (const auto& [face, missed] : video_.turned) request.known.push_back(face);
        for (const Face& face : searchAgain(frame, glance_, due)) {
            const auto isSame = [&](const Face& other) { return other.score >= face.score && isSameHead(other, face); };
            if (std::ranges::none_of(faces, isSame) && std::ranges::none_of(request.known, isSame))
                request.known.push_back(face);
        }
        if (request.angles.empty() && request.known.empty()) return;

        const std::vector<Face> upright = faces;
        video_.lying = addTurned(faces, search.find(frame, request));
        std::erase_if(video_.turned, [&](std::pair<Face, int>& lost) {
            const auto isIt = [&](const Face& face) { return isSameHead(face, lost.first); };
            return ++lost.second > kFramesLookedFor || std::ranges::any_of(faces, isIt);
        });
        for (const Face& face : faces) {
            const bool isSearchedFor = std::ranges::count(upright, face) > 0 ||
                                       (video_.lying && isNear(face, *video_.lying) && !request.angles.empty());
            if (!isSearchedFor) video_.turned.emplace_back(face, 0);
        }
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
    std::vector<double> turnedAngles_;
    MethodPtr main_;
    MethodPtr glance_;
    MethodPtr numbering_;
    Video video_;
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
    state_->startVideo(frameRate);
    return VideoAnalysis({.frameRate = frameRate, .sureScore = thresholds().sure, .clearScore = thresholds().clear},
                         std::move(earlier));
}

void Hider::add(const Picture& frame, VideoAnalysis& analysis) {
    analysis.add(frame.grey(), frame.time, state_->facesInFrame(frame));
}

void Hider::add(GreyView frame, double time, VideoAnalysis& analysis) {
    analysis.add(frame, time, state_->facesInFrame(Picture(frame)));
}

HidingThresholds Hider::thresholds() const {
    return state_->thresholds;
}

}  // namespace rankface
