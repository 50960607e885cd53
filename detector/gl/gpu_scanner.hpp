#pragma once

#include <memory>

#include "detector/cascade/scanner.hpp"
#include "detector/gl/gpu_passes.hpp"
#include "detector/gl/gpu_pyramid.hpp"
#include "detector/gl/gpu_sums.hpp"
#include "detector/gl/recording.hpp"
#include "gpu/device_owned.hpp"

namespace rankface::gl {

/// The three steps of the GPU path for one cascade. The inspector drives them one by one.
struct CascadeShaders {
    CascadeShaders(const gpu::Device& device, Cascade source, std::shared_ptr<GpuPyramid> sharedPyramid)
        : cascade(std::move(source)),
          plan(cascade, device.limits()),
          pyramid(sharedPyramid ? std::move(sharedPyramid) : std::make_shared<GpuPyramid>(device)),
          sums(device, plan),
          passes(device, cascade, plan),
          recording(device) {}

    Cascade cascade;
    ConvolutionPlan plan;
    std::shared_ptr<GpuPyramid> pyramid;
    GpuSums sums;
    GpuPasses passes;
    Recording recording;  ///< For `CascadeScanner::scan`.
};

class GpuScanner final : public CascadeScanner {
public:
    /// Without a `pyramid` to share with others, it has its own. `atlasHalvings` makes its atlases smaller than the
    /// device's limits allow, to save memory. Throws an `Error` if a shader does not compile.
    GpuScanner(Cascade cascade, std::shared_ptr<gpu::Device> device, std::shared_ptr<GpuPyramid> pyramid = nullptr,
               int atlasHalvings = 0);

    /// Turns early cutoff off, which changes nothing but the time.
    void setCutoff(bool cutoff) { cutoff_ = cutoff; }
    /// Of the last scan, summed over its atlases: the windows that entered, then those that left each pass alive.
    [[nodiscard]] const std::vector<std::int64_t>& survivors() const { return survivors_; }

    /// Use these inside a `CurrentContext` of the device.
    [[nodiscard]] CascadeShaders& steps() { return *steps_; }
    /// Asks the GPU for the passes over each atlas of a plan, without waiting for them. `onAtlas` is called after each,
    /// when its accepted windows can be put to use.
    void enqueue(Frame& frame, const ScanPlan& plan, Recording& recording,
                 const std::function<void(const Atlas&)>& onAtlas);
    /// A scan that has been asked for: its atlases, and where the outcome of each will be.
    using Pending = std::vector<std::pair<Atlas, GpuPasses::Places>>;
    /// The same as `enqueue`, with the accepted windows going to the read-back. Throws `gpu::OutOfMemory`.
    Pending record(Frame& frame, const ScanPlan& plan, Recording& recording);
    /// Takes a read-back that has finished, and returns the windows sorted. Returns nothing if more were accepted than
    /// it had room for. The scan must then be recorded again, and gets more room.
    std::optional<std::vector<Window>> windowsOf(const Pending& scan, const gpu::ReadBack& readBack);
    [[nodiscard]] const gpu::Device& device() const { return *device_; }

private:
    std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) override;
    const std::vector<Atlas>& atlasesFor(const ScanPlan& plan);

    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<CascadeShaders> steps_;
    bool cutoff_ = true;
    Size largestAtlas_;
    std::vector<std::pair<ScanPlan, std::vector<Atlas>>> layouts_;  ///< A cache of the atlases of the last few plans.
    int acceptedCapacity_ = 4096;
    std::vector<std::int64_t> survivors_;
};

}  // namespace rankface::gl
