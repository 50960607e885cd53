// The whole search on the GPU: its faces, and what it asks of the driver.

#include <glad/gl.h>
#include <numeric>

#include "base/files.hpp"
#include "base/text.hpp"
#include "detector/gl/gpu_scanner.hpp"
#include "detector/gl/shapes.hpp"
#include "detector/search/search.hpp"
#include "detector/tracking/quick_tracking.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Heads of several sizes and leans, one of which the border cuts.
GreyImage groupPhoto(int shift = 0, int jump = 0) {
    GreyImage picture({230, 150}, 120);
    drawHead(picture, 60 + shift, 75, 56, 10);
    drawHead(picture, 150 + shift / 4.0 + jump, 45, 36, -15);
    drawHead(picture, 222, 115, 34);
    return picture;
}

/// The same in colours that change from place to place.
PicturePtr tinted(const GreyImage& grey) {
    RgbaImage colour = toRgba(grey);
    for (int y = 0; y < colour.height(); ++y) {
        for (int x = 0; x < colour.width(); ++x) {
            Rgba& pixel = colour.at(x, y);
            pixel.g = static_cast<std::uint8_t>(pixel.g * (800 + x) / 1100);
            pixel.b = static_cast<std::uint8_t>(pixel.b * (400 + y) / 700);
        }
    }
    return makePicture(std::move(colour));
}

/// On the CPU if `device` is null.
Search searchOn(const std::shared_ptr<gpu::Device>& device, PipelineOptions options) {
    options.detector.backend = device ? BackendKind::gpu : BackendKind::cpu;
    return {Model::builtIn(), options, {.open = [=](BackendKind /*kind*/) { return device; }}};
}

/// A search with a tracker of its own.
struct TrackingSearch {
    TrackingSearch(const std::shared_ptr<gpu::Device>& device, const PipelineOptions& options)
        : search(searchOn(device, options)), tracker(options.tracker) {}

    std::vector<Face> track(const Picture& picture) {
        return search.track(*search.prepare(picture), tracker, picture.time);
    }
    void restart() { tracker = tracking::QuickTracking(); }

    Search search;
    tracking::QuickTracking tracker;
};

/// Counts the calls of one OpenGL function for as long as it lives.
template <auto& Function>
class Calls {
public:
    Calls() { hook(Function); }
    ~Calls() { Function = real_; }
    Calls(const Calls&) = delete;
    Calls& operator=(const Calls&) = delete;

    static inline int count = 0;

private:
    template <typename Result, typename... Arguments>
    static void hook(Result (*real)(Arguments...)) {
        real_ = real;
        count = 0;
        Function = [](Arguments... arguments) {
            ++count;
            return real_(arguments...);
        };
    }

    static inline std::remove_reference_t<decltype(Function)> real_ = nullptr;
};

/// Puts another function in the place of an OpenGL one for as long as it lives.
template <auto& Function>
class Replaced {
public:
    explicit Replaced(std::remove_reference_t<decltype(Function)> other) : real_(std::exchange(Function, other)) {}
    ~Replaced() { Function = real_; }
    Replaced(const Replaced&) = delete;
    Replaced& operator=(const Replaced&) = delete;

private:
    std::remove_reference_t<decltype(Function)> real_;
};

/// A driver that runs no shader, and reports success.
struct DroppedWork {
    Replaced<glad_glDispatchCompute> direct{[](GLuint, GLuint, GLuint) {}};
    Replaced<glad_glDispatchComputeIndirect> indirect{[](GLintptr) {}};
};

/// A driver that passes over one dispatch, direct or indirect, and reports success.
class OneDroppedDispatch {
public:
    explicit OneDroppedDispatch(int number) { untilDropped_ = number; }

    [[nodiscard]] static bool hasHappened() { return untilDropped_ < 0; }

private:
    static inline int untilDropped_ = 0;
    static inline PFNGLDISPATCHCOMPUTEPROC realDirect_ = nullptr;
    static inline PFNGLDISPATCHCOMPUTEINDIRECTPROC realIndirect_ = nullptr;

    static void direct(GLuint across, GLuint down, GLuint deep) {
        if (untilDropped_-- != 0) realDirect_(across, down, deep);
    }
    static void indirect(GLintptr offset) {
        if (untilDropped_-- != 0) realIndirect_(offset);
    }

    Replaced<glad_glDispatchCompute> direct_{(realDirect_ = glad_glDispatchCompute, direct)};
    Replaced<glad_glDispatchComputeIndirect> indirect_{(realIndirect_ = glad_glDispatchComputeIndirect, indirect)};
};

class GpuSearch : public testing::TestWithParam<std::tuple<Preset, std::size_t>> {};

TEST_P(GpuSearch, FindsTheFacesOfTheCpuBitForBit) {
    const auto [preset, device] = GetParam();
    const DetectorOptions options{
        .preset = preset, .minSize = 20, .angles = {0, device == 0 ? 40.0 : -90.0}, .threshold = -1.5};
    const PicturePtr picture = tinted(groupPhoto());
    const std::vector<Face> expected = searchOn(nullptr, {options}).detect(*picture);
    ASSERT_GE(expected.size(), 3);
    Search onGpu = searchOn(devices()[device], {options});
    EXPECT_EQ(onGpu.detect(*picture), expected);
    const Calls<glad_glClientWaitSync> waits;
    const Calls<glad_glDispatchCompute> dispatches;
    EXPECT_EQ(onGpu.detect(*picture), expected);
    EXPECT_LE(waits.count, 1);
    EXPECT_GT(dispatches.count, 10) << "the CPU has done the work";
    EXPECT_THAT(onGpu.detect(Picture(GreyImage({1, 1}))), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Presets, GpuSearch,
                         testing::Values(std::tuple(Preset::fast, 1), std::tuple(Preset::balanced, 0),
                                         std::tuple(Preset::thorough, 2)));

TEST(GpuSearch, ColoursThatWerePreprocessedOnTheGpuAreSearchedThereOrReadBack) {
    const PicturePtr picture = tinted(GreyImage(groupPhoto().view().crop({0, 0, 229, 149})));
    const PipelineOptions plain{.detector = {.preset = Preset::fast}};
    const std::vector<Face> expected = searchOn(nullptr, plain).detect(*picture);
    ASSERT_NE(expected, searchOn(nullptr, plain).detect(Picture(picture->grey())));

    Search onGpu = searchOn(devices().front(), {.detector = plain.detector, .preprocess = {.stages = "unpack_color"}});
    const std::unique_ptr<PreparedFrame> frame = onGpu.prepare(*picture);
    EXPECT_EQ(onGpu.detect(*frame), expected);
    Job job = onGpu.emptyJob(*frame);
    job.addWholeFrame(std::array{0.0});
    const std::vector<Face> onCpu = makeCpuEngine(1)->run(frame->frame(), job).answers.at(0).value();
    EXPECT_EQ(onCpu.at(0).score, expected.at(0).score);
}

TEST(GpuSearch, AFaultDuringATrackedFrameChangesNoFace) {
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{});
    const PipelineOptions options{
        .detector = {.preset = Preset::fast}, .tracker = {.scanInterval = 2}, .alwaysFallBack = true};
    TrackingSearch reference(nullptr, options);
    TrackingSearch failing(device, options);
    GreyImage picture = headAt(80, 110, 70);
    for (int frame = 0; frame < 2; ++frame)
        ASSERT_EQ(failing.track(Picture(picture)), reference.track(Picture(picture)));
    // Only the full scan that is due now can find this one.
    drawHead(picture, 270, 40, 48);
    const std::vector<Face> faces = [&] {
        const DroppedWork dropped;
        return failing.track(Picture(picture));
    }();
    EXPECT_EQ(faces, reference.track(Picture(picture)));
    const std::vector<Face> next = failing.track(Picture(picture));
    EXPECT_THAT(next, SizeIs(2));
    EXPECT_EQ(next, reference.track(Picture(picture)));
    EXPECT_THAT(failing.search.engine().description(), testing::StartsWith("cpu"));
}

class FailingGpu : public testing::TestWithParam<PipelineOptions> {};

TEST_P(FailingGpu, NeverPassesOldFacesForNewOnes) {
    const GreyImage picture = groupPhoto();
    Search search = searchOn(std::make_shared<gpu::Device>(gpu::DeviceOptions{}), GetParam());
    const auto problem = [&] { return errorOf([&] { search.detect(*makePicture(toRgba(picture))); }); };
    ASSERT_EQ(problem(), "no error");
    {
        const DroppedWork dropped;
        EXPECT_THAT(problem(), HasSubstr("dropped work"));
    }
    {
        const Replaced<glad_glCopyBufferSubData> copies([](GLenum, GLenum, GLintptr, GLintptr, GLsizeiptr) {});
        EXPECT_THAT(problem(), HasSubstr("dropped work"));
    }
    const Replaced<glad_glGetGraphicsResetStatus> reset([]() -> GLenum { return GL_INNOCENT_CONTEXT_RESET; });
    EXPECT_THAT(problem(), HasSubstr("the GPU was reset"));
}

INSTANTIATE_TEST_SUITE_P(GpuSearch, FailingGpu,
                         testing::Values(PipelineOptions{.detector = {.preset = Preset::fast}},
                                         PipelineOptions{.detector = {.verify = false},
                                                         .preprocess = {.stages = "luminance"}}));

TEST(GpuSearch, AnyOneDispatchThatIsDroppedIsAnError) {
    const TemporaryFolder folder;
    const PicturePtr picture = makePicture(toRgba(portrait().view().crop({160, 60, 128, 128})));
    for (int number = 0;; ++number) {
        // A device that has dropped work is not trusted again.
        const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{.programCache = folder / "cache"});
        Search search = searchOn(device, {.detector = {.preset = Preset::fast}});
        const OneDroppedDispatch dropped(number);
        const std::string problem = errorOf([&] { search.detect(*picture); });
        if (!OneDroppedDispatch::hasHappened()) {
            EXPECT_GT(number, 10);
            return;
        }
        ASSERT_THAT(problem, HasSubstr("dropped work")) << "dispatch " << number;
    }
}

// scripts/check_drivers.sh runs this under Vulkan's validation layer, which must complain of it.
TEST(GpuSearch, DISABLED_SearchWithoutBarriers) {
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions::fromEnvironment());
    Search search = searchOn(device, {.detector = {.verify = false}});
    const Replaced<glad_glMemoryBarrier> noBarrier([](GLbitfield) {});
    EXPECT_THAT(search.engine().description(), HasSubstr("zink"));
    std::ignore = errorOf([&] { search.detect(Picture(headAt(96, 64, 48))); });  // Its result may be anything.
}

TEST(GpuSearch, AWindowOutsideEveryLevelIsAnError) {
    const auto moveWindows = [](const std::string& name, std::string& source) {
        if (name == "collect-windows") source = replaceAll(source, "ivec2 corner = ", "ivec2 corner = 9000 | ");
    };
    Search search = searchOn(std::make_shared<gpu::Device>(gpu::DeviceOptions{.onShader = moveWindows}),
                             {.detector = {.preset = Preset::fast}});
    EXPECT_THAT(errorOf([&] { search.detect(Picture(portrait())); }),
                HasSubstr("a window outside every pyramid level"));
}

TEST(GpuSearch, NetworksAreSplitIntoDispatchesThatNoWatchdogEnds) {
    std::map<std::string, int> dispatches;
    // That is one of the judge's patches, or a part of one of the pyramid network's layers.
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{
        .multiplyAddsInADispatch = 12'000'000, .onDispatch = [&](const std::string& name) { ++dispatches[name]; }});
    const PipelineOptions options{.detector = {.preset = Preset::thorough, .threshold = -1.5}};
    const GreyImage picture = groupPhoto();
    EXPECT_EQ(searchOn(device, options).detect(Picture(picture)), searchOn(nullptr, options).detect(Picture(picture)));
    EXPECT_GT(dispatches["network-layer"], 20);
    EXPECT_GT(dispatches["network-step"] + dispatches["network-step-large"], 100);
}

/// The bytes that are bound to each storage block of the current program, less those that the block needs.
std::vector<GLint64> spareBytesOfBoundBlocks() {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    GLint blocks = 0;
    glGetProgramInterfaceiv(program, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &blocks);
    std::vector<GLint64> spare;
    for (GLint block = 0; block < blocks; ++block) {
        const std::array<GLenum, 2> properties{GL_BUFFER_BINDING, GL_BUFFER_DATA_SIZE};
        std::array<GLint, 2> values{};
        glGetProgramResourceiv(program, GL_SHADER_STORAGE_BLOCK, block, 2, properties.data(), 2, nullptr,
                               values.data());
        const auto [binding, needed] = values;
        GLint64 bound = 0;
        glGetInteger64i_v(GL_SHADER_STORAGE_BUFFER_SIZE, binding, &bound);
        spare.push_back(bound - needed);
    }
    return spare;
}

TEST(GpuSearch, EveryStorageBlockIsBoundToABufferThatIsLargeEnough) {
    int blocks = 0;
    const auto check = [&](const std::string& name) {
        const std::vector<GLint64> spare = spareBytesOfBoundBlocks();
        EXPECT_THAT(spare, testing::Each(testing::Ge(0))) << name;
        blocks += countOf(spare);
    };
    searchOn(std::make_shared<gpu::Device>(gpu::DeviceOptions{.onDispatch = check}),
             {.detector = {.preset = Preset::fast}})
        .detect(Picture(groupPhoto()));
    EXPECT_GT(blocks, 30);
}

TEST(GpuSearch, AGpuThatNeverFinishesIsGivenUp) {
    Search search = searchOn(std::make_shared<gpu::Device>(gpu::DeviceOptions{}), {.detector = {.verify = false}});
    const Replaced<glad_glClientWaitSync> hung(
        [](GLsync, GLbitfield, GLuint64) -> GLenum { return GL_TIMEOUT_EXPIRED; });
    EXPECT_THAT(errorOf([&] { search.detect(Picture(groupPhoto())); }), HasSubstr("has not finished its work"));
}

TEST(GpuSearch, LevelsThatDoNotFitTheGpuTogetherRunInBatchesAndOneThatIsTooLargeOnTheCpu) {
    int batches = 0;
    const auto count = [&](const std::string& name) { batches += name == "sample-levels" ? 1 : 0; };
    const auto device = std::make_shared<gpu::Device>(
        gpu::DeviceOptions{.api = gpu::Api::es, .minimumLimits = true, .onDispatch = count});
    const auto batchesFor = [&](Size size) {
        const GreyImage picture(size);
        Frame frame(picture);
        const MethodPtr method = Method::of(Model::builtIn(), {.preset = Preset::thorough});
        Job job(method, {.minSize = method->pyramid.value().facePixels}, size);  // The first level is not resized.
        job.addWholeFrame(std::array{0.0, 180.0});
        const DroppedWork onlyCounted;
        batches = 0;
        makeGpuEngine(device, 1)->submit(frame, job);
        return batches;
    };
    EXPECT_EQ(batchesFor({320, 240}), 1);
    EXPECT_EQ(batchesFor({1024, 768}), 2);
    EXPECT_EQ(batchesFor({1920, 1080}), 0);
}

TEST(GpuSearch, AFrameOf1080pTakes24DispatchesOnACardBesidesTheLayersOfThePyramidNetwork) {
    int layers = 0;
    int others = 0;
    const auto count = [&](const std::string& name) { ++(name.starts_with("network-layer") ? layers : others); };
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{.treatAsCard = true, .onDispatch = count});
    const PicturePtr picture = makePicture(RgbaImage({1920, 1080}));
    Frame frame;
    frame.reset(*picture);
    Job job(Method::of(Model::builtIn(), {}), {}, picture->size());
    job.addWholeFrame(std::array{0.0});
    const std::unique_ptr<Engine> engine = makeGpuEngine(device, 1);
    const DroppedWork onlyCounted;
    engine->submit(frame, job);
    EXPECT_EQ(layers, countOf(job.method->verifier->featurePyramid->graph.layers));
    EXPECT_THAT(others, AllOf(testing::Gt(10), testing::Le(24)));
}

/// A search on a card whose driver refuses every shader that has some text in it.
class RefusingDriver : public testing::Test {
protected:
    Search searchRefusing(const std::string& text) {
        const auto spoil = [text](const std::string& /*name*/, std::string& source) {
            if (source.find(text) != std::string::npos) source += "}";
        };
        const auto keep = [this](const std::string& warning) { warnings.push_back(warning); };
        const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{.treatAsCard = true, .onShader = spoil});
        return searchOn(device, {.detector = {.preset = Preset::fast, .onWarning = keep}});
    }

    GreyImage picture = headAt(160, 120, 120);
    std::vector<Face> expected = searchOn(nullptr, {.detector = {.preset = Preset::fast}}).detect(Picture(picture));
    std::vector<std::string> warnings;
};

TEST_F(RefusingDriver, GetsPlainerShaders) {
    Search search = searchRefusing("#define SPECIALISED true");
    EXPECT_EQ(search.detect(Picture(picture)), expected);
    EXPECT_THAT(search.engine().description(), testing::StartsWith("gpu"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("trying plainer shaders")));
}

TEST_F(RefusingDriver, LeavesTheSearchToTheCpuIfItRefusesThoseToo) {
    Search search = searchRefusing("#define SPECIALISED");
    EXPECT_EQ(search.detect(Picture(picture)), expected);
    EXPECT_THAT(search.engine().description(), testing::StartsWith("cpu"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("trying plainer shaders"), HasSubstr("going on with the CPU")));
}

TEST(Tuning, IsKeptForTheNextDeviceWithThatDriver) {
    const TemporaryFolder folder;
    const gpu::DeviceOptions options{.tuningFolder = folder / "tuning"};
    gpu::saveTuning(gpu::Device(options), {{"lanes for a patch", 128}});
    EXPECT_EQ(gl::shapesFor(gpu::Device(options)).patches.lanes, 128);
}

TEST(Tuning, ThatIsDamagedOrUnknownChangesNothing) {
    const TemporaryFolder folder;
    const gpu::DeviceOptions options{.tuningFolder = folder / "tuning"};
    const int usual = gl::shapesFor(gpu::Device(options)).patches.lanes;
    const std::filesystem::path file = gpu::saveTuning(gpu::Device(options), {{"lanes for a patch", 7}, {"other", 1}});
    EXPECT_EQ(gl::shapesFor(gpu::Device(options)).patches.lanes, usual);
    writeFile(file, R"({"lanes for a patch": 128)");
    EXPECT_EQ(gl::shapesFor(gpu::Device(options)).patches.lanes, usual);
}

TEST(GpuSearch, WhatShadersWriteIsNeverMappedOrWrittenByTheHost) {
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{.api = gpu::Api::desktop});
    const Calls<glad_glBufferData> mutableBuffers;
    const Calls<glad_glBufferSubData> writes;
    TrackingSearch search(device, {.detector = {.verify = false, .angles = {0, 90}}});
    const GreyImage picture = groupPhoto();
    for (int frame = 0; frame < 12; ++frame) search.track(Picture(picture));  // Until no buffer is new.
    const Calls<glad_glMapBufferRange> maps;
    const Calls<glad_glClientWaitSync> waits;
    EXPECT_THAT(search.track(Picture(picture)), SizeIs(testing::Ge(2)));
    EXPECT_THAT((std::array{mutableBuffers.count, writes.count, maps.count}), testing::Each(0));
    EXPECT_LE(waits.count, 1) << "a cascade alone waits once, however many faces it follows";
}

class FramesInFlight : public testing::TestWithParam<const char*> {
protected:
    /// Submits all of a short video before anything is collected.
    void submitAll() {
        for (int index = 0; index < kFrames; ++index) {
            video.push_back(makePicture(toRgba(groupPhoto(7 * index))));
            frames.push_back(search.prepare(*video.back()));
            tickets.push_back(search.submit(*frames.back()));
        }
    }

    void expectTheFacesOfTheCpu() {
        Search reference = searchOn(nullptr, options);
        for (int index = 0; index < kFrames; ++index)
            EXPECT_EQ(search.collect(*frames[index], tickets[index]), reference.detect(*video[index])) << index;
    }

    static constexpr int kFrames = 3;
    PipelineOptions options{
        .detector = {.verify = false}, .preprocess = {.stages = GetParam()}, .alwaysFallBack = true};
    Search search = searchOn(std::make_shared<gpu::Device>(gpu::DeviceOptions{}), options);
    std::vector<PicturePtr> video;
    std::vector<std::unique_ptr<PreparedFrame>> frames;
    std::vector<Ticket> tickets;
};

TEST_P(FramesInFlight, EachGetsItsOwnFaces) {
    submitAll();
    expectTheFacesOfTheCpu();
    EXPECT_THAT(search.engine().description(), testing::StartsWith("gpu"));
}

TEST_P(FramesInFlight, AllAreSearchedAgainOnTheCpuIfTheGpuFails) {
    {
        const DroppedWork dropped;
        submitAll();
    }
    expectTheFacesOfTheCpu();
    EXPECT_THAT(search.engine().description(), testing::StartsWith("cpu"));
}

INSTANTIATE_TEST_SUITE_P(GpuSearch, FramesInFlight, testing::Values("", "luminance"));

class SteadyFrame : public testing::TestWithParam<const char*> {};

TEST_P(SteadyFrame, WaitsOnceAndNeitherLooksUpNorAllocates) {
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{.treatAsCard = true});
    const PipelineOptions options{.detector = {.preset = Preset::fast}, .preprocess = {.stages = GetParam()}};
    TrackingSearch reference(nullptr, options);
    TrackingSearch pipeline(device, options);
    pipeline.search.timed = true;
    // The last step is too long for a face to be found where it is expected.
    std::vector<PicturePtr> video(8);
    for (int frame = 0; frame < countOf(video); ++frame)
        video[frame] = makePicture(toRgba(groupPhoto(2 * frame, frame < 6 ? 0 : 14)));
    const auto play = [&](std::size_t frame) {
        const std::vector<Face> faces = pipeline.track(*video[frame]);
        EXPECT_EQ(faces, reference.track(*video[frame]));
        const auto jumper = std::ranges::find_if(faces, [](const Face& face) { return face.w < 48 && face.y < 40; });
        ASSERT_NE(jumper, faces.end());
        EXPECT_NEAR(jumper->centreX(), frame < 6 ? 151 : 167, 7);
        EXPECT_LE(jumper->id, 3) << "it was taken for a cut";
    };
    for (std::size_t frame = 0; frame < 5; ++frame) play(frame);

    pipeline.restart();
    reference.restart();
    const Calls<glad_glClientWaitSync> waits;
    const Calls<glad_glFinish> finishes;
    const Calls<glad_glGetUniformLocation> lookUps;
    const Calls<glad_glBufferStorage> buffers;
    const Calls<glad_glTexStorage2D> textures;
    const Calls<glad_glTexStorage3D> volumes;
    const Calls<glad_glQueryCounter> stamps;
    for (std::size_t frame = 1; frame < 7; ++frame) play(frame);
    EXPECT_LE(waits.count, 6);
    EXPECT_THAT((std::array{finishes.count, lookUps.count, buffers.count, textures.count, volumes.count}),
                testing::Each(0));
    EXPECT_GT(stamps.count, 6);
}

INSTANTIATE_TEST_SUITE_P(GpuSearch, SteadyFrame, testing::Values("", "luminance"));

TEST(GpuSearch, ThePassesTakeAGlobalAtomicForEveryFiftySurvivorsAtMost) {
    const auto countAtomics = [](const std::string& /*name*/, std::string& source) {
        source =
            replaceAll(source, "uint groupsAdded(",
                       "layout(std430, binding = 3) buffer Tally { uint tally; };\n"
                       "#define COUNTED(at, value) (atomicAdd(tally, 1u), atomicAdd(at, value))\nuint groupsAdded(");
        source = replaceAll(source, "atomicAdd(counter.", "COUNTED(counter.");
    };
    const Classifier cascade = Method::of(Model::builtIn(), {})->classifier;
    gl::GpuScanner backend(Cascade(cascade),
                           std::make_shared<gpu::Device>(gpu::DeviceOptions{.onShader = countAtomics}));
    const gpu::CurrentContext current(backend.device());
    std::array atomics{0};
    gpu::Buffer tally;
    tally.write(std::span<int>(atomics));
    tally.bindStorage(3);
    Frame frame(portrait());
    backend.scan(frame, planScan({.region = {0, 0, 512, 512}, .levelsPerOctave = 2}, cascade.window));
    tally.read(std::span<int>(atomics));
    EXPECT_GT(atomics[0], 100);
    EXPECT_LE(50 * atomics[0],
              std::accumulate(backend.survivors().begin() + 1, backend.survivors().end(), std::int64_t{0}));
}

TEST(GpuSearch, ADeviceIsChosenByItsNumber) {
    const std::vector<std::string> listed = gpu::listDevices();
    ASSERT_THAT(listed, testing::Not(IsEmpty()));
    const auto open = [](int number) {
        return Detector(Model::builtIn(), {.backend = BackendKind::gpu, .gpu = number}).backend();
    };
    EXPECT_THAT(open(0), HasSubstr(listed.front().substr(0, 8)));
    EXPECT_THAT(errorOf([&] { open(countOf(listed)); }), HasSubstr("there is no GPU"));
}

TEST(GpuSearch, AShaderPastTheLeastOutputResourcesIsRefused) {
    std::string source = "layout(local_size_x = 1) in;\nlayout(r32ui, binding = 0) uniform uimage2D image;\n";
    for (int block = 0; block < 4; ++block)
        source += fmt::format("layout(binding = {0}) buffer B{0} {{ uint b{0}; }};\n", block);
    const gpu::CurrentContext current(*devices().back());
    EXPECT_THAT(errorOf([&] {
                    gpu::Program(*devices().back(), "five",
                                 source + "void main() { b0 = b1 + b2 + b3 + imageLoad(image, ivec2(0)).x; }");
                }),
                HasSubstr("uses 5 storage blocks and images, past the limit of 4"));
}

TEST(AutomaticBackend, OpensNoGpuForAShortJobAndRemembersWhatALongOneFoundOut) {
    const TemporaryFolder folder;
    int opened = 0;
    int compiled = 0;
    const GreyImage picture = groupPhoto();
    const auto run = [&](int frames) {
        const auto open = [&](BackendKind /*kind*/) {
            ++opened;
            return std::make_shared<gpu::Device>(
                gpu::DeviceOptions{.onShader = [&](const std::string&, std::string&) { ++compiled; }});
        };
        const BackendChoice::Rules rules{
            .patience = 0, .fewestFrames = 4, .trialFrames = 1, .folder = folder / "answers"};
        Search search(Model::builtIn(), {.detector = {.preset = Preset::fast}}, {open, rules});
        for (int frame = 0; frame < frames; ++frame) EXPECT_GE(search.detect(Picture(picture)).size(), 2);
        return search.engine().description().substr(0, 3);
    };
    EXPECT_EQ(run(3), "cpu");
    EXPECT_EQ(opened, 0);
    const std::string winner = run(7);
    EXPECT_EQ(opened, 1);
    EXPECT_GT(compiled, 0);
    const std::filesystem::path answer = listFiles(folder / "answers").at(0);
    EXPECT_EQ(readFileStart(answer, 3), winner);
    compiled = 0;
    writeFile(answer, "cpu");
    EXPECT_EQ(run(5), "cpu");
    EXPECT_EQ(compiled, 0);
    writeFile(answer, "gpu");
    EXPECT_EQ(run(5), "gpu");
}

TEST(AutomaticBackend, TakesTheGpuOnlyIfItIsClearlyQuickerOnceWarm) {
    for (const auto& [gpuTime, wins] : {std::pair(2.0, true), {9.5, false}, {30.0, false}}) {
        BackendChoice choice({.trialFrames = 3});
        EXPECT_EQ(choice.compare(10, 5000), std::nullopt);
        EXPECT_EQ(choice.compare(10, gpuTime), std::nullopt);
        EXPECT_EQ(choice.compare(10, gpuTime), std::nullopt);
        EXPECT_EQ(choice.compare(10, gpuTime), wins);
    }
}

}  // namespace
}  // namespace rankface::test
