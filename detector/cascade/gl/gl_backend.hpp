#pragma once

#include <memory>

#include "detector/cascade/backend.hpp"
#include "detector/cascade/gl/gpu_passes.hpp"
#include "detector/cascade/gl/gpu_pyramid.hpp"
#include "detector/cascade/gl/gpu_sums.hpp"
#include "detector/cascade/gl/gpu_timer.hpp"
#include "gpu/device_owned.hpp"

namespace rankface::gl {

/// The three steps of the GPU path for one cascade. The inspector drives them one by one.
struct Steps {
    Steps(const gpu::Device& device, Cascade source)
        : cascade(std::move(source)),
          plan(cascade, device.limits()),
          pyramid(device),
          sums(device, plan),
          passes(device, cascade, plan),
          timer(device) {}

    Cascade cascade;
    ConvolutionPlan plan;
    GpuPyramid pyramid;
    GpuSums sums;
    GpuPasses passes;
    GpuTimer timer;
    gpu::ReadBack readBack;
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
    /// Asks the GPU for the passes over each atlas of a plan, without waiting for them. `onAtlas` is called after each,
    /// when its accepted windows can be put to use.
    void enqueue(Frame& frame, const ScanPlan& plan, const std::function<void(const Atlas&)>& onAtlas);
    [[nodiscard]] const gpu::Device& device() const { return *device_; }
    [[nodiscard]] const std::shared_ptr<gpu::Device>& sharedDevice() const { return device_; }

private:
    std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) override;
    /// Nothing if more windows were accepted than were read back. There is room for them the next time.
    std::optional<std::vector<Window>> scanAtlases(Frame& frame, const ScanPlan& plan, StepTimes* times);
    const std::vector<Atlas>& atlasesFor(const ScanPlan& plan);
    /// False if the atlas cannot be smaller.
    bool shrinkAtlas();

    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<Steps> steps_;
    bool cutoff_ = true;
    Size largestAtlas_;
    std::vector<std::pair<ScanPlan, std::vector<Atlas>>> layouts_;  ///< Of the last few plans.
    int acceptedRoom_ = 4096;
    std::vector<std::int64_t> survivors_;
};

}  // namespace rankface::gl
