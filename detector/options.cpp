#include "detector/options.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/verifier/verifier.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace {

constexpr int kMaxThreads = 1024;

Classifier withEffort(Classifier cascade, const CascadeEffort& effort) {
    cascade.stages.resize(static_cast<std::size_t>(std::min(effort.stages, countOf(cascade.stages))));
    cascade.levelsPerOctave = effort.levelsPerOctave;
    for (int index = 0; index < countOf(cascade.stages); ++index)
        cascade.stages[index].rejectBelow += effort.strictness * (index + 1) / countOf(cascade.stages);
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
    if ((options.roi && options.roi->empty()) || std::ranges::any_of(options.moreRegions, &Rect::empty))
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

Scope scopeOf(const DetectorOptions& options) {
    return {options.minSize, options.maxSize, options.roi, options.moreRegions};
}

std::vector<Rect> regionsOf(const Scope& scope, Size picture) {
    if (!scope.roi) return {{0, 0, picture.width, picture.height}};
    std::vector<Rect> regions{clipped(*scope.roi, picture)};
    for (const Rect& region : scope.moreRegions) regions.push_back(clipped(region, picture));
    return regions;
}

std::shared_ptr<const Verifier> verifierToUse(const Model& model, const DetectorOptions& options) {
    return options.verify && !options.raw ? model.verifier() : nullptr;
}

Classifier cascadeToRun(const Model& model, const DetectorOptions& options) {
    checkOptions(options);
    const std::shared_ptr<const Verifier> verifier = verifierToUse(model, options);
    Classifier cascade = verifier ? verifier->proposals : model.cascade();
    if (const auto effort = verifier ? verifier->effort(options.preset).cascade : std::nullopt)
        cascade = withEffort(std::move(cascade), *effort);
    cascade.stride = options.stride.value_or(cascade.stride);
    cascade.levelsPerOctave = options.levelsPerOctave.value_or(cascade.levelsPerOctave);
    cascade.precision = options.precision.value_or(cascade.precision);
    if (options.raw) cascade.faceBox = {0, 0, 1, 1};
    checkClassifier(cascade);
    return cascade;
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

}  // namespace rankface
