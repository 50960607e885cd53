#include "app/gui/session/inspector.hpp"

#include <cmath>

#include "detector/geometry.hpp"
#include "detector/reference/reference.hpp"

namespace rankface::gui {
namespace {

RgbaImage heatMap(const Cascade& cascade, GreyView picture, Score startScore) {
    RgbaImage map(cascade.windowsIn(picture.size()));
    const int stageCount = countOf(cascade.stages);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const reference::Verdict verdict =
                reference::judge(cascade, picture, x * cascade.stride, y * cascade.stride, startScore, stageCount);
            map.at(x, y) = heatColour(verdict.state == reference::Verdict::State::rejected
                                          ? std::log(verdict.stagesRun) / std::log(stageCount + 1)
                                          : 1);
        }
    }
    return map;
}

/// `plan` has one level. Of a level that needs several atlases, this is the first.
RgbaImage sliceOf(gl::GpuScanner& backend, Frame& frame, const ScanPlan& plan, const gl::Kernel& kernel, int shiftX,
                  int shiftY) {
    const gpu::CurrentContext current(backend.device());
    gl::CascadeShaders& steps = backend.steps();
    const gl::Atlas atlas = gl::layOutAtlases(plan, steps.cascade, steps.plan.largestAtlas).front();
    steps.pyramid->prepare(frame, plan);
    steps.sums.compute(steps.pyramid->draw(atlas, plan, steps.cascade.stride), atlas.size);
    const Image<std::uint16_t> sums = steps.sums.readSlice(kernel, shiftX, shiftY);
    const Rect& area = atlas.tiles.front().pixels;
    GreyImage means({std::max(1, (area.width - shiftX) / kernel.block.width),
                     std::max(1, (area.height - shiftY) / kernel.block.height)});
    for (int y = 0; y < means.height(); ++y) {
        for (int x = 0; x < means.width(); ++x)
            means.at(x, y) =
                static_cast<std::uint8_t>(sums.at(x, y) / (steps.cascade.precision == 16 ? kernel.block.area() : 1));
    }
    return toRgba(means);
}

}  // namespace

Rgba heatColour(double heat) {
    const auto ramp = [&](double from, double to) {
        return static_cast<std::uint8_t>(255 * std::clamp((heat - from) / (to - from), 0.0, 1.0));
    };
    return {ramp(0.15, 0.6), ramp(0.55, 1), static_cast<std::uint8_t>(heat >= 1 ? 255 : (255 - ramp(0.1, 0.6)) / 2),
            ramp(-0.25, 1.3)};
}

gl::GpuScanner* Inspector::gpuFor(Search& search) {
    try {
        if (!own_ && gpuProblem_.empty())
            own_ = std::make_unique<gl::GpuScanner>(
                Cascade(search.method()->classifier),
                search.engine().device() ? search.engine().device() : openDevice(BackendKind::gpu));
    } catch (const Error& error) {
        gpuProblem_ = error.what();
    }
    return own_.get();
}

Insight Inspector::inspect(Search& search, const Inspection& inspection) {
    Frame& frame = toner_(search.frame(), *search.method());
    const ScanPlan plan = search.emptyJob().uprightScan();
    Insight insight;
    insight.levelCount = countOf(plan.levels);
    insight.stages = countOf(search.method()->classifier.stages);
    if (plan.levels.empty()) return insight;
    gl::GpuScanner* gpu = gpuFor(search);
    if (gpu != nullptr) {
        gpu->scan(frame, plan);
        insight.survivors = gpu->survivors();
    }
    if (!inspection.replacesPicture() && !inspection.heatMap) return insight;

    const int index = std::min(inspection.level, insight.levelCount - 1);
    const Level& level = plan.levels[index];
    insight.caption = fmt::format("level {}, {}x{}", index, level.size.width, level.size.height);
    if (inspection.kernel > 0 && !inspection.heatMap && gpu != nullptr) {
        const std::vector<gl::Kernel>& kernels = gpu->steps().plan.kernels;
        const gl::Kernel& kernel = kernels[std::min(inspection.kernel, countOf(kernels)) - 1];
        const auto [y, x] = std::div(inspection.shift % static_cast<int>(kernel.block.area()), kernel.block.width);
        insight.picture = sliceOf(*gpu, frame, {.turned = std::nullopt, .levels = {level}}, kernel, x, y);
        insight.caption = fmt::format("kernel {}x{}, shift ({}, {}), slice {}, {}", kernel.block.width,
                                      kernel.block.height, x, y, kernel.sliceOf(x, y), insight.caption);
        return insight;
    }
    GreyImage pixels(level.size);
    resample(frame.octaves().at(level.octave), level.sampling, pixels.view());
    if (!inspection.heatMap) {
        insight.picture = toRgba(pixels);
        if (inspection.kernel > 0) insight.caption += "; no slices: " + gpuProblem_;
        return insight;
    }
    const Cascade cascade(search.method()->classifier);
    insight.heat = heatMap(cascade, pixels, level.startScore);
    const Box centres = Box::around((cascade.window.width + (insight.heat.width() - 1) * cascade.stride) / 2.0,
                                    (cascade.window.height + (insight.heat.height() - 1) * cascade.stride) / 2.0,
                                    insight.heat.width() * cascade.stride, insight.heat.height() * cascade.stride);
    insight.heatArea =
        stretchedBox(boxInFrame(plan, index, centres), 1.0 / frame.size().width, 1.0 / frame.size().height);
    insight.caption.insert(0, "stage of rejection, ");
    return insight;
}

}  // namespace rankface::gui
