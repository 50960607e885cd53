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
            const bool isRejected = verdict.state == reference::Verdict::State::rejected;
            // The scale is logarithmic, since most windows end in the first few stages.
            map.at(x, y) = heatColour(isRejected ? std::log(verdict.stagesRun) / std::log(stageCount + 1) : 1);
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
    // At 8 bits, the texture holds means already.
    const auto divisor = steps.cascade.precision == 16 ? kernel.block.area() : 1;
    for (int y = 0; y < means.height(); ++y) {
        for (int x = 0; x < means.width(); ++x) means.at(x, y) = static_cast<std::uint8_t>(sums.at(x, y) / divisor);
    }
    return toRgba(means);
}

GreyImage pixelsOf(Frame& frame, const Level& level) {
    GreyImage pixels(level.size);
    resample(frame.octaves().at(level.octave), level.sampling, pixels.view());
    return pixels;
}

void addHeatMap(Frame& frame, const ScanPlan& plan, int levelIndex, const Cascade& cascade, Insight& insight) {
    const Level& level = plan.levels[levelIndex];
    insight.heat = heatMap(cascade, pixelsOf(frame, level), level.startScore);
    // Each pixel of the map lies at the centre of its window.
    const int width = insight.heat.width() * cascade.stride;
    const int height = insight.heat.height() * cascade.stride;
    const Box inLevel = Box::around((cascade.window.width + width - cascade.stride) / 2.0,
                                    (cascade.window.height + height - cascade.stride) / 2.0, width, height);
    const Box inFrame = boxInFrame(plan, levelIndex, inLevel);
    insight.heatArea = stretchedBox(inFrame, 1.0 / frame.size().width, 1.0 / frame.size().height);
    insight.caption.insert(0, "stage of rejection, ");
}

/// `scanner` may be null. The atlas is then laid out for the usual limits of a GPU.
void addAtlas(Frame& frame, const ScanPlan& plan, const Cascade& cascade, gl::GpuScanner* scanner, Insight& insight) {
    const gl::ConvolutionPlan sums = scanner != nullptr ? scanner->steps().plan : gl::ConvolutionPlan(cascade, {});
    const std::vector<gl::Atlas> atlases = gl::layOutAtlases(plan, cascade, sums.largestAtlas);
    const gl::Atlas& first = atlases.front();
    insight.caption = fmt::format("atlas 0 of {}, {}x{}", atlases.size(), first.size.width, first.size.height);
    insight.picture = makePicture(atlasOf(frame, plan, cascade, first));
}

void addSlice(gl::GpuScanner& scanner, Frame& frame, const ScanPlan& plan, const Inspection& inspection,
              Insight& insight) {
    const std::vector<gl::Kernel>& kernels = scanner.steps().plan.kernels;
    const gl::Kernel& kernel = kernels[std::min(inspection.kernel, countOf(kernels)) - 1];
    const int shift = inspection.shift % static_cast<int>(kernel.block.area());
    const int shiftX = shift % kernel.block.width;
    const int shiftY = shift / kernel.block.width;
    insight.picture = makePicture(sliceOf(scanner, frame, plan, kernel, shiftX, shiftY));
    insight.caption = fmt::format("kernel {}x{}, shift ({}, {}), slice {}, {}", kernel.block.width, kernel.block.height,
                                  shiftX, shiftY, kernel.sliceOf(shiftX, shiftY), insight.caption);
}

}  // namespace

Rgba heatColour(double heat) {
    const auto ramp = [&](double from, double to) {
        return static_cast<std::uint8_t>(255 * std::clamp((heat - from) / (to - from), 0.0, 1.0));
    };
    const auto blue = static_cast<std::uint8_t>(heat >= 1 ? 255 : (255 - ramp(0.1, 0.6)) / 2);
    return {.r = ramp(0.15, 0.6), .g = ramp(0.55, 1), .b = blue, .a = ramp(-0.25, 1.3)};
}

Inspector::GpuCascade Inspector::compile(const Cascade& cascade, std::optional<int> device, GreyView pixels,
                                         const ScanPlan& plan) {
    GpuCascade gpu;
    try {
        auto scanner = std::make_unique<gl::GpuScanner>(cascade, gpu.profile.emplace(device).device());
        Frame frame(pixels);
        scanner->scan(frame, plan);  // Each shader is compiled when it is first needed.
        const gl::CascadeShaders& steps = scanner->steps();
        std::vector<std::string> shaders;
        for (const gl::Group& group : steps.passes.groups())
            shaders.push_back(
                gl::passSource(steps.cascade, steps.plan, gl::shapesFor(scanner->device()), group, false));
        gpu.shaders = std::make_shared<const std::vector<std::string>>(std::move(shaders));
        gpu.scanner = std::move(scanner);
    } catch (const Error& error) {
        gpu.problem = error.what();
    }
    return gpu;
}

Inspector::GpuCascade* Inspector::gpuCascade(const Method& method, const DetectorOptions& options, Frame& frame,
                                             const ScanPlan& plan) {
    if (gpu_) return &*gpu_;
    if (!compiling_) {
        const auto work = [cascade = Cascade(method.classifier), device = options.gpu,
                           pixels = GreyImage(frame.octaves().at(0)),
                           plan] { return compile(cascade, device, pixels, plan); };
        compiling_.emplace(compiler_, work, onCompiled_);
    }
    if (!compiling_->isReady()) return nullptr;
    Pending<GpuCascade> compiled = std::move(*compiling_);
    compiling_.reset();
    return &gpu_.emplace(compiled.take());
}

void Inspector::addPasses(GpuCascade& gpu, Frame& frame, const ScanPlan& plan, Insight& insight) {
    gl::GpuScanner& scanner = *gpu.scanner;
    const gpu::DispatchProfile::Times times = gpu.profile.value().measure([&] { scanner.scan(frame, plan); });
    const std::vector<gl::Group>& groups = scanner.steps().passes.groups();

    // With several atlases, all passes run once for each.
    std::vector<double> milliseconds(groups.size());
    std::size_t passesRun = 0;
    for (const auto& [shader, time] : times) {
        if (!shader.starts_with("group")) continue;
        milliseconds[passesRun % groups.size()] += time;
        ++passesRun;
    }
    insight.passes = {{.label = "windows", .count = scanner.survivors().front()}};
    for (std::size_t pass = 0; pass < groups.size(); ++pass) {
        const gl::Group& group = groups[pass];
        insight.passes.push_back(
            {.label = fmt::format("pass {}, stages {}–{}", pass, group.firstStage, group.endStage - 1),
             .count = scanner.survivors().at(pass + 1),
             .milliseconds = milliseconds[pass]});
    }
    insight.passesRunOn = scanner.device().isSoftware() ? "a software renderer" : scanner.device().renderer();
    insight.shaders = gpu.shaders;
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
        // A box of one pixel tells both where the point is in the searched frame, and how that frame is scaled.
        const Face pixel = prepared.inFrame({Box::around(question.point->x, question.point->y, 1, 1)});
        answer.windows =
            explaining::bestWindowsAt(toner_(prepared.frame(), method), method, search.emptyJob(prepared).uprightScan(),
                                      {pixel.centreX(), pixel.centreY()});
        for (explaining::WindowStory& story : answer.windows) {
            for (Box* box : {&story.area, &story.face}) *box = stretchedBox(*box, 1 / pixel.w, 1 / pixel.h);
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
    GpuCascade* gpu = gpuCascade(*search.method(), options, frame, plan);
    gl::GpuScanner* scanner = gpu != nullptr ? gpu->scanner.get() : nullptr;
    insight.isCompiling = gpu == nullptr;
    if (scanner != nullptr) addPasses(*gpu, frame, plan, insight);
    if (!inspection.replacesPicture() && !inspection.heatMap) return insight;

    const int index = std::min(inspection.level, insight.levelCount - 1);
    const Level& level = plan.levels[index];
    const Cascade cascade(search.method()->classifier);
    insight.caption = fmt::format("level {}, {}x{}", index, level.size.width, level.size.height);
    if (inspection.heatMap) {
        addHeatMap(frame, plan, index, cascade, insight);
        return insight;
    }

    if (inspection.atlas) {
        addAtlas(frame, plan, cascade, scanner, insight);
    } else {
        insight.picture = makePicture(toRgba(pixelsOf(frame, level)));
    }
    if (inspection.kernel > 0 && scanner != nullptr) {
        const ScanPlan oneLevel{.rotated = std::nullopt, .levels = {level}};
        addSlice(*scanner, frame, inspection.atlas ? plan : oneLevel, inspection, insight);
    } else if (inspection.kernel > 0 && gpu != nullptr) {
        insight.caption += "; no slices: " + gpu->problem;
    }
    return insight;
}

}  // namespace rankface::gui
