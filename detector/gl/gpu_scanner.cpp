#include "detector/gl/gpu_scanner.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "gpu/errors.hpp"

namespace rankface::gl {

GpuScanner::GpuScanner(Cascade cascade, std::shared_ptr<gpu::Device> device, std::shared_ptr<GpuPyramid> pyramid)
    : device_(std::move(device)),
      steps_(gpu::makeOnDevice<CascadeShaders>(device_, *device_, std::move(cascade), std::move(pyramid))),
      largestAtlas_(steps_->plan.largestAtlas) {}

std::vector<Window> GpuScanner::findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) {
    const gpu::CurrentContext current(*device_);
    while (true) {
        try {
            if (std::optional<std::vector<Window>> windows = scanAtlases(frame, plan, times))
                return std::move(*windows);
        } catch (const gpu::OutOfMemory&) {
            if (!shrinkAtlas()) throw;
        }
    }
}

bool GpuScanner::shrinkAtlas() {
    steps_->pyramid->releaseAtlas();
    steps_->sums.release();
    steps_->passes.release();
    const Size smaller{largestAtlas_.width / 2, largestAtlas_.height / 2};
    const Size window = steps_->cascade.window;
    if (smaller.width < 4 * window.width || smaller.height < 4 * window.height) return false;
    largestAtlas_ = smaller;
    layouts_.clear();
    return true;
}

const std::vector<Atlas>& GpuScanner::atlasesFor(const ScanPlan& plan) {
    constexpr std::size_t kMostLayouts = 16;
    for (const auto& [known, atlases] : layouts_) {
        if (known == plan) return atlases;
    }
    if (layouts_.size() == kMostLayouts) layouts_.clear();
    return layouts_.emplace_back(plan, layOutAtlases(plan, steps_->cascade, largestAtlas_)).second;
}

void GpuScanner::enqueue(Frame& frame, const ScanPlan& plan, GpuTimer& timer,
                         const std::function<void(const Atlas&)>& onAtlas) {
    CascadeShaders& steps = *steps_;
    steps.pyramid->prepare(frame, plan);
    for (const Atlas& atlas : atlasesFor(plan)) {
        const gpu::Texture& pixels = steps.pyramid->draw(atlas, plan, steps.cascade.stride);
        timer.charge(&StepTimes::pyramid);
        steps.sums.compute(pixels, atlas.size);
        timer.charge(&StepTimes::sums);
        steps.sums.bind();
        steps.passes.begin(atlas, cutoff_);
        steps.passes.runAll();
        onAtlas(atlas);
        timer.charge(&StepTimes::cascade);
    }
}

std::optional<std::vector<Window>> GpuScanner::scanAtlases(Frame& frame, const ScanPlan& plan, StepTimes* times) {
    CascadeShaders& steps = *steps_;
    const std::vector<Atlas>& atlases = atlasesFor(plan);
    std::vector<GpuPasses::Places> outcomes;
    steps.timer.start(times);
    steps.readBack.begin(atlases.size() * steps.passes.outcomeBytes(acceptedCapacity_));
    enqueue(frame, plan, steps.timer, [&](const Atlas& /*atlas*/) {
        outcomes.push_back(steps.passes.copyOutcome(steps.readBack, acceptedCapacity_));
    });
    steps.pyramid->uploadUpcoming(frame);
    steps.readBack.finish();
    steps.timer.finish();

    std::vector<Window> windows;
    int most = 0;
    survivors_.assign(steps.passes.groups().size() + 1, 0);
    for (std::size_t index = 0; index < atlases.size(); ++index) {
        const Atlas& atlas = atlases[index];
        const std::vector<int> counts = steps.passes.survivorCounts(steps.readBack, outcomes[index]);
        if (counts.back() < 0 || counts.back() > atlas.windowCount)
            fail("the GPU listed {} of {} windows; run `rankface validate`", counts.back(), atlas.windowCount);
        most = std::max(most, counts.back());
        survivors_.front() += atlas.windowCount;
        for (std::size_t pass = 0; pass < counts.size(); ++pass) survivors_[pass + 1] += counts[pass];
        for (const ListedWindow& found : steps.passes.accepted(steps.readBack, outcomes[index]))
            windows.push_back(atlas.windowAt(found.x, found.y, found.score, steps.cascade.stride));
    }
    if (most <= acceptedCapacity_) return windows;
    acceptedCapacity_ = most + most / 2;
    return std::nullopt;
}

}  // namespace rankface::gl
