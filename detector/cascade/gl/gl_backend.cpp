#include "detector/cascade/gl/gl_backend.hpp"

#include <fmt/core.h>

#include "base/stopwatch.hpp"
#include "gpu/errors.hpp"

namespace rankface::gl {

GlBackend::GlBackend(Cascade cascade, std::shared_ptr<gpu::Device> device)
    : device_(std::move(device)),
      steps_(gpu::makeOnDevice<Steps>(device_, *device_, std::move(cascade))),
      largestAtlas_(steps_->plan.largestAtlas) {}

std::string GlBackend::description() const {
    return fmt::format("gpu ({}{}{})", device_->renderer(), device_->isEs() ? ", OpenGL ES" : "",
                       device_->isSoftware() ? ", a software renderer" : "");
}

std::vector<Window> GlBackend::findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) {
    const gpu::CurrentContext current(*device_);
    while (true) {
        try {
            return scanAtlases(frame, plan, times);
        } catch (const gpu::OutOfMemory&) {
            if (!shrinkAtlas()) throw;
        }
    }
}

bool GlBackend::shrinkAtlas() {
    steps_->pyramid.releaseAtlas();
    steps_->sums.release();
    steps_->passes.release();
    const Size smaller{largestAtlas_.width / 2, largestAtlas_.height / 2};
    const Size window = steps_->cascade.window;
    if (smaller.width < 4 * window.width || smaller.height < 4 * window.height) return false;
    largestAtlas_ = smaller;
    laidOut_ = {};
    return true;
}

std::vector<Window> GlBackend::scanAtlases(Frame& frame, const ScanPlan& plan, StepTimes* times) {
    auto& [cascade, convolutions, pyramid, sums, passes] = *steps_;
    Stopwatch watch;
    const auto charge = [&](double StepTimes::*step) {
        if (times == nullptr) return;
        glFinish();
        times->*step += watch.lap();
    };
    if (plan != laidOut_) {
        atlases_ = layOutAtlases(plan, cascade, largestAtlas_);
        laidOut_ = plan;
    }
    pyramid.prepare(frame, plan);

    std::vector<Window> windows;
    survivors_.assign(passes.groups().size() + 1, 0);
    for (const Atlas& atlas : atlases_) {
        const gpu::Texture& pixels = pyramid.draw(atlas, plan, cascade.stride);
        charge(&StepTimes::pyramid);
        sums.compute(pixels, atlas.size);
        charge(&StepTimes::sums);

        sums.bind();
        passes.begin(atlas, cutoff_);
        for (int pass = 0; pass < countOf(passes.groups()); ++pass) passes.run(pass);
        for (const ListedWindow& found : passes.readAccepted())
            windows.push_back(atlas.windowAt(found.x, found.y, found.score, cascade.stride));
        survivors_.front() += atlas.windowCount;
        const std::vector<int> counts = passes.survivorCounts();
        for (std::size_t pass = 0; pass < counts.size(); ++pass) survivors_[pass + 1] += counts[pass];
        charge(&StepTimes::cascade);
    }
    gpu::checkErrors("scanning a frame");
    return windows;
}

}  // namespace rankface::gl
