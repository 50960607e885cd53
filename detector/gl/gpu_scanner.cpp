#include "detector/gl/gpu_scanner.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"

namespace rankface::gl {
namespace {

/// Stops before a side is less than four windows long, since neighbouring tiles overlap by a window.
Size halvedAtlas(Size atlas, int halvings, Size window) {
    for (; halvings > 0 && atlas.width >= 8 * window.width && atlas.height >= 8 * window.height; --halvings)
        atlas = {atlas.width / 2, atlas.height / 2};
    return atlas;
}

}  // namespace

GpuScanner::GpuScanner(Cascade cascade, std::shared_ptr<gpu::Device> device, std::shared_ptr<GpuPyramid> pyramid,
                       int atlasHalvings)
    : device_(std::move(device)),
      steps_(gpu::makeOnDevice<CascadeShaders>(device_, *device_, std::move(cascade), std::move(pyramid))),
      largestAtlas_(halvedAtlas(steps_->plan.largestAtlas, atlasHalvings, steps_->cascade.window)) {}

std::vector<Window> GpuScanner::findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) {
    const gpu::CurrentContext current(*device_);
    Recording& recording = steps_->recording;
    while (true) {
        recording.begin(times != nullptr);
        const Pending scan = record(frame, plan, recording);
        recording.readBack.submit();
        const StepTimes spent = recording.finish();
        if (times != nullptr) *times += spent;
        if (std::optional<std::vector<Window>> windows = windowsOf(scan, recording.readBack))
            return std::move(*windows);
    }
}

const std::vector<Atlas>& GpuScanner::atlasesFor(const ScanPlan& plan) {
    constexpr std::size_t kMostLayouts = 16;
    for (const auto& [known, atlases] : layouts_) {
        if (known == plan) return atlases;
    }
    if (layouts_.size() == kMostLayouts) layouts_.clear();
    return layouts_.emplace_back(plan, layOutAtlases(plan, steps_->cascade, largestAtlas_)).second;
}

void GpuScanner::enqueue(Frame& frame, const ScanPlan& plan, Recording& recording,
                         const std::function<void(const Atlas&)>& onAtlas) {
    CascadeShaders& steps = *steps_;
    steps.pyramid->prepare(frame, plan);
    for (const Atlas& atlas : atlasesFor(plan)) {
        const gpu::Texture& pixels = steps.pyramid->draw(atlas, plan, steps.cascade.stride);
        recording.timer.charge(&StepTimes::pyramid);
        steps.sums.compute(pixels, atlas.size);
        recording.timer.charge(&StepTimes::sums);
        steps.sums.bind();
        steps.passes.begin(atlas, cutoff_);
        steps.passes.runAll();
        onAtlas(atlas);
        recording.timer.charge(&StepTimes::cascade);
    }
}

GpuScanner::Pending GpuScanner::record(Frame& frame, const ScanPlan& plan, Recording& recording) {
    if (plan.levels.empty()) return {};
    Pending scan;
    enqueue(frame, plan, recording, [&](const Atlas& atlas) {
        scan.emplace_back(atlas, steps_->passes.copyOutcome(recording.readBack, acceptedCapacity_));
    });
    return scan;
}

std::optional<std::vector<Window>> GpuScanner::windowsOf(const Pending& scan, const gpu::ReadBack& readBack) {
    const CascadeShaders& steps = *steps_;
    std::vector<Window> windows;
    bool overflowed = false;
    survivors_.assign(steps.passes.groups().size() + 1, 0);
    for (const auto& [atlas, outcome] : scan) {
        const std::vector<int> counts = steps.passes.survivorCounts(readBack, outcome);
        if (counts.back() < 0 || counts.back() > atlas.windowCount)
            fail("the GPU listed {} of {} windows; run `rankface validate`", counts.back(), atlas.windowCount);
        overflowed = overflowed || counts.back() > outcome.capacity;
        if (counts.back() > acceptedCapacity_) acceptedCapacity_ = counts.back() + counts.back() / 2;
        survivors_.front() += atlas.windowCount;
        for (std::size_t pass = 0; pass < counts.size(); ++pass) survivors_[pass + 1] += counts[pass];
        for (const ListedWindow& found : steps.passes.accepted(readBack, outcome))
            windows.push_back(atlas.windowAt(found.x, found.y, found.score, steps.cascade.stride));
    }
    if (overflowed) return std::nullopt;
    std::sort(windows.begin(), windows.end());
    return windows;
}

}  // namespace rankface::gl
