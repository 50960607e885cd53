#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "detector/cascade/cascade.hpp"
#include "gpu/device.hpp"
#include "rankface/detector.hpp"
#include "tools/validation/report.hpp"

namespace rankface::validation {

struct Options {
    /// Each is called in its own section, so that what goes wrong is reported there.
    std::function<Model()> loadModel = Model::builtIn;
    std::function<GreyImage()> loadImage;
    std::string imageName;

    std::optional<Size> size{};  ///< The picture is resized to this.
    DetectorOptions detector{};  ///< Its back end is ignored: all three run.
    gpu::DeviceOptions device = gpu::DeviceOptions::fromEnvironment();
    std::filesystem::path dumpFolder{};
    double secondsPerTiming = 0.4;

    /// Told of each section as it ends. It may throw `Interrupted`.
    std::function<void(const Section&)> onSection = [](const Section&) {};
    /// Changes the cascade that the GPU gets, but not the reference's: to prove that the checks notice.
    /// `device.onShader` does the same for the GLSL.
    std::function<void(Cascade&)> tamper{};
};

/// Checks the GPU path step by step. A failed check is in the report; it ends the run only if nothing can follow.
Report validate(const Options& options);

}  // namespace rankface::validation
