#pragma once

// What follows from a detector's options, before any frame is seen.

#include <memory>

#include "gpu/device.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

/// No search looks for faces of fewer pixels.
inline constexpr double kSmallestFace = 4;

/// Throws `UsageError` for the first option that is out of range.
void checkOptions(const DetectorOptions& options);

/// The part of the options that can change from frame to frame.
Scope scopeOf(const DetectorOptions& options);

/// The parts of a picture that a scope takes in, some of which may be empty. Without a region, that is all of it.
std::vector<Rect> regionsOf(const Scope& scope, Size picture);

/// The model's verifier, or null if it has none or the options leave it out.
std::shared_ptr<const Verifier> verifierToUse(const Model& model, const DetectorOptions& options);

/// The cascade that the back end is to run, with the preset and the options applied.
Classifier cascadeToRun(const Model& model, const DetectorOptions& options);

/// The threshold that applies if the options give none.
double defaultThreshold(const Model& model, const DetectorOptions& options);

/// The GPU that this kind of back end uses, or null for the CPU.
std::shared_ptr<gpu::Device> openDevice(BackendKind kind);

}  // namespace rankface
