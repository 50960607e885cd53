#include "app/cli/shared_options.hpp"
#include "app/workflow/analyse.hpp"
#include "app/workflow/records.hpp"

namespace rankface::cli {

Command detectCommand() {
    static constexpr std::array<std::string_view, 2> kFormatNames{"jsonl", "csv"};
    struct State {
        BatchArguments batch;
        workflow::RecordFormat format;
        std::filesystem::path project;
    };
    const auto state = std::make_shared<State>();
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
        const std::optional project =
            state->project.empty() ? std::nullopt : std::optional(Project::load(state->project));
        const auto print = [&](workflow::BatchItem& item) {
            const std::string& name = item.input.name;
            if (item.index == 0) item.print(workflow::recordHeader(state->format));
            // A cascade alone is trained on pixels as they are, and stages and the quality need the whole picture.
            if (!project && !state->format.pose && item.searchers.search().method()->verifier &&
                !item.searchers.search().preprocessor().active())
                item.sourceOptions.smallestFace = item.settings.detector.minSize.value_or(0);
            // A file of a folder that holds no picture is in no project. Opening it says so, and it is passed over.
            if (project && item.input.fromFolder && !media::hasMediaExtension(name))
                workflow::openInput(name, item.sourceOptions);
            const int inProject = project ? workflow::finishedSourceOf(*project, item) : 0;
            const std::unique_ptr<media::Source> source = workflow::openInput(item.input.address, item.sourceOptions);
            const bool isVideo = !source->info().still;
            workflow::forEachPicture(item, *source, [&](const Picture& picture, std::vector<PicturePtr> upcoming) {
                if (!project) item.searchers.search().expect(std::move(upcoming));
                std::vector<Face> faces =
                    project ? project->facesAt(inProject, picture.time) : item.detect(picture, isVideo);
                if (project && state->format.pose)
                    faces = item.searchers.search().withLandmarks(picture, std::move(faces));
                item.print(workflow::formatRecord(state->format, name, picture, faces));
            });
        };
        const auto prepare = [&](workflow::Searchers& searchers) {
            if (!project) searchers.search();
        };
        return batch.run(console, prepare, print).empty() ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
