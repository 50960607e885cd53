#pragma once

#include "detector/search/settings.hpp"
#include "gpu/device.hpp"

namespace rankface::cli {

/// One try of `tuneShapes`.
struct ShapeTrial {
    std::string name;  ///< Of a `gl::Tunable`.
    int choice = 0;
    double milliseconds = 0;  ///< The median for a search.
    double bestSoFar = 0;     ///< The same with the best shapes before it.
    std::string problem{};    ///< Why it cannot be used, if it cannot.
    bool isKept = false;
};

/// Changes one figure of the GPU's shapes at a time, and keeps each change that gives the CPU's faces and is clearly
/// quicker. Each try searches the picture for at least `seconds`. Throws an `Error` if even the usual shapes fail.
gpu::Tuning tuneShapes(const Model& model, const DetectorOptions& options, const gpu::DeviceOptions& device,
                       const Picture& picture, double seconds, const std::function<void(const ShapeTrial&)>& onTrial);

}  // namespace rankface::cli
