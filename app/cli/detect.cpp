#include "pipeline/batch/detect.hpp"

#include "app/cli/command.hpp"
#include "app/cli/detect_output.hpp"
#include "detector/search/method.hpp"
#include "pipeline/analysis/analyse.hpp"

namespace rankface::cli {
namespace {

struct DetectState {
    BatchArguments batch;
    DetectOutputOptions output;
    std::filesystem::path project;
    pipeline::FrameChoice frames;
};

void checkDetectOptions(const DetectState& state, const pipeline::Batch& batch) {
    if (!state.project.empty()) pipeline::refuseSearchOptions(batch);
    if (state.output.pose && Method::of(batch.model(), batch.detection.detector)->landmarks() == nullptr)
        throw UsageError("--pose needs landmarks, which a cascade alone does not give");
    if (!(state.frames.range.start < state.frames.range.end)) throw UsageError("the end must come after the start");
}

/// Only the networks find the same faces in a JPEG that is decoded at a fraction of its size. A cascade alone,
/// preprocessing and the quality of a face all need every pixel.
bool maySearchSmallerPicture(const DetectState& state, pipeline::BatchItem& item) {
    if (!state.project.empty() || state.output.pose) return false;
    const PreprocessOptions& preprocess = item.settings.preprocess;
    return item.searchers.detector().givesLandmarks() && preprocess.stages.empty() && preprocess.script.empty();
}

/// A project keeps no landmarks, so they are found anew for the pose.
class WithLandmarks final : public pipeline::FrameSink {
public:
    WithLandmarks(Detector& detector, std::unique_ptr<FrameSink> next) : detector_(detector), next_(std::move(next)) {}

    void write(const pipeline::MaskedPicture& masked) override {
        pipeline::MaskedPicture completed = masked;
        completed.faces = detector_.withLandmarks(*masked.picture, masked.faces);
        next_->write(completed);
    }
    void finish() override { next_->finish(); }

private:
    Detector& detector_;
    std::unique_ptr<FrameSink> next_;
};

Status detectAll(const DetectState& state, pipeline::Batch batch, Terminal& console) {
    batch.print = [&console](std::string_view text) { console.print(text); };
    checkDetectOptions(state, batch);
    DetectOutput output(state.output, batch);
    std::optional<Project> project;
    if (!state.project.empty()) project = Project::load(state.project);

    const auto prepare = [&](pipeline::Searchers& searchers) {
        if (!project) searchers.detector();
    };
    const auto detectOne = [&](pipeline::BatchItem& item) {
        std::unique_ptr<pipeline::FrameSink> sink = output.sinkFor(item);
        if (project && state.output.pose)
            sink = std::make_unique<WithLandmarks>(item.searchers.detector(), std::move(sink));
        if (maySearchSmallerPicture(state, item))
            item.sourceOptions.smallestFace = item.settings.detector.minSize.value_or(0);
        pipeline::detectInto(*sink, item, project, console, state.frames);
    };
    pipeline::Failures failures;
    try {
        failures = batch.run(console, prepare, detectOne);
    } catch (const Interrupted&) {
        output.finish(console);  // That is how a camera ends, and what it has shown cannot be had again.
        throw;
    }
    output.finish(console);
    return failures.empty() ? kDone : kFailed;
}

}  // namespace

Command detectCommand() {
    static constexpr std::array<std::string_view, 5> kFormatNames{"jsonl", "csv", "coco", "yolo", "mot"};
    const auto state = std::make_shared<DetectState>();
    DetectOutputOptions& output = state->output;
    const auto setFormat = [&output](const std::string& text) {
        output.format = static_cast<DetectOutputOptions::Format>(text == "json" ? 0 : toChoice(text, kFormatNames));
    };
    const Options own{
        {"--format", listChoices(kFormatNames), "The form of the output (default: jsonl)", setFormat},
        flagOption("--landmarks", "Add the five landmarks to CSV or COCO; JSON Lines always have them",
                   output.landmarks),
        flagOption("--pose", "Add yaw, pitch and roll, a quality, and how far the eyes and the mouth are open",
                   output.pose),
        flagOption("--events", "Print only a line when someone comes or goes", output.events),
        flagOption("--summary", "Print only each person's times, at the end", output.summary),
        textOption("-o,--output", "DIR", "With --format yolo, the folder for the files of labels", output.labelFolder),
        flagOption("--force", "Replace files of labels that exist", output.force),
        textOption("--project", "FILE", "Print this project's faces instead of searching", state->project),
        integerOption("--every", "N", "Search only every Nth frame of a video", state->frames.every, 1)};
    Command command{"detect", "SOURCE...", "Print the faces in each photo or frame"};
    command.options = own + pipeline::rangeOptions(state->frames.range) + state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        return detectAll(*state, state->batch.resolve(operands, console), console);
    };
    return command;
}

}  // namespace rankface::cli
