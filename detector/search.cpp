#include "detector/search.hpp"

#include "base/stopwatch.hpp"
#include "detector/cascade/gl/gl_backend.hpp"
#include "detector/cascade/reference/reference.hpp"
#include "detector/cascade/simd/cpu_backend.hpp"
#include "detector/geometry.hpp"
#include "detector/grouping.hpp"

namespace rankface {
namespace {

constexpr double kSizeTolerance = 1.001;  // Scales are rounded to fixed point.
/// Of two proposals that overlap by more than this, only the better one goes on to the networks.
constexpr double kProposalOverlap = 0.38;

// Around a known face: the region, in face boxes; the change of size; how far it may have moved and be the same.
constexpr double kNearRegion = 2;
constexpr double kNearGrowth = 1.3;
constexpr double kNearOverlap = 0.15;
constexpr double kUnmovedOverlap = 0.5;

/// The proposers know a face by the head around it, which a close crop lacks. So a face that fills the frame is
/// always proposed.
void appendCloseUps(Size frame, const SearchArea& area, std::vector<Candidate>& candidates) {
    for (const double share : {0.95, 0.75}) {
        const double side = share * std::min(frame.width, frame.height);
        if (side >= area.smallest && side <= area.largest)
            candidates.push_back({Box::around(frame.width / 2.0, frame.height / 2.0, side, side), 0, area.degrees});
    }
}

std::unique_ptr<Backend> backendFor(const Classifier& cascade, BackendKind kind, std::shared_ptr<gpu::Device> device,
                                    ThreadPool& pool) {
    if (device) return std::make_unique<gl::GlBackend>(Cascade(cascade), std::move(device));
    if (kind == BackendKind::reference) return reference::makeBackend(Cascade(cascade));
    return simd::makeBackend(Cascade(cascade), pool);
}

}  // namespace

Search::Search(const Model& model, DetectorOptions options, std::shared_ptr<gpu::Device> device)
    : scope(scopeOf(options)),
      options_(std::move(options)),
      verifier_(verifierToUse(model, options_)),
      effort_(verifier_ ? &verifier_->effort(options_.preset) : nullptr),
      cascade_(cascadeToRun(model, options_)),
      threshold_(options_.threshold.value_or(defaultThreshold(model, options_))),
      pool_(options_.threads),
      backend_(backendFor(cascade_, options_.backend, std::move(device), pool_)) {
    if (!verifier_) return;
    const bool vectorised = options_.backend != BackendKind::reference;
    examiner_.emplace(*verifier_, options_.preset, vectorised, pool_);
    if (effort_->proposer && verifier_->proposer)
        proposer_.emplace(*verifier_->proposer, *effort_->proposer, vectorised, pool_);
}

Frame& Search::toned(Frame& frame) {
    if (!verifier_ || verifier_->toneCurve.lines.empty() || &frame == &toned_) return frame;
    if (std::exchange(tonedFrom_, frame.serial()) != frame.serial()) {
        const ScopedTime timed(times, &StepTimes::pyramid);
        verifier_->toneCurve.apply(frame.octaves().at(0), tonedPixels_);
        toned_.reset(tonedPixels_);
    }
    return toned_;
}

SearchArea Search::areaOf(Size frame, double degrees) const {
    return {.region = regionsOf(scope, frame).front(),
            .smallest = scope.minSize.value_or(std::min(usualSmallest(), scope.maxSize.value_or(usualSmallest()))),
            .largest = scope.maxSize.value_or(std::numeric_limits<double>::infinity()),
            .degrees = normalAngle(degrees)};
}

ScanRequest Search::requestFor(const SearchArea& area) const {
    ScanRequest request{.region = area.region,
                        .firstScale = area.smallest / boxWidth(),
                        .lastScale = (options_.raw ? area.smallest : area.largest) / boxWidth(),
                        .levelsPerOctave = cascade_.levelsPerOctave,
                        .degrees = area.degrees,
                        .padded = !options_.raw};
    if (effort_ == nullptr || !effort_->cascade) return request;
    // The levels are those of the preset whatever sizes are asked for, so that a wider range only adds levels.
    const double levels = cascade_.levelsPerOctave;
    const double first = std::floor(std::log2(area.smallest * kSizeTolerance / effort_->smallestFace) * levels);
    request.firstScale = effort_->smallestFace * std::exp2(first / levels) / boxWidth();
    request.lastScale *= std::exp2(0.5 / levels);
    request.leniency = effort_->cascade->leniency;
    return request;
}

std::vector<Candidate> Search::propose(Frame& frame, const SearchArea& area) {
    std::vector<Candidate> candidates;
    if (effort_ == nullptr || effort_->cascade) {
        const ScanPlan plan = planScan(requestFor(area), cascade_.window);
        appendCandidates(backend_->scan(frame, plan, times), plan, cascade_, candidates);
    }
    if (verifier_) {
        const ScopedTime timed(times, &StepTimes::grouping);
        candidates = thinOut(std::move(candidates), kProposalOverlap);
    }
    if (proposer_) {
        const ScopedTime timed(times, &StepTimes::verifier);
        const std::vector<Candidate> more = thinOut(proposer_->propose(frame.octaves(), area), kProposalOverlap);
        candidates.insert(candidates.end(), more.begin(), more.end());
    }
    // The corners of a turned search lie outside the region.
    if (area.degrees != 0)
        std::erase_if(candidates, [&](const Candidate& box) { return !holdsCentre(toBox(area.region), box); });
    return candidates;
}

std::vector<Candidate> Search::examine(Frame& frame, std::vector<Candidate> candidates) {
    if (!examiner_ || candidates.empty()) return candidates;
    const ScopedTime timed(times, &StepTimes::verifier);
    return examiner_->examine(frame.octaves(), std::move(candidates));
}

bool Search::wanted(const Candidate& face, Size frame) const {
    return face.score > threshold_ && face.w * kSizeTolerance >= scope.minSize.value_or(0) &&
           face.w <= scope.maxSize.value_or(kMaxSide) * kSizeTolerance &&
           std::ranges::any_of(regionsOf(scope, frame),
                               [&](const Rect& region) { return holdsCentre(toBox(region), face); });
}

std::vector<Face> Search::decide(Frame& frame, std::vector<Candidate> candidates) {
    std::vector<Face> faces;
    {
        const ScopedTime timed(times, &StepTimes::grouping);
        if (!options_.raw) candidates = groupWindows(std::move(candidates));
        for (const Candidate& candidate : candidates) {
            if (wanted(candidate, frame.size())) faces.push_back(candidate.asFace());
        }
    }
    addLandmarks(frame, faces);
    return faces;
}

void Search::addLandmarks(Frame& frame, std::vector<Face>& faces) {
    if (!examiner_ || faces.empty()) return;
    Frame& seen = toned(frame);
    const ScopedTime timed(times, &StepTimes::verifier);
    examiner_->addLandmarks(seen.octaves(), faces);
}

std::vector<Face> Search::everywhere(Frame& frame) {
    Frame& seen = toned(frame);
    // Each angle is examined on its own, so that no candidate of one can push aside a better one of another.
    std::vector<Candidate> all;
    for (const double degrees : options_.angles) {
        SearchArea area = areaOf(seen.size(), degrees);
        std::vector<Candidate> candidates;
        for (const Rect& region : regionsOf(scope, seen.size())) {
            area.region = region;
            std::ranges::copy(propose(seen, area), std::back_inserter(candidates));
        }
        if (verifier_) appendCloseUps(seen.size(), area, candidates);
        const std::vector<Candidate> found = examine(seen, std::move(candidates));
        all.insert(all.end(), found.begin(), found.end());
    }
    return decide(seen, std::move(all));
}

std::optional<Face> Search::near(Frame& frame, const Face& known) {
    Frame& seen = toned(frame);
    if (examiner_) {
        // Where it is expected is the best candidate there can be, and usually the only one needed.
        const std::vector<Face> same = decide(seen, examine(seen, {Candidate::of(known)}));
        if (!same.empty() && overlap(same.front(), known) > kUnmovedOverlap) return same.front();
    }
    const auto turnFrom = [&](double degrees) { return std::abs(normalAngle(degrees - known.angle)); };
    SearchArea around =
        areaOf(seen.size(), *std::min_element(options_.angles.begin(), options_.angles.end(),
                                              [&](double a, double b) { return turnFrom(a) < turnFrom(b); }));
    around.region = clipped(enclosingRect(scaled(known, kNearRegion)), seen.size());
    around.smallest = std::max(around.smallest, known.w / kNearGrowth);
    around.largest = std::min(around.largest, std::max(around.smallest, known.w * kNearGrowth));

    const std::vector<Face> faces = decide(seen, examine(seen, propose(seen, around)));
    const auto closest = std::max_element(faces.begin(), faces.end(), [&](const Face& a, const Face& b) {
        return overlap(a, known) < overlap(b, known);
    });
    if (closest == faces.end() || overlap(*closest, known) < kNearOverlap) return std::nullopt;
    return *closest;
}

}  // namespace rankface
