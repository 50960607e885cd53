#include "pipeline/batch/detect.hpp"
#include "app/cli/shared_options.hpp"
#include "detector/search/method.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/records/records.hpp"

namespace rankface::cli {
namespace {

struct DetectState {
    BatchArguments batch;
    pipeline::RecordFormat format;
    std::filesystem::path project;
};

/// Prints the records of one input after another. Threads may share it.
class RecordPrinter {
public:
    RecordPrinter(const DetectState& state, Terminal& console) : format_(state.format), console_(console) {
        if (!state.project.empty()) project_ = Project::load(state.project);
    }

    void prepare(pipeline::Searchers& searchers) const {
        if (!project_) searchers.detector();
    }

    void printAll(pipeline::BatchItem& item) const {
        if (item.index == 0) item.print(pipeline::recordHeader(format_));
        if (maySearchSmallerPicture(item)) item.sourceOptions.smallestFace = item.settings.detector.minSize.value_or(0);
        pipeline::CallbackSink records([&](const pipeline::MaskedPicture& masked) { print(item, masked); });
        pipeline::detectInto(records, item, project_, console_);
    }

private:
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

    pipeline::RecordFormat format_;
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
            textOption("--project", "FILE", "Print this project's faces instead of searching", state->project)} +
        state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        pipeline::Batch batch = state->batch.resolve(operands, console);
        batch.print = [&console](std::string_view text) { console.print(text); };
        if (!state->project.empty()) pipeline::refuseSearchOptions(batch);
        if (state->format.pose && Method::of(batch.model(), batch.detection.detector)->landmarks() == nullptr)
            throw UsageError("--pose needs landmarks, which a cascade alone does not give");
        const RecordPrinter printer(*state, console);
        const pipeline::Failures failures = batch.run(console, std::bind_front(&RecordPrinter::prepare, &printer),
                                                      std::bind_front(&RecordPrinter::printAll, &printer));
        return failures.empty() ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
