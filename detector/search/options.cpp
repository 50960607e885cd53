#include "detector/search/options.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/search/method.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace {

constexpr int kMaxThreads = 1024;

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
    if (std::ranges::any_of(options.regions, &Rect::empty))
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
    return {options.minSize, options.maxSize, options.regions};
}

std::vector<Rect> regionsOf(const Scope& scope, Size picture) {
    if (scope.regions.empty()) return {{0, 0, picture.width, picture.height}};
    std::vector<Rect> regions = scope.regions;
    for (Rect& region : regions) region = clipped(region, picture);
    return regions;
}

double defaultThreshold(const Model& model, DetectorOptions options) {
    options.threshold.reset();
    return Method::of(model, options)->threshold;
}

std::shared_ptr<gpu::Device> openDevice(BackendKind kind, std::optional<int> number) {
    if (kind == BackendKind::cpu || kind == BackendKind::reference) return nullptr;
    gpu::DeviceOptions options = gpu::DeviceOptions::fromEnvironment();
    options.allowSoftware = kind == BackendKind::gpu;
    options.number = number;
    try {
        return std::make_shared<gpu::Device>(std::move(options));
    } catch (const gpu::Unavailable&) {
        if (kind == BackendKind::gpu) throw;
        return nullptr;
    }
}

}  // namespace rankface
