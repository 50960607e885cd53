#include "detector/cpu/cpu_scanner.hpp"
#include "detector/gl/gpu_scanner.hpp"
#include "detector/reference/reference.hpp"
#include "detector/search/search.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

WeakClassifier randomStage(Size window, Size block, double spread, Random& random) {
    WeakClassifier stage;
    Feature& feature = stage.feature;
    feature.block = block;
    const bool fourBlocksFit = 4 * block.width <= window.width && 4 * block.height <= window.height;
    feature.grid = fourBlocksFit && random.chance(0.3) ? 4 : 3;
    feature.x = random.below(window.width - feature.grid * block.width + 1);
    feature.y = random.below(window.height - feature.grid * block.height + 1);
    feature.blockA = random.below(feature.blockCount());
    feature.blockB = random.below(feature.blockCount());
    for (int outcome = 0; outcome < feature.outcomes(); ++outcome)
        stage.predictions.push_back(random.uniform(-spread, spread));
    return stage;
}

/// It may have any window, blocks, grids and stride, either kind of threshold or none, and scores beyond 16 bits.
Classifier randomClassifier(Random& random) {
    Classifier classifier;
    classifier.window = {3 + random.below(32), 3 + random.below(32)};
    classifier.precision = random.chance(0.5) ? 8 : 16;
    classifier.stride = 1 + random.below(random.chance(0.7) ? 2 : 5);
    std::vector<Size> blocks(static_cast<std::size_t>(1 + random.below(3)));
    for (Size& block : blocks)
        block = {1 + random.below(std::min(8, classifier.window.width / 3)),
                 1 + random.below(std::min(8, classifier.window.height / 3))};
    const double spread = std::exp(random.uniform(-2, 3.5));
    const double thresholded = random.chance(0.2) ? 0 : 0.6;
    for (int count = 1 + random.below(45); count > 0; --count) {
        WeakClassifier& stage = classifier.stages.emplace_back(
            randomStage(classifier.window, blocks[random.below(countOf(blocks))], spread, random));
        if (random.chance(thresholded)) stage.rejectBelow = spread * random.uniform(-2.5, 0);
        if (random.chance(thresholded / 5)) stage.acceptAbove = spread * random.uniform(0.5, 4);
    }
    return classifier;
}

struct Scene {
    Scene(const Classifier& classifier, Size size, Random& random)
        : cascade(classifier), picture(randomPicture(size, random)) {
        const int left = random.chance(0.3) ? random.below(size.width / 2 + 1) : 0;
        plan = planScan({.region = {left, 0, size.width - left, size.height},
                         .firstScale = std::exp2(random.uniform(-0.4, 1)),
                         .levelsPerOctave = 1 + random.below(3),
                         .degrees = random.chance(0.3) ? random.uniform(-180, 180) : 0,
                         .leniency = random.chance(0.5) ? 0 : 2.0},
                        cascade.window);
    }

    [[nodiscard]] std::vector<Window> on(CascadeScanner& backend) const {
        Frame frame(picture);
        return backend.scan(frame, plan);
    }
    [[nodiscard]] std::vector<Window> expected() const { return on(*reference::makeScanner(cascade)); }

    Cascade cascade;
    GreyImage picture;
    ScanPlan plan;
};

PROPERTY(Backends, CpuEqualsTheReferenceOnEveryTarget) {
    Random random(seed);
    const Size size = random.chance(0.1) ? Size{500, 40} : Size{1 + random.below(110), 1 + random.below(70)};
    const Scene scene(randomClassifier(random), size, random);
    const std::vector<Window> expected = scene.expected();
    ThreadPool pool(1 + random.below(3));
    const std::unique_ptr<CascadeScanner> backend = simd::makeScanner(scene.cascade, pool);
    forEachVectorTarget([&] { EXPECT_TRUE(scene.on(*backend) == expected); });
}

TEST(Backends, GpuEqualsTheReferenceOnRandomClassifiers) {
    std::size_t windowsCompared = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Classifier classifier = randomClassifier(random);
        gl::GpuScanner backend(Cascade(classifier), devices()[seed % devices().size()]);
        // The same back end gets several sizes, to show that the buffers which it keeps do no harm.
        for (const Size size :
             {Size{1 + random.below(120), 1 + random.below(90)}, Size{70, 300}, Size{1100, 45}, Size{40, 41}}) {
            const Scene scene(classifier, size, random);
            const std::vector<Window> expected = scene.expected();
            backend.setCutoff(size.width != 40);
            ASSERT_TRUE(scene.on(backend) == expected) << "seed " << seed << ", " << size.width << "x" << size.height;
            windowsCompared += expected.size();
        }
    }
    EXPECT_GT(windowsCompared, 10'000);
}

void expectAllAgree(const Scene& scene, const std::vector<Window>& expected,
                    const std::shared_ptr<gpu::Device>& device) {
    ThreadPool pool(2);
    gl::GpuScanner gpu(scene.cascade, device);
    EXPECT_TRUE(scene.on(*simd::makeScanner(scene.cascade, pool)) == expected);
    EXPECT_TRUE(scene.on(gpu) == expected);
}

TEST(Backends, NoWindowIsLostWhenEveryOneSurvives) {
    Random random(1);
    Classifier classifier;
    classifier.window = {8, 8};
    for (int stage = 0; stage < 3; ++stage)
        classifier.stages.push_back(randomStage(classifier.window, {2, 1}, 1, random));
    Scene scene(classifier, {1100, 530}, random);
    scene.plan = planScan({.region = {0, 0, 1100, 530}, .lastScale = 1, .padded = false}, classifier.window);
    const std::vector<Window> expected = scene.expected();
    ASSERT_THAT(expected, SizeIs(1093 * 523));
    for (const auto& device : {devices().front(), devices().back()}) expectAllAgree(scene, expected, device);
}

TEST(Backends, TakeManyBlockSizesAndThousandsOfStages) {
    Random random(2);
    Classifier classifier;
    classifier.window = {24, 24};
    for (int stage = 0; stage < 3000; ++stage)
        classifier.stages.push_back(randomStage(classifier.window, {8 - stage % 4, 8 - stage / 4 % 5}, 1, random));
    Scene scene(classifier, {30, 27}, random);
    scene.plan = planScan({.region = {0, 0, 30, 27}, .lastScale = 1, .padded = false}, classifier.window);
    ASSERT_GT(gl::ConvolutionPlan(scene.cascade, {}).volumeCount, gl::kImageVolumes);
    for (const auto& device : {devices().front(), devices().back()}) expectAllAgree(scene, scene.expected(), device);
}

/// Stands between rankface and the driver, and refuses every 3D texture above a size.
struct SmallMemory {
    explicit SmallMemory(std::int64_t texels) {
        limit = texels;
        allocate = std::exchange(glad_glTexStorage3D, [](GLenum target, GLsizei levels, GLenum format, GLsizei width,
                                                         GLsizei height, GLsizei depth) {
            refused = target == GL_TEXTURE_3D && std::int64_t{width} * height * depth > limit;
            if (!refused) allocate(target, levels, format, width, height, depth);
        });
        error = std::exchange(glad_glGetError,
                              []() -> GLenum { return std::exchange(refused, false) ? GL_OUT_OF_MEMORY : error(); });
    }
    ~SmallMemory() {
        glad_glTexStorage3D = allocate;
        glad_glGetError = error;
    }
    SmallMemory(const SmallMemory&) = delete;
    SmallMemory& operator=(const SmallMemory&) = delete;

    static inline std::int64_t limit = 0;
    static inline bool refused = false;
    static inline PFNGLTEXSTORAGE3DPROC allocate = nullptr;
    static inline PFNGLGETERRORPROC error = nullptr;
};

TEST(Backends, LittleGpuMemoryMeansSmallerAtlasesThenTheCpuOrAnError) {
    const std::shared_ptr<gpu::Device>& device = devices().front();
    std::vector<std::string> warnings;
    const auto search = [&](BackendKind kind, bool fallsBack = false) {
        return Search(Model::builtIn(),
                      {.detector = {.backend = kind,
                                    .verify = false,
                                    .onWarning = [&](const std::string& text) { warnings.push_back(text); }},
                       .alwaysFallBack = fallsBack},
                      {.open = [&](BackendKind /*kind*/) { return device; }})
            .detect(*makePicture(toRgba(portrait())));
    };
    const std::vector<Face> expected = search(BackendKind::cpu);
    {
        const SmallMemory some(700'000);
        EXPECT_EQ(search(BackendKind::gpu), expected);
    }
    const SmallMemory none(0);
    EXPECT_THAT(errorOf([&] { search(BackendKind::gpu); }), HasSubstr("the GPU ran out of memory"));
    EXPECT_EQ(search(BackendKind::gpu, true), expected);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("going on with the CPU")));
}

TEST(Backends, AContextThatRanOutOfMemoryIsReplacedAndItsJobsStartAgain) {
    const GreyImage small = headAt(160, 120, 120);
    for (const bool verify : {false, true}) {
        const auto jobFor = [&](const Frame& frame) {
            Job job(Method::of(Model::builtIn(), {.preset = Preset::fast, .verify = verify}), {}, frame.size());
            job.addWholeFrame(std::array{0.0});
            return job;
        };
        Frame earlier(small);
        Frame later(portrait());
        const std::unique_ptr<Engine> cpu = makeCpuEngine(1);
        const std::unique_ptr<Engine> engine = makeGpuEngine(devices().front(), 1);
        const Ticket inFlight = engine->submit(earlier, jobFor(earlier));
        // With networks, not even the smallest atlas fits, and the CPU takes over.
        const SmallMemory memory(verify ? 0 : 700'000);
        EXPECT_EQ(engine->run(later, jobFor(later)).answers, cpu->run(later, jobFor(later)).answers);
        EXPECT_NE(engine->device(), devices().front());
        EXPECT_EQ(engine->collect(inFlight).answers, cpu->run(earlier, jobFor(earlier)).answers);
    }
}

TEST(Backends, AFrameOf640x480TakesAtMostTenPasses) {
    int passes = 0;
    const auto count = [&](const std::string& shader) { passes += shader.starts_with("group") ? 1 : 0; };
    gl::GpuScanner backend(Cascade(Model::builtIn().cascade()),
                           std::make_shared<gpu::Device>(gpu::DeviceOptions{.onDispatch = count}));
    const GreyImage picture({640, 480});
    Frame frame(picture);
    backend.scan(frame, planScan({.region = {0, 0, 640, 480}}, {24, 24}));
    EXPECT_GT(passes, 0);
    EXPECT_LE(passes, 10);
    passes = 0;
    backend.scan(frame, planScan({.region = {0, 0, 9, 9}}, {24, 24}));
    EXPECT_EQ(passes, 0) << "a region without a window needs no pass";
}

}  // namespace
}  // namespace rankface::test
