#include "app/cli/shared_options.hpp"
#include "app/workflow/analyse.hpp"
#include "app/workflow/records.hpp"

namespace rankface::cli {
namespace {

struct DetectState {
    BatchArguments batch;
    workflow::RecordFormat format;
    std::filesystem::path project;
};

/// Prints the records of one input after another. Threads may share it.
class RecordPrinter {
public:
    RecordPrinter(const DetectState& state, workflow::Console& console) : format_(state.format), console_(console) {
        if (!state.project.empty()) project_ = Project::load(state.project);
    }

    void prepare(workflow::Searchers& searchers) const {
        if (!project_) searchers.search();
    }

    void printAll(workflow::BatchItem& item) const {
        if (item.index == 0) item.print(workflow::recordHeader(format_));
        if (maySearchSmallerPicture(item)) item.sourceOptions.smallestFace = item.settings.detector.minSize.value_or(0);
        // This comes first, since it decides how the frames are timed.
        std::unique_ptr<pipeline::FaceSource> faces;
        if (project_) faces = std::make_unique<pipeline::ProjectFaces>(*project_, finishedSourceOf(*project_, item));
        const std::unique_ptr<media::Source> source = workflow::openInput(item.input.address, item.sourceOptions);
        if (!faces) faces = item.detectedFaces(source->info());

        pipeline::FrameReader reader(*source, item.sourceOptions);
        pipeline::FrameLoop loop(reader, *faces, {[&](const pipeline::MaskedPicture& masked) { print(item, masked); }});
        const auto countDropped = [&] { noteDropped(console_, item.input.name, reader.dropped(), reader.taken()); };
        try {
            loop.run([&](const Picture& picture) { item.advance(picture, reader.info()); });
        } catch (const Error&) {
            countDropped();  // Ctrl-C or a failure is how a live source usually ends.
            throw;
        }
        countDropped();
    }

private:
    /// A cascade alone is trained on pixels as they are, and stages and the quality need the whole picture.
    [[nodiscard]] bool maySearchSmallerPicture(workflow::BatchItem& item) const {
        if (project_ || format_.pose) return false;
        Search& search = item.searchers.search();
        return search.method()->verifier && !search.preprocessor().active();
    }

    void print(workflow::BatchItem& item, const pipeline::MaskedPicture& masked) const {
        std::vector<Face> faces = masked.faces;
        if (project_ && format_.pose) faces = item.searchers.search().withLandmarks(*masked.picture, std::move(faces));
        item.print(workflow::formatRecord(format_, item.input.name, *masked.picture, faces));
    }

    workflow::RecordFormat format_;
    workflow::Console& console_;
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
    command.run = [state](const std::vector<std::string>& operands, workflow::Console& console) {
        const workflow::Batch batch = state->batch.resolve(operands, console);
        if (!state->project.empty()) workflow::refuseSearchOptions(batch);
        if (state->format.pose && Method::of(batch.model(), batch.detection.detector)->landmarks() == nullptr)
            throw UsageError("--pose needs landmarks, which a cascade alone does not give");
        const RecordPrinter printer(*state, console);
        const workflow::Failures failures = batch.run(console, std::bind_front(&RecordPrinter::prepare, &printer),
                                                      std::bind_front(&RecordPrinter::printAll, &printer));
        return failures.empty() ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
