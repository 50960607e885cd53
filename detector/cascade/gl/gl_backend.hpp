#pragma once

#include <memory>

#include "detector/cascade/backend.hpp"
#include "detector/cascade/gl/gpu_passes.hpp"
#include "detector/cascade/gl/gpu_pyramid.hpp"
#include "detector/cascade/gl/gpu_sums.hpp"
#include "gpu/device_owned.hpp"

namespace rankface::gl {

/// The three steps of the GPU path for one cascade. The inspector drives them one by one.
struct Steps {
    Steps(const gpu::Device& device, Cascade source)
        : cascade(std::move(source)),
          plan(cascade, device.limits()),
          pyramid(device),
          sums(device, plan),
          passes(device, cascade, plan) {}

    Cascade cascade;
    ConvolutionPlan plan;
    GpuPyramid pyramid;
    GpuSums sums;
    GpuPasses passes;
};

class GlBackend final : public Backend {
public:
    GlBackend(Cascade cascade, std::shared_ptr<gpu::Device> device);

    [[nodiscard]] std::string description() const override;

    /// Turns early cutoff off, which changes nothing but the time.
    void setCutoff(bool cutoff) { cutoff_ = cutoff; }
    /// Of the last scan, summed over its atlases: the windows that entered, then those that left each pass alive.
    [[nodiscard]] const std::vector<std::int64_t>& survivors() const { return survivors_; }
    /// The cascade passes that have been dispatched since the back end was made.
    [[nodiscard]] std::int64_t passesRun() const { return steps_->passes.dispatched(); }

    /// Use these inside a `CurrentContext` of the device.
    [[nodiscard]] Steps& steps() { return *steps_; }
    [[nodiscard]] const gpu::Device& device() const { return *device_; }

private:
    std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) override;
    std::vector<Window> scanAtlases(Frame& frame, const ScanPlan& plan, StepTimes* times);
    /// False if the atlas cannot be smaller.
    bool shrinkAtlas();

    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<Steps> steps_;
    bool cutoff_ = true;
    Size largestAtlas_;
    ScanPlan laidOut_;
    std::vector<Atlas> atlases_;
    std::vector<std::int64_t> survivors_;
};

}  // namespace rankface::gl
