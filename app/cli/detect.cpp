#include "pipeline/batch/detect.hpp"
#include "app/cli/command.hpp"
#include "detector/search/method.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/records/people_records.hpp"
#include "pipeline/sinks/presence_sink.hpp"

namespace rankface::cli {
namespace {

struct DetectState {
    BatchArguments batch;
    pipeline::RecordFormat format;
    std::filesystem::path project;
    pipeline::FrameChoice frames;
    bool events = false;
    bool summary = false;

    [[nodiscard]] bool printsPeople() const { return events || summary; }
};

void checkDetectOptions(const DetectState& state, const pipeline::Batch& batch) {
    if (!state.project.empty()) pipeline::refuseSearchOptions(batch);
    if (state.format.pose && Method::of(batch.model(), batch.detection.detector)->landmarks() == nullptr)
        throw UsageError("--pose needs landmarks, which a cascade alone does not give");
    if (!(state.frames.range.start < state.frames.range.end)) throw UsageError("the end must come after the start");
    if (state.events && state.summary) throw UsageError("--events and --summary cannot be given together");
    if (state.events && state.format.csv) throw UsageError("--events prints JSON Lines, and no other --format");
    if (!state.printsPeople()) return;
    if (!batch.detection.tracks()) throw UsageError("--events and --summary need tracking, which --no-track turns off");
    if (state.format.pose || state.format.landmarks)
        throw UsageError("--pose and --landmarks describe faces, which --events and --summary do not print");
}

/// Prints the records of one input after another. Threads may share it.
class RecordPrinter {
public:
    RecordPrinter(const DetectState& state, const pipeline::Batch& batch, Terminal& console)
        : state_(state), format_(state.format), hasSeveralInputs_(batch.inputs.size() > 1), console_(console) {
        if (!state.project.empty()) project_ = Project::load(state.project);
    }

    void prepare(pipeline::Searchers& searchers) const {
        if (!project_) searchers.detector();
    }

    void printAll(pipeline::BatchItem& item) const {
        if (item.index == 0)
            item.print(state_.summary ? pipeline::summaryHeader(format_) : pipeline::recordHeader(format_));
        if (maySearchSmallerPicture(item)) item.sourceOptions.smallestFace = item.settings.detector.minSize.value_or(0);
        pipeline::detectInto(*sinkFor(item), item, project_, console_, state_.frames);
    }

private:
    [[nodiscard]] std::unique_ptr<pipeline::FrameSink> sinkFor(pipeline::BatchItem& item) const {
        if (!state_.printsPeople()) {
            return std::make_unique<pipeline::CallbackSink>(
                [this, &item](const pipeline::MaskedPicture& masked) { print(item, masked); });
        }
        pipeline::PresenceSink::Listener listener;
        if (state_.events) {
            listener.onEvent = [this, &item](const pipeline::PresenceEvent& event) {
                item.print(pipeline::formatEvent(hasSeveralInputs_ ? item.input.name : "", event));
            };
        } else {
            listener.onFinish = [this, &item](const pipeline::Presence& presence) {
                item.print(pipeline::formatSummary(format_, item.input.name, presence.stays()));
            };
        }
        return std::make_unique<pipeline::PresenceSink>(std::move(listener));
    }

    /// Only the networks find the same faces in a JPEG that is decoded at a fraction of its size. A cascade alone,
    /// preprocessing and the quality of a face all need every pixel.
    [[nodiscard]] bool maySearchSmallerPicture(pipeline::BatchItem& item) const {
        if (project_ || format_.pose) return false;
        const PreprocessOptions& preprocess = item.settings.preprocess;
        return item.searchers.detector().givesLandmarks() && preprocess.stages.empty() && preprocess.script.empty();
    }

    void print(pipeline::BatchItem& item, const pipeline::MaskedPicture& masked) const {
        std::vector<Face> faces = masked.faces;
        if (project_ && format_.pose)
            faces = item.searchers.detector().withLandmarks(*masked.picture, std::move(faces));
        item.print(pipeline::formatRecord(format_, item.input.name, *masked.picture, faces));
    }

    const DetectState& state_;
    pipeline::RecordFormat format_;
    bool hasSeveralInputs_;
    Terminal& console_;
    std::optional<Project> project_;
};

}  // namespace

Command detectCommand() {
    static constexpr std::array<std::string_view, 2> kFormatNames{"jsonl", "csv"};
    const auto state = std::make_shared<DetectState>();
    Command command{"detect", "SOURCE...", "Print the faces in each photo or frame"};
    command.options =
        Options{
            {"--format", listChoices(kFormatNames), "The form of the output (default: jsonl)",
             [state](const std::string& text) {
                 state->format.csv = text != "json" && toChoice(text, kFormatNames) == 1;
             }},
            flagOption("--landmarks", "Add the five landmarks to CSV; JSON always has them", state->format.landmarks),
            flagOption("--pose", "Add yaw, pitch and roll in degrees, and a quality from 0 to 1", state->format.pose),
            textOption("--project", "FILE", "Print this project's faces instead of searching", state->project),
            flagOption("--events", "Print only a line when someone comes or goes", state->events),
            flagOption("--summary", "Print only each person's times, at the end", state->summary),
            integerOption("--every", "N", "Search only every Nth frame of a video", state->frames.every, 1)} +
        pipeline::rangeOptions(state->frames.range) + state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        pipeline::Batch batch = state->batch.resolve(operands, console);
        batch.print = [&console](std::string_view text) { console.print(text); };
        checkDetectOptions(*state, batch);
        const RecordPrinter printer(*state, batch, console);
        const pipeline::Failures failures = batch.run(console, std::bind_front(&RecordPrinter::prepare, &printer),
                                                      std::bind_front(&RecordPrinter::printAll, &printer));
        return failures.empty() ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
