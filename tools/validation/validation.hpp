#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "detector/cascade/cascade.hpp"
#include "gpu/device.hpp"
#include "rankface/detector.hpp"
#include "rankface/picture.hpp"
#include "tools/validation/report.hpp"

namespace rankface::validation {

struct Options {
    /// The two loaders are called during the run, so that an error in loading is reported as a failed section.
    std::function<Model()> loadModel = Model::builtIn;
    std::function<PicturePtr()> loadImage;
    std::string imageName;

    std::optional<Size> size{};  ///< The picture is resized to this.
    DetectorOptions detector{};  ///< Its back end is ignored: all three run.
    gpu::DeviceOptions device = gpu::DeviceOptions::fromEnvironment();
    std::filesystem::path dumpFolder{};
    double secondsPerTiming = 0.4;

    /// Called at the end of each section. It may throw `Interrupted`.
    std::function<void(const Section&)> onSection = [](const Section&) {};
    /// Lets a test put a fault into the GPU's copy of the cascade, to prove that the checks notice it.
    /// `device.onShader` does the same for the GLSL.
    std::function<void(Cascade&)> tamper{};
};

/// Checks the GPU path step by step. A failed check is reported, and ends the run only if later ones depend on it.
Report validate(const Options& options);

}  // namespace rankface::validation
