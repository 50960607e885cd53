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

/// The threshold that applies if the options give none.
double defaultThreshold(const Model& model, DetectorOptions options);

/// The GPU that this kind of back end uses, or null for the CPU. Throws `gpu::Unavailable` if one is demanded
/// and cannot be had.
std::shared_ptr<gpu::Device> openDevice(BackendKind kind, std::optional<int> number = std::nullopt);

}  // namespace rankface
