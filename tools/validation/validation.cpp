#include "tools/validation/validation.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "detector/cpu/cpu_scanner.hpp"
#include "detector/engine/engine.hpp"
#include "detector/gl/gpu_scanner.hpp"
#include "detector/reference/reference.hpp"
#include "detector/search/options.hpp"
#include "gpu/errors.hpp"
#include "tools/validation/dump_page.hpp"
#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

/// Resizes to any shape with a box filter.
GreyImage stretched(GreyView picture, Size size) {
    const auto span = [](std::int64_t index, int from, int to) {
        const auto first = static_cast<int>(index * from / to);
        return std::pair(first, std::max(1, static_cast<int>((index + 1) * from / to) - first));
    };
    GreyImage result(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto [left, width] = span(x, picture.width, size.width);
            const auto [top, height] = span(y, picture.height, size.height);
            result.at(x, y) = static_cast<std::uint8_t>(reference::blockValue(picture, left, top, {width, height}, 8));
        }
    }
    return result;
}

/// Lists the OpenGL features that detection needs and the current context has. A missing one fails the section.
std::vector<std::string> featuresOffered(Section& section) {
    const auto offers = [](GLenum limit, int needed) {
        GLint value = 0;
        glGetIntegerv(limit, &value);
        return value >= needed;
    };
    const auto hasFormat = [](GLenum format) {
        gpu::Texture volume(GL_TEXTURE_3D, format);
        try {
            volume.reserve({1, 1, 1});
            gpu::checkErrors("making a texture");
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    std::vector<std::string> offered;
    for (const auto& [name, present] : std::initializer_list<std::pair<const char*, bool>>{
             {"compute shaders", glDispatchCompute != nullptr && offers(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS, 128)},
             {"storage buffers", offers(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, 4)},
             {"image stores", glBindImageTexture != nullptr && offers(GL_MAX_COMPUTE_IMAGE_UNIFORMS, 4)},
             {"integer 3D textures", hasFormat(GL_RGBA8UI) && hasFormat(GL_RGBA16UI)},
             {"indirect dispatch", glDispatchComputeIndirect != nullptr}}) {
        if (present) {
            offered.emplace_back(name);
        } else {
            section.fallShort(fmt::format("the driver does not offer {}", name));
        }
    }
    return offered;
}

class Run {
public:
    explicit Run(const Options& options) : options_(options) {}

    Report all() {
        using Step = void (Run::*)(Section&);
        const std::initializer_list<std::pair<const char*, Step>> steps{
            {"Checking OpenGL support", &Run::openGl},
            {"Loading XML classifier", &Run::classifier},
            {"Convolution list dump", &Run::convolutionList},
            {"Load test image", &Run::image},
            {"Create convolution plan", &Run::convolutionPlan},
            {"Validate convolution", &Run::convolution},
            {"Create AdaBoost plan", &Run::adaBoostPlan},
            {"Validate shader synthesis", &Run::synthesis},
            {"Validate classifier inputs", &Run::inputs},
            {"Validate convolution slice matching", &Run::sliceMatching},
            {"Validate feature sampling", &Run::featureSampling},
            {"Calculate test image convolutions", &Run::convolutionSpeed},
            {"Validate networks", &Run::networks},
            {"Run AdaBoost on test image", &Run::adaBoost},
            {"Validate imaging stages", &Run::imaging},
        };
        Report report;
        for (const auto& [title, step] : steps) {
            throwIfInterrupted();
            Section& section = report.sections.emplace_back();
            bool canGoOn = true;
            try {
                (this->*step)(section);
                gpu::checkErrors("running this check");
            } catch (const Error& error) {
                section.fallShort(error.what());
                canGoOn = false;
            }
            section.title = title;
            options_.onSection(section);
            if (!canGoOn) break;
        }
        return report;
    }

private:
    void openGl(Section& section) {
        gpu::DeviceOptions deviceOptions = options_.device;
        deviceOptions.number = options_.detector.gpu;
        if (!options_.dumpFolder.empty()) {
            deviceOptions.onShader = [this](const std::string& name, std::string& source) {
                if (options_.device.onShader) options_.device.onShader(name, source);
                writeFile(options_.dumpFolder / (name + ".glsl"), source);
            };
        }
        device_ = std::make_shared<gpu::Device>(deviceOptions);
        current_ = std::make_unique<gpu::CurrentContext>(*device_);
        section.facts = {{"vendor", device_->vendor()},
                         {"renderer", device_->renderer()},
                         {"version", device_->version()},
                         {"features", join(featuresOffered(section), ", ")},
                         {"keeps compiled programs", device_->storesPrograms()},
                         {"software renderer", device_->isSoftware()}};
        if (device_->isSoftware())
            section.facts.push_back({"note", "the shaders run on the CPU, so no speed below is that of a GPU"});
        const gpu::Limits& limits = device_->driverLimits();
        const gpu::Limits least;
        for (const auto& [name, has, needs] :
             std::initializer_list<std::tuple<const char*, std::int64_t, std::int64_t>>{
                 {"texture side", limits.textureSide, least.textureSide},
                 {"3D texture side", limits.volumeSide, least.volumeSide},
                 {"array layers", limits.arrayLayers, least.arrayLayers},
                 {"storage blocks", limits.storageBlocks, least.storageBlocks},
                 {"output resources", limits.outputResources, least.outputResources},
                 {"storage block bytes", limits.storageBytes, least.storageBytes}}) {
            section.rows.push_back({{"limit", name}, {"is", has}, {"needed", needs}});
            if (has < needs) section.fallShort(fmt::format("the limit '{}' is {}, but {} is needed", name, has, needs));
        }
    }

    void classifier(Section& section) {
        model_ = options_.loadModel();
        classifier_ = Method::of(*model_, options_.detector)->classifier;
        section.facts = {{"name", classifier_.name},
                         {"window", sizeText(classifier_.window)},
                         {"weak classifiers", countOf(classifier_.stages)}};
        if (!classifier_.warnings.empty()) section.facts.push_back({"warnings", join(classifier_.warnings, "; ")});
    }

    void convolutionList(Section& section) {
        for (const Size block : Cascade(classifier_).blockSizes()) {
            const auto uses = std::count_if(classifier_.stages.begin(), classifier_.stages.end(),
                                            [&](const WeakClassifier& stage) { return stage.feature.block == block; });
            section.rows.push_back({{"block", sizeText(block)}, {"weak classifiers", uses}});
        }
    }

    void image(Section& section) {
        const PicturePtr loaded = options_.loadImage();
        picture_ = options_.size ? stretched(loaded->grey(), *options_.size) : GreyImage(loaded->grey());
        if (const ChromaView chroma = loaded->chromaToSearch(); !chroma.empty()) {
            const Size size = halved(picture_.size());
            chroma_ = {.blue = stretched(chroma.blue, size), .red = stretched(chroma.red, size)};
        }
        section.facts = {{"image", options_.imageName}, {"size", sizeText(picture_.size())}};
        if (Cascade(classifier_).windowsIn(picture_.size()).area() == 0)
            fail("the picture is smaller than the classifier's window, so there is nothing to check");
    }

    void convolutionPlan(Section& section) {
        Cascade forGpu(classifier_);
        if (options_.tamper) options_.tamper(forGpu);
        rig_ = std::make_unique<Rig>(*device_, Cascade(classifier_), std::move(forGpu), picture_, options_.dumpFolder);
        const Size atlas = rig_->atlases.front().size;
        for (const gl::Kernel& kernel : rig_->plan.kernels) {
            for (int shift = 0; shift < kernel.block.area(); ++shift) {
                const auto [y, x] = std::div(shift, kernel.block.width);
                section.rows.push_back({{"texture", kernel.volume},
                                        {"slice", kernel.sliceOf(x, y)},
                                        {"block", sizeText(kernel.block)},
                                        {"shift", fmt::format("({}, {})", x, y)},
                                        {"size", sizeText(kernel.sliceSize(atlas))}});
            }
        }
        section.facts = {{"precision in bits", classifier_.precision},
                         {"sums per RGBA texel", 4},
                         {"atlases", countOf(rig_->atlases)},
                         {"texture memory in bytes", rig_->plan.textureBytes(atlas)}};
    }

    void convolution(Section& section) { checkConvolution(*rig_, section); }

    void adaBoostPlan(Section& section) {
        const Stopwatch watch;
        const std::vector<gl::Group>& groups = rig_->passes().groups();
        // Some drivers finish compiling only when a program first runs.
        scanOnce(/*cutoff=*/true);
        for (int index = 0; index < countOf(groups); ++index) {
            section.rows.push_back({{"group", index},
                                    {"stages", groups[index].endStage - groups[index].firstStage},
                                    {"code", groups[index].unrolled ? "unrolled" : "table-driven"}});
        }
        section.facts = {{"groups", countOf(groups)},
                         {"passes", countOf(groups) * countOf(rig_->atlases)},
                         {"compile time in ms", watch.milliseconds()}};
    }

    void synthesis(Section& section) { checkSynthesis(*rig_, section); }
    void inputs(Section& section) { checkProbes(*rig_, section, slices_, sampling_); }
    void sliceMatching(Section& section) { section = std::move(slices_); }
    void featureSampling(Section& section) { section = std::move(sampling_); }
    void networks(Section& section) {
        checkNetworks(*device_, Method::of(model_.value(), options_.detector)->verifier.get(), picture_, section);
    }
    void imaging(Section& section) { checkImagingStages(device_, section); }

    /// The mean time of a call, in milliseconds. The first call is not timed, since it compiles shaders.
    template <typename Work>
    double timed(Work work) const {
        work();
        glFinish();
        const Stopwatch watch;
        int runs = 0;
        do {
            work();
            glFinish();
            ++runs;
        } while (watch.seconds() < options_.secondsPerTiming);
        return watch.milliseconds() / runs;
    }

    void convolutionSpeed(Section& section) {
        const double time = timed([&] {
            for (const gl::Atlas& atlas : rig_->atlases) rig_->convolve(picture_, atlas);
        });
        section.facts = {{"frames per second", 1000 / time}, {"frame time in ms", time}};
    }

    /// Uploads the picture, runs the cascade, and reads the accepted windows back. Without `cutoff`, a rejected window
    /// still goes through every pass.
    std::vector<Window> scanOnce(bool cutoff) {
        gl::GpuPasses& passes = rig_->passes();
        std::vector<Window> windows;
        survivors_.assign(passes.groups().size(), 0);
        for (const gl::Atlas& atlas : rig_->atlases) {
            rig_->convolve(picture_, atlas);
            passes.begin(atlas, cutoff);
            passes.runAll();
            for (const gl::ListedWindow& entry : passes.readAccepted())
                windows.push_back(rig_->locate(atlas, entry.x, entry.y, entry.score));
            const std::vector<int> counts = passes.survivorCounts();
            std::transform(counts.begin(), counts.end(), survivors_.begin(), survivors_.begin(), std::plus());
        }
        std::sort(windows.begin(), windows.end());
        return windows;
    }

    void adaBoost(Section& section) {
        std::vector<Window> uncut;
        std::vector<Window> cut;
        const double without = timed([&] { uncut = scanOnce(/*cutoff=*/false); });
        const double with = timed([&] { cut = scanOnce(/*cutoff=*/true); });
        for (int pass = 0; pass < countOf(survivors_); ++pass)
            section.rows.push_back({{"pass", pass}, {"survivors", survivors_[pass]}});
        section.facts = {{"windows at one scale", rig_->cascade.windowsIn(picture_.size()).area()},
                         {"frames per second with cutoff", 1000 / with},
                         {"frames per second without cutoff", 1000 / without},
                         {"gain from cutoff", without / with}};
        if (const std::string difference = firstDifference(cut, uncut); !difference.empty())
            section.fallShort("cutoff changes the result: " + difference);
        compareBackends(section);
        int errors = 0;
        while (errors < 8 && glGetError() != GL_NO_ERROR) ++errors;
        section.facts.push_back({"OpenGL errors", errors});
        if (errors > 0) section.fallShort("OpenGL reported errors");
    }

    /// Runs all three back ends over the whole pyramid, as `detect` does, and compares their windows and their faces.
    void compareBackends(Section& section) {
        std::vector<Window> expectedWindows;
        std::vector<Face> expectedFaces;
        bool agree = true;
        Job job(Method::of(model_.value(), options_.detector), scopeOf(options_.detector), picture_.size());
        job.addWholeFrame(options_.detector.angles);
        const ScanPlan scan =
            job.method->hasNetworkProposer() ? job.uprightScan() : job.queries.front().areas.back().scan;
        const Cascade cascade(classifier_);
        const int threads = options_.detector.threads;
        ThreadPool pool(threads);
        std::vector<std::pair<std::unique_ptr<CascadeScanner>, std::unique_ptr<Engine>>> backends;
        backends.emplace_back(reference::makeScanner(cascade), makeReferenceEngine(threads));
        backends.emplace_back(simd::makeScanner(cascade, pool), makeCpuEngine(threads));
        backends.emplace_back(std::make_unique<gl::GpuScanner>(cascade, device_), makeGpuEngine(device_, threads));
        const Picture inColour(Picture::Parts{.size = picture_.size(), .grey = picture_, .chroma = chroma_});
        for (const auto& [scanner, engine] : backends) {
            Frame frame;
            frame.reset(inColour);
            const std::vector<Window> windows = scanner->scan(frame, scan);
            const bool isReference = engine == backends.front().second;
            // The first run on a GPU compiles its shaders, and is not timed. The reference needs no such warm-up.
            if (!isReference) engine->run(frame, job);
            frame.reset(inColour);
            const Stopwatch watch;
            const std::vector<Face> faces = engine->run(frame, job).answers.front().value();
            section.rows.push_back({{"back end", engine->description()},
                                    {"windows", countOf(windows)},
                                    {"faces", countOf(faces)},
                                    {"ms at all scales", watch.milliseconds()}});
            if (isReference) {
                expectedWindows = windows;
                expectedFaces = faces;
            }
            if (windows == expectedWindows && faces == expectedFaces) continue;
            agree = false;
            const std::string how =
                windows == expectedWindows ? "the faces differ" : firstDifference(windows, expectedWindows);
            section.fallShort(fmt::format("{} disagrees with the reference: {}", engine->description(), how));
        }
        section.facts.push_back({"back ends agree", agree});
    }

    const Options& options_;
    std::shared_ptr<gpu::Device> device_;
    std::unique_ptr<gpu::CurrentContext> current_;
    std::optional<Model> model_;
    Classifier classifier_;
    GreyImage picture_;
    ChromaImage chroma_;
    std::unique_ptr<Rig> rig_;
    // `inputs` fills these two as well, and they are kept until it is their turn to be reported.
    Section slices_;
    Section sampling_;
    std::vector<std::int64_t> survivors_;
};

}  // namespace

Report validate(const Options& options) {
    checkOptions(options.detector);
    createFolder(options.dumpFolder);
    Report report = Run(options).all();
    if (!options.dumpFolder.empty()) writeDumpPage(report, options.dumpFolder);
    return report;
}

}  // namespace rankface::validation
