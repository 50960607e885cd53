#include "app/gui/session/inspector.hpp"

#include "detector/faces/geometry.hpp"
#include "imaging/orientation.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kPatchesShown = 6;

std::shared_ptr<const RgbaImage> patchOf(Frame& frame, const Step& step, const Candidate& candidate) {
    const fixed::Patch where = step.network->patchAround(candidate);
    GreyImage patch({step.network->side, step.network->side});
    resample(frame.octaves().at(where.octave), toSampling(where), patch.view());
    return std::make_shared<const RgbaImage>(toRgba(oriented(std::move(patch), {.flipX = step.mirrored})));
}

/// Puts the windowed sums of the plan's first atlas into the scanner's textures. Returns the size of what they cover.
Size computeSums(gl::CascadeShaders& steps, Frame& frame, const ScanPlan& plan) {
    const gl::Atlas atlas = gl::layOutAtlases(plan, steps.cascade, steps.plan.largestAtlas).front();
    steps.pyramid->prepare(frame, plan);
    steps.sums.compute(steps.pyramid->draw(atlas, plan, steps.cascade.stride), atlas.size);
    return atlas.tiles.size() > 1 ? atlas.size : atlas.tiles.front().pixels.size();
}

/// Reads one slice of those back, as the means of its blocks.
GreyImage readMeans(gl::CascadeShaders& steps, Size area, Size block, int shiftX, int shiftY) {
    const Image<std::uint16_t> sums = steps.sums.readSlice(steps.plan.kernelFor(block), shiftX, shiftY);
    GreyImage means(
        {std::max(1, (area.width - shiftX) / block.width), std::max(1, (area.height - shiftY) / block.height)});
    // At 8 bits, the texture holds means already.
    const auto divisor = steps.cascade.precision == 16 ? block.area() : 1;
    for (int y = 0; y < means.height(); ++y) {
        for (int x = 0; x < means.width(); ++x) means.at(x, y) = static_cast<std::uint8_t>(sums.at(x, y) / divisor);
    }
    return means;
}

/// The slices come from the scanner's texture. Without a scanner, the CPU works out the same.
void addSheet(gl::GpuScanner* scanner, Frame& frame, const Level& level, const Cascade& cascade, Insight& insight) {
    SliceSheet sheet;
    if (scanner != nullptr) {
        const gpu::CurrentContext current(scanner->device());
        const Size area = computeSums(scanner->steps(), frame, {.rotated = std::nullopt, .levels = {level}});
        sheet = sheetOf(cascade.blockSizes(), level.size, std::bind_front(readMeans, std::ref(scanner->steps()), area));
    } else {
        const GreyImage pixels = pixelsOf(frame, level);
        sheet = sheetOf(cascade.blockSizes(), level.size, std::bind_front(blockMeans, pixels.view()));
    }
    insight.picture = makePicture(std::move(sheet.pixels));
    insight.labels = std::move(sheet.labels);
    insight.caption = fmt::format("all slices of {}, {}", insight.caption,
                                  scanner != nullptr ? "read from the 3D texture" : "worked out on the CPU");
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
    const gpu::CurrentContext current(scanner.device());
    const Size area = computeSums(scanner.steps(), frame, plan);
    insight.picture = makePicture(toRgba(readMeans(scanner.steps(), area, kernel.block, shiftX, shiftY)));
    insight.caption = fmt::format("kernel {}x{}, shift ({}, {}), slice {}, {}", kernel.block.width, kernel.block.height,
                                  shiftX, shiftY, kernel.sliceOf(shiftX, shiftY), insight.caption);
}

}  // namespace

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
    Frame& frame = toned(search, prepared);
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

    // On a finer level's sheet, single sums would be too small to see.
    constexpr int kLongestSideOnSheet = 160;
    const int finest = inspection.sheet ? firstLevelWithin(plan, kLongestSideOnSheet) : 0;
    const int index = std::clamp(inspection.level, finest, insight.levelCount - 1);
    const Level& level = plan.levels[index];
    insight.level = index;
    const Cascade cascade(search.method()->classifier);
    insight.caption = fmt::format("level {}, {}x{}", index, level.size.width, level.size.height);
    if (inspection.heatMap) {
        addHeatMap(frame, plan, index, cascade, insight);
        return insight;
    }
    if (inspection.sheet) {
        addSheet(scanner, frame, level, cascade, insight);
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
