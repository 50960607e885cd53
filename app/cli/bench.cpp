#include <nlohmann/json.hpp>

#include "app/cli/benchmark.hpp"
#include "app/cli/command.hpp"
#include "app/cli/shape_tuner.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/json.hpp"
#include "base/secrets.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "gpu/errors.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::cli {
namespace {

struct BenchState {
    DetectionSettings detection;
    SourceArguments source;
    int frames = 60;
    double seconds = 0.5;
    bool json = false;
    bool tune = false;
    std::optional<Size> tiled;
};

PicturePtr tiledTo(const Picture& picture, Size size) {
    const RgbaImage tile = picture.colour();
    RgbaImage pixels(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) pixels.at(x, y) = tile.at(x % tile.width(), y % tile.height());
    }
    PicturePtr tiled = makePicture(std::move(pixels));
    std::ignore = tiled->chromaToSearch();  // It and the grey pixels are made now, so that they are not timed.
    return tiled;
}

/// Keeps the first pictures that come, to be searched later.
class PictureCollector final : public pipeline::FrameSink {
public:
    explicit PictureCollector(const BenchState& state) : state_(state) {}

    void write(const pipeline::MaskedPicture& masked) override {
        pictures.push_back(state_.tiled ? tiledTo(*masked.picture, *state_.tiled) : masked.picture);
    }
    [[nodiscard]] bool hasHadEnough() const override { return countOf(pictures) >= state_.frames; }

    std::vector<PicturePtr> pictures;

private:
    const BenchState& state_;
};

std::vector<PicturePtr> decodeSome(const BenchState& state, const std::string& name, Terminal& console) {
    PictureCollector collector(state);
    for (const pipeline::Input& input : pipeline::expandFolders({name})) {
        if (collector.hasHadEnough()) break;
        if (input.fromFolder && !media::hasMediaExtension(input.name)) continue;
        const media::SourceOptions options = state.source.resolve(console);
        const std::unique_ptr<media::Source> source = pipeline::openInput(input.address, options);
        pipeline::FrameReader reader(*source, options, pipeline::FrameReader::Decoding::onDemand);
        pipeline::readInto(collector, reader);
    }
    std::vector<PicturePtr> pictures = std::move(collector.pictures);
    if (pictures.empty()) fail("{}: has no picture", nameWithoutSecrets(name));
    return pictures;
}

std::string timingText(const DetectionTimes& timing, bool json) {
    const StepTimes& steps = timing.steps;
    Json figures{{"backend", timing.backend}, {"faces", rounded(timing.faces, 2)}};
    std::string text =
        fmt::format("\n{}: {:.1f} frames/s, {:.2f} faces a frame\n", timing.backend, 1000 / timing.total, timing.faces);
    for (const auto& [name, time] : {std::pair("frame", timing.total),
                                     {"  preprocess", timing.preprocess},
                                     {"  pyramid", steps.pyramid},
                                     {"  sums", steps.sums},
                                     {"  cascade", steps.cascade},
                                     {"  verifier", steps.verifier},
                                     {"  grouping", steps.grouping},
                                     {"  other", timing.other()},
                                     {"median frame", timing.median},
                                     {"95th percentile", timing.slow},
                                     {"tracked frame", timing.tracked},
                                     {"first frame", timing.firstFrame}}) {
        figures[replaceAll(std::string(trim(name)), " ", "_") + "_ms"] = rounded(time, 4);
        if (time > 0) text += fmt::format("  {:<16}{:10.3f} ms\n", name, time);
    }
    if (!timing.dispatches.empty())
        text += fmt::format("\n  the {} dispatches of the first picture:\n", timing.dispatches.size());
    for (const auto& [shader, time] : timing.dispatches) {
        figures["dispatches"].push_back({{"shader", shader}, {"ms", rounded(time, 4)}});
        text += fmt::format("    {:<20}{:10.3f} ms\n", shader, time);
    }
    return json ? jsonText(figures) : text;
}

std::string trialText(const ShapeTrial& trial, bool json) {
    if (json) {
        Json figures{{"shape", trial.name}, {"choice", trial.choice}, {"kept", trial.isKept}};
        if (trial.problem.empty()) {
            figures["ms"] = rounded(trial.milliseconds, 4);
            figures["best_before_ms"] = rounded(trial.bestSoFar, 4);
        } else {
            figures["problem"] = trial.problem;
        }
        return jsonText(figures);
    }
    const std::string tried = fmt::format("  {:<24}{:>4}", trial.name, trial.choice);
    if (!trial.problem.empty()) return fmt::format("{}  not usable: {}\n", tried, trial.problem);
    return fmt::format("{}{:10.3f} ms against {:.3f}{}\n", tried, trial.milliseconds, trial.bestSoFar,
                       trial.isKept ? ", kept" : "");
}

void tune(const BenchState& state, const Model& model, const Picture& picture, Terminal& console) {
    const DetectorOptions& options = state.detection.detector;
    if (options.backend != BackendKind::automatic && options.backend != BackendKind::gpu)
        throw UsageError("--tune is for the GPU, so it takes no other --backend");
    const std::shared_ptr<gpu::Device> device = openDevice(BackendKind::gpu, options.gpu);
    console.note(fmt::format("tuning for {}, which keeps each shape that is clearly quicker", device->renderer()));
    const auto print = [&](const ShapeTrial& trial) { console.print(trialText(trial, state.json)); };
    const gpu::Tuning best = tuneShapes(model, options, device->options(), picture, state.seconds, print);
    console.note(fmt::format("wrote {}, which later runs on this driver use", gpu::saveTuning(*device, best).string()));
}

void bench(const BenchState& state, const std::string& name, Terminal& console) {
    checkOptions(state.detection.detector);
    const Model model = state.detection.loadModel();
    const std::vector<PicturePtr> pictures = decodeSome(state, name, console);
    if (!state.json)
        console.print(fmt::format("{}: {} of {}x{}, decoded beforehand\n", printable(nameWithoutSecrets(name)),
                                  counted(countOf(pictures), "picture"), pictures.front()->size().width,
                                  pictures.front()->size().height));
    if (state.tune) return tune(state, model, *pictures.front(), console);
    const BackendKind chosen = state.detection.detector.backend;
    for (const BackendKind kind : {BackendKind::cpu, BackendKind::gpu, BackendKind::reference}) {
        if (chosen != BackendKind::automatic && chosen != kind) continue;
        DetectionSettings settings = state.detection;
        settings.detector.backend = kind;
        try {
            DetectionTimes timing = timeDetection(model, settings, pictures, state.seconds);
            if (kind == BackendKind::gpu) timing.dispatches = timeDispatches(model, settings, *pictures.front());
            console.print(timingText(timing, state.json));
        } catch (const gpu::Unavailable& error) {
            if (chosen == kind) throw;
            console.warn(error.what());
        }
    }
    if (!state.json) console.print(fmt::format("\npeak memory: {} MB\n", peakMemoryBytes() / 1'000'000));
}

}  // namespace

Command benchCommand() {
    const auto state = std::make_shared<BenchState>();
    Command command{.name = "bench",
                    .operands = "[SOURCE]",
                    .summary = "Time each step on this machine's back ends",
                    .mostOperands = 1};
    command.options =
        Options{
            integerOption("--frames", "N", "Use at most so many frames or photos (default: 60)", state->frames, 1),
            numberOption("--seconds", "SECONDS", "Run each measurement for at least so long (default: 0.5)",
                         state->seconds, 0, 3600),
            {"--tile", "WxH", "Repeat each picture to fill a frame of this size",
             [state](const std::string& text) { state->tiled = toSize(text); }},
            flagOption("--tune", "Find the quickest shapes of the shaders for this GPU, and keep them", state->tune),
            flagOption("--json", "Print a line of JSON for each back end", state->json)} +
        detectionOptions(state->detection) + state->source.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        const bool playsSample = media::ffmpeg::isBuiltIn() && !state->tune;
        const std::string_view sample = playsSample ? pipeline::kSampleClip : pipeline::kSamplePhoto;
        if (state->tune && operands.empty() && !state->tiled) state->tiled = Size{1920, 1080};
        bench(*state, operands.empty() ? std::string(sample) : operands.front(), console);
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
