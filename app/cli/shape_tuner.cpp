#include "app/cli/shape_tuner.hpp"

#include "base/fail.hpp"
#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "detector/gl/shapes.hpp"
#include "detector/search/search.hpp"

namespace rankface::cli {
namespace {

/// A change must be clearly quicker, or noise could choose it.
constexpr double kWinningShare = 0.97;
constexpr std::size_t kFewestSearches = 3;
/// So low that doubtful places are compared too, and not only the faces.
constexpr double kComparedFrom = -100;

/// One kind of search, to be timed with various shapes.
class Workload {
public:
    Workload(const Model& model, DetectorOptions options, const Picture& picture, double seconds)
        : model_(model), options_(std::move(options)), picture_(picture), seconds_(seconds) {
        options_.threshold = kComparedFrom;
        options_.backend = BackendKind::cpu;
        expected_ = Search(model_, {.detector = options_}).detect(picture_);
        options_.backend = BackendKind::gpu;
        // A warning means that other shaders, or the CPU, would be timed.
        options_.onWarning = [](const std::string& warning) { throw Error(warning); };
    }

    /// The median milliseconds. Throws an `Error` if the GPU fails, or finds other faces than the CPU.
    [[nodiscard]] double time(gpu::DeviceOptions options, const gpu::Tuning& tuning) const {
        options.tuning = tuning;
        const auto open = [&](BackendKind /*kind*/) { return std::make_shared<gpu::Device>(options); };
        Search search(model_, {.detector = options_}, {.open = open});
        search.detect(picture_);  // It compiles the shaders, and sizes the lists.
        std::vector<double> times;
        for (const Stopwatch sinceStart; times.size() < kFewestSearches || sinceStart.seconds() < seconds_;) {
            throwIfInterrupted();
            const Stopwatch watch;
            const std::vector<Face> found = search.detect(picture_);
            times.push_back(watch.milliseconds());
            if (found != expected_) fail("the GPU's faces differ from the CPU's; run `rankface validate`");
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

private:
    const Model& model_;
    DetectorOptions options_;
    const Picture& picture_;
    double seconds_;
    std::vector<Face> expected_;
};

gl::Shapes usualShapes(gpu::DeviceOptions options) {
    options.tuning = gpu::Tuning();
    return gl::shapesFor(gpu::Device(std::move(options)));
}

}  // namespace

gpu::Tuning tuneShapes(const Model& model, const DetectorOptions& options, const gpu::DeviceOptions& device,
                       const Picture& picture, double seconds, const std::function<void(const ShapeTrial&)>& onTrial) {
    const gl::Shapes usual = usualShapes(device);
    gpu::Tuning best;
    for (const bool isOfCascade : {false, true}) {
        if (!isOfCascade && !model.verifier()) continue;
        DetectorOptions searched = options;
        searched.verify = !isOfCascade;
        const Workload workload(model, searched, picture, seconds);
        double bestTime = workload.time(device, best);
        for (const gl::Tunable& tunable : gl::tunables()) {
            for (const int choice : tunable.choices) {
                if (tunable.isOfCascade != isOfCascade || choice == tunable.get(usual)) continue;
                ShapeTrial trial{.name = std::string(tunable.name), .choice = choice, .bestSoFar = bestTime};
                gpu::Tuning tried = best;
                tried[trial.name] = choice;
                try {
                    trial.milliseconds = workload.time(device, tried);
                    trial.isKept = trial.milliseconds < kWinningShare * bestTime;
                } catch (const Error& error) {
                    throwIfInterrupted();
                    trial.problem = error.what();
                }
                if (trial.isKept) {
                    best = tried;
                    bestTime = trial.milliseconds;
                }
                onTrial(trial);
            }
        }
    }
    return best;
}

}  // namespace rankface::cli
