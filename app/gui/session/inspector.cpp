#include "app/gui/session/inspector.hpp"

#include <cmath>

#include "detector/faces/geometry.hpp"
#include "detector/reference/reference.hpp"
#include "imaging/orientation.hpp"

namespace rankface::gui {
namespace {

constexpr Rgba kTileEdge{58, 118, 232};
constexpr std::size_t kPatchesShown = 6;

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

/// The first of a plan's atlases, drawn as the GPU draws it, with a line around each tile.
RgbaImage atlasOf(Frame& frame, const ScanPlan& plan, const Cascade& cascade, const gl::Atlas& atlas) {
    GreyImage levels(atlas.size);
    for (const auto& [tile, area] : atlas.tiles) {
        const Level& level = plan.levels[tile.level];
        resample(frame.octaves().at(level.octave),
                 level.sampling.from(tile.windows.x * cascade.stride, tile.windows.y * cascade.stride),
                 levels.view().crop(area));
    }
    RgbaImage picture = toRgba(levels);
    for (const auto& [tile, area] : atlas.tiles) {
        for (int x = 0; x < area.width; ++x) picture.at(area.x + x, area.y) = kTileEdge;
        for (int y = 0; y < area.height; ++y) picture.at(area.x, area.y + y) = kTileEdge;
    }
    return picture;
}

std::shared_ptr<const RgbaImage> patchOf(Frame& frame, const Step& step, const Candidate& candidate) {
    const fixed::Patch where = step.network->patchAround(candidate);
    GreyImage patch({step.network->side, step.network->side});
    resample(frame.octaves().at(where.octave), toSampling(where), patch.view());
    return std::make_shared<const RgbaImage>(toRgba(oriented(std::move(patch), {.flipX = step.mirrored})));
}

/// One slice of the plan's first atlas.
RgbaImage sliceOf(gl::GpuScanner& backend, Frame& frame, const ScanPlan& plan, const gl::Kernel& kernel, int shiftX,
                  int shiftY) {
    const gpu::CurrentContext current(backend.device());
    gl::CascadeShaders& steps = backend.steps();
    const gl::Atlas atlas = gl::layOutAtlases(plan, steps.cascade, steps.plan.largestAtlas).front();
    steps.pyramid->prepare(frame, plan);
    steps.sums.compute(steps.pyramid->draw(atlas, plan, steps.cascade.stride), atlas.size);
    const Image<std::uint16_t> sums = steps.sums.readSlice(kernel, shiftX, shiftY);
    const Size area = atlas.tiles.size() > 1 ? atlas.size : atlas.tiles.front().pixels.size();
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

gl::GpuScanner* Inspector::gpuFor(Search& search, const DetectorOptions& options) {
    if (own_ || !gpuProblem_.empty()) return own_.get();
    try {
        own_ = std::make_unique<gl::GpuScanner>(Cascade(search.method()->classifier),
                                                profile_.emplace(options.gpu).device());
        const gl::CascadeShaders& steps = own_->steps();
        std::vector<std::string> shaders;
        for (const gl::Group& group : steps.passes.groups())
            shaders.push_back(gl::passSource(steps.cascade, steps.plan, gl::shapesFor(own_->device()), group, false));
        shaders_ = std::make_shared<const std::vector<std::string>>(std::move(shaders));
    } catch (const Error& error) {
        gpuProblem_ = error.what();
    }
    return own_.get();
}

void Inspector::addPasses(Frame& frame, const ScanPlan& plan, Insight& insight) {
    if (own_->survivors().empty()) own_->scan(frame, plan);  // So that compiling is not timed.
    const gpu::DispatchProfile::Times times = profile_.value().measure([&] { own_->scan(frame, plan); });
    insight.passes = {{"windows", own_->survivors().front()}};
    for (const gl::Group& group : own_->steps().passes.groups()) {
        insight.passes.push_back(
            {fmt::format("pass {}, stages {}–{}", insight.passes.size() - 1, group.firstStage, group.endStage - 1),
             own_->survivors().at(insight.passes.size()), 0.0});
    }
    std::size_t passesRun = 0;
    for (const auto& [shader, milliseconds] : times) {
        if (!shader.starts_with("group")) continue;
        FunnelRow& row = insight.passes[1 + passesRun++ % (insight.passes.size() - 1)];
        row.milliseconds = row.milliseconds.value_or(0) + milliseconds;
    }
    insight.passesRunOn = own_->device().isSoftware() ? "a software renderer" : own_->device().renderer();
    insight.shaders = shaders_;
}

void Inspector::addSteps(Search& search, PreparedFrame& prepared, const DetectorOptions& options, Frame& toned,
                         Insight& insight) {
    const Method& method = *search.method();
    Job job = search.emptyJob(prepared);
    job.addWholeFrame(options.angles);
    job.trace = std::make_shared<Trace>();
    if (!cpu_) cpu_ = makeCpuEngine(options.threads);
    const std::vector<Face> faces = cpu_->run(prepared.frame(), job).answers.front().value_or(std::vector<Face>());
    insight.steps = {{"proposals", countOf(job.trace->proposed), job.trace->proposingMilliseconds}};
    for (std::size_t number = 0; number < job.trace->steps.size(); ++number) {
        const Step& step = method.steps[number];
        std::vector<Candidate>& seen = job.trace->steps[number].seen;
        FunnelRow row{fmt::format("step {}, {}", number, method.verifier->nameOf(*step.network)), countOf(seen),
                      job.trace->steps[number].milliseconds};
        std::ranges::sort(seen, fixed::isBetter);
        for (const Candidate& candidate : std::span(seen).first(std::min(seen.size(), kPatchesShown)))
            row.patches.push_back(patchOf(toned, step, candidate));
        insight.steps.push_back(std::move(row));
    }
    insight.steps.push_back({"faces", countOf(faces)});
}

Answer Inspector::answer(Search& search, PreparedFrame& prepared, const Model& model, const DetectionSettings& settings,
                         const Question& question) {
    const Method& method = *search.method();
    Answer answer{.point = question.point, .cascadeRuns = !method.verifier || method.cascade};
    if (question.point) {
        const Face place = prepared.inFrame({Box::around(question.point->x, question.point->y, 1, 1)});
        answer.windows =
            explaining::bestWindowsAt(toner_(prepared.frame(), method), method, search.emptyJob(prepared).uprightScan(),
                                      {place.centreX(), place.centreY()});
        for (explaining::WindowStory& story : answer.windows) {
            for (Box* box : {&story.area, &story.face}) *box = stretchedBox(*box, 1 / place.w, 1 / place.h);
        }
    }
    if (question.box) answer.miss = explaining::explain(model, settings, prepared.picture(), *question.box);
    return answer;
}

Insight Inspector::inspect(Search& search, PreparedFrame& prepared, const DetectorOptions& options,
                           const Inspection& inspection) {
    Frame& frame = toner_(prepared.frame(), *search.method());
    const ScanPlan plan = search.emptyJob(prepared).uprightScan();
    Insight insight;
    insight.levelCount = countOf(plan.levels);
    insight.stages = countOf(search.method()->classifier.stages);
    if (search.method()->verifier) addSteps(search, prepared, options, frame, insight);
    if (plan.levels.empty()) return insight;
    gl::GpuScanner* gpu = gpuFor(search, options);
    if (gpu != nullptr) addPasses(frame, plan, insight);
    if (!inspection.replacesPicture() && !inspection.heatMap) return insight;

    const int index = std::min(inspection.level, insight.levelCount - 1);
    const Level& level = plan.levels[index];
    insight.caption = fmt::format("level {}, {}x{}", index, level.size.width, level.size.height);
    const Cascade cascade(search.method()->classifier);
    const bool whole = inspection.atlas && !inspection.heatMap;
    if (whole) {
        const std::vector<gl::Atlas> atlases = gl::layOutAtlases(
            plan, cascade, (gpu != nullptr ? gpu->steps().plan : gl::ConvolutionPlan(cascade, {})).largestAtlas);
        insight.caption = fmt::format("atlas 0 of {}, {}x{}", atlases.size(), atlases.front().size.width,
                                      atlases.front().size.height);
        insight.picture = atlasOf(frame, plan, cascade, atlases.front());
        if (inspection.kernel == 0 || gpu == nullptr) return insight;
    }
    if (inspection.kernel > 0 && !inspection.heatMap && gpu != nullptr) {
        const std::vector<gl::Kernel>& kernels = gpu->steps().plan.kernels;
        const gl::Kernel& kernel = kernels[std::min(inspection.kernel, countOf(kernels)) - 1];
        const auto [y, x] = std::div(inspection.shift % static_cast<int>(kernel.block.area()), kernel.block.width);
        insight.picture =
            sliceOf(*gpu, frame, whole ? plan : ScanPlan{.rotated = std::nullopt, .levels = {level}}, kernel, x, y);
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
