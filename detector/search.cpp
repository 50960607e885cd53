#include "detector/search.hpp"

#include "base/stopwatch.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/cascade/gl/gl_backend.hpp"
#include "detector/cascade/reference/reference.hpp"
#include "detector/cascade/simd/cpu_backend.hpp"
#include "detector/geometry.hpp"
#include "detector/grouping.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace {

constexpr int kMaxThreads = 1024;
constexpr double kSizeTolerance = 1.001;  // Scales are rounded to fixed point.

// Around a known face: the region, in face boxes; the change of size; how far it may have moved and be the same.
constexpr double kNearRegion = 2;
constexpr double kNearGrowth = 1.3;
constexpr double kNearOverlap = 0.15;
constexpr double kUnmovedOverlap = 0.5;

const DetectorOptions& checked(const DetectorOptions& options) {
    checkOptions(options);
    return options;
}

std::shared_ptr<const Verifier> verifierToUse(const Model& model, const DetectorOptions& options) {
    return options.verify && !options.raw ? model.verifier() : nullptr;
}

Classifier cascadeToRun(const Model& model, const Verifier* verifier, const DetectorOptions& options) {
    Classifier cascade = verifier != nullptr ? verifier->proposals : model.cascade();
    if (verifier != nullptr) {
        const Effort& effort = verifier->effort(options.preset);
        cascade.stages.resize(static_cast<std::size_t>(std::min(effort.proposalStages, countOf(cascade.stages))));
        cascade.levelsPerOctave = effort.levelsPerOctave;
    }
    cascade.stride = options.stride.value_or(cascade.stride);
    cascade.levelsPerOctave = options.levelsPerOctave.value_or(cascade.levelsPerOctave);
    cascade.precision = options.precision.value_or(cascade.precision);
    if (options.raw) cascade.faceBox = {0, 0, 1, 1};
    checkClassifier(cascade);
    return cascade;
}

}  // namespace

void checkOptions(const DetectorOptions& options) {
    if (options.threads < 0 || options.threads > kMaxThreads)
        fail<UsageError>("the number of threads must be from 1 to {}, or 0 for all cores", kMaxThreads);
    for (const auto& size : {options.minSize, options.maxSize}) {
        if (size && !(*size >= kSmallestFace && *size <= kMaxSide))
            fail<UsageError>("a face size must be from {} to {} pixels, not {}", kSmallestFace, kMaxSide, *size);
    }
    if (options.minSize && options.maxSize && *options.minSize > *options.maxSize) {
        fail<UsageError>("the smallest face size, {}, is more than the largest, {}", *options.minSize,
                         *options.maxSize);
    }
    if (options.roi && options.roi->empty())
        fail<UsageError>("the region of interest must have a positive width and height");
    if (options.angles.empty() ||
        !std::all_of(options.angles.begin(), options.angles.end(), [](double angle) { return std::isfinite(angle); })) {
        fail<UsageError>("the angles must be one or more finite numbers");
    }
    Classifier settings;
    settings.window = {kMaxWindowSide, kMaxWindowSide};
    settings.stride = options.stride.value_or(settings.stride);
    settings.levelsPerOctave = options.levelsPerOctave.value_or(settings.levelsPerOctave);
    settings.precision = options.precision.value_or(settings.precision);
    settings.threshold = options.threshold.value_or(0);
    try {
        checkScanSettings(settings);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

double defaultThreshold(const Model& model, const DetectorOptions& options) {
    const std::shared_ptr<const Verifier> verifier = verifierToUse(model, options);
    return verifier ? verifier->effort(options.preset).threshold : model.cascade().threshold;
}

std::shared_ptr<gpu::Device> openDevice(BackendKind kind) {
    if (kind == BackendKind::cpu || kind == BackendKind::reference) return nullptr;
    gpu::DeviceOptions options = gpu::DeviceOptions::fromEnvironment();
    options.allowSoftware = kind == BackendKind::gpu;
    try {
        return std::make_shared<gpu::Device>(std::move(options));
    } catch (const gpu::Unavailable&) {
        if (kind == BackendKind::gpu) throw;
        return nullptr;
    }
}

Search::Search(const Model& model, DetectorOptions options, std::shared_ptr<gpu::Device> device)
    : scope{options.minSize, options.maxSize, options.roi},
      options_(std::move(options)),
      verifier_(verifierToUse(model, options_)),
      cascade_(cascadeToRun(model, verifier_.get(), checked(options_))),
      threshold_(options_.threshold.value_or(defaultThreshold(model, options_))),
      pool_(options_.threads) {
    if (verifier_) examiner_.emplace(*verifier_, options_.preset, options_.backend != BackendKind::reference, pool_);
    if (device) {
        backend_ = std::make_unique<gl::GlBackend>(Cascade(cascade_), std::move(device));
    } else if (options_.backend == BackendKind::reference) {
        backend_ = reference::makeBackend(Cascade(cascade_));
    } else {
        backend_ = simd::makeBackend(Cascade(cascade_), pool_);
    }
}

ScanRequest Search::request(Size frame, double degrees) const {
    const Effort* effort = verifier_ ? &verifier_->effort(options_.preset) : nullptr;
    const double usualSmallest = effort != nullptr ? effort->smallestFace : boxWidth();
    ScanRequest request{
        .region = clipped(scope.roi.value_or(Rect{0, 0, frame.width, frame.height}), frame),
        .firstScale =
            scope.minSize.value_or(std::min(usualSmallest, scope.maxSize.value_or(usualSmallest))) / boxWidth(),
        .levelsPerOctave = cascade_.levelsPerOctave,
        .degrees = normalAngle(degrees),
        .padded = !options_.raw,
        .leniency = effort != nullptr ? effort->leniency : 0};
    if (scope.maxSize) request.lastScale = *scope.maxSize / boxWidth();
    if (options_.raw) request.lastScale = request.firstScale;
    return request;
}

void Search::propose(Frame& frame, const ScanRequest& request, std::vector<Candidate>& candidates) {
    const ScanPlan plan = planScan(request, cascade_.window);
    const std::ptrdiff_t before = countOf(candidates);
    appendCandidates(backend_->scan(frame, plan, times), plan, cascade_, candidates);
    if (!plan.turned) return;
    // The corners of a turned copy show nothing of the region.
    const auto outside = [&](const Candidate& face) { return !holdsCentre(toBox(request.region), face); };
    candidates.erase(std::remove_if(candidates.begin() + before, candidates.end(), outside), candidates.end());
}

bool Search::wanted(const Candidate& face, Size frame) const {
    return face.score > threshold_ && face.w * kSizeTolerance >= scope.minSize.value_or(0) &&
           face.w <= scope.maxSize.value_or(kMaxSide) * kSizeTolerance &&
           holdsCentre(toBox(request(frame, 0).region), face);
}

std::vector<Face> Search::decide(Frame& frame, std::vector<Candidate> candidates, double megapixels) {
    Stopwatch watch;
    if (examiner_ && !candidates.empty())
        candidates = examiner_->examine(frame.octaves(), std::move(candidates), megapixels);
    const double verifierTime = examiner_ ? watch.lap() : 0;
    if (!options_.raw) candidates = groupWindows(std::move(candidates));
    std::vector<Face> faces;
    for (const Candidate& candidate : candidates) {
        if (wanted(candidate, frame.size())) faces.push_back(candidate.asFace());
    }
    if (times != nullptr) *times += {.verifier = verifierTime, .grouping = watch.lap()};
    return faces;
}

std::vector<Face> Search::everywhere(Frame& frame) {
    std::vector<Candidate> candidates;
    for (const double degrees : options_.angles) propose(frame, request(frame.size(), degrees), candidates);
    // Candidates compete across the angles, and the right angle ranks high, so each further one adds only a third.
    const double megapixels =
        static_cast<double>(request(frame.size(), 0).region.size().area()) / 1e6 * (2 + countOf(options_.angles)) / 3;
    return decide(frame, std::move(candidates), megapixels);
}

std::optional<Face> Search::near(Frame& frame, const Face& known) {
    if (examiner_) {
        // Where it is expected is the best candidate there can be, and usually the only one needed.
        const std::vector<Face> same = decide(frame, {Candidate::of(known)}, 0);
        if (!same.empty() && overlap(same.front(), known) > kUnmovedOverlap) return same.front();
    }
    const auto turnFrom = [&](double degrees) { return std::abs(normalAngle(degrees - known.angle)); };
    ScanRequest around =
        request(frame.size(), *std::min_element(options_.angles.begin(), options_.angles.end(),
                                                [&](double a, double b) { return turnFrom(a) < turnFrom(b); }));
    around.region = clipped(enclosingRect(scaled(known, kNearRegion)), frame.size());
    around.firstScale = std::max(around.firstScale, known.w / kNearGrowth / boxWidth());
    around.lastScale = std::min(around.lastScale, known.w * kNearGrowth / boxWidth());
    std::vector<Candidate> candidates;
    propose(frame, around, candidates);

    const std::vector<Face> faces = decide(frame, std::move(candidates), 0);
    const auto closest = std::max_element(faces.begin(), faces.end(), [&](const Face& a, const Face& b) {
        return overlap(a, known) < overlap(b, known);
    });
    if (closest == faces.end() || overlap(*closest, known) < kNearOverlap) return std::nullopt;
    return *closest;
}

}  // namespace rankface
