#include "app/cli/shared_options.hpp"
#include "app/workflow/analyse.hpp"
#include "app/workflow/records.hpp"

namespace rankface::cli {

Command detectCommand() {
    static constexpr std::array<std::string_view, 2> kFormatNames{"jsonl", "csv"};
    struct State {
        BatchArguments batch;
        workflow::RecordFormat format = workflow::RecordFormat::jsonLines;
        bool landmarks = false;
        std::filesystem::path project;
    };
    const auto state = std::make_shared<State>();
    Command command{"detect", "SOURCE...", "Print the faces in each photo or frame"};
    command.options =
        Options{{"--format", listChoices(kFormatNames), "The form of the output (default: jsonl)",
                 [state](const std::string& text) {
                     state->format =
                         static_cast<workflow::RecordFormat>(text == "json" ? 0 : toChoice(text, kFormatNames));
                 }},
                flagOption("--landmarks", "Add the five landmarks to CSV; JSON always has them", state->landmarks),
                textOption("--project", "FILE", "Print this project's faces instead of searching", state->project)} +
        state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, workflow::Console& console) {
        if (state->landmarks && state->format == workflow::RecordFormat::csv)
            state->format = workflow::RecordFormat::csvWithLandmarks;
        const workflow::Batch batch = state->batch.resolve(operands, console);
        if (!state->project.empty()) workflow::refuseSearchOptions(batch);
        const std::optional project =
            state->project.empty() ? std::nullopt : std::optional(Project::load(state->project));
        const auto print = [&](workflow::BatchItem& item) {
            const std::string& name = item.input.name;
            if (item.index == 0) item.print(workflow::recordHeader(state->format));
            // A cascade alone is trained on pixels as they are, and stages would need the whole picture anyway.
            if (!project && item.searchers.search().method()->verifier &&
                !item.searchers.search().preprocessor().active())
                item.sourceOptions.smallestFace = item.settings.detector.minSize.value_or(0);
            const std::unique_ptr<media::Source> source = workflow::openInput(name, item.sourceOptions);
            const bool isVideo = !source->info().still;
            const int inProject = project ? workflow::finishedSourceOf(*project, name) : 0;
            workflow::forEachPicture(item, *source, [&](const Picture& picture, std::vector<PicturePtr> upcoming) {
                if (!project) item.searchers.search().expect(std::move(upcoming));
                const std::vector<Face> faces =
                    project ? project->facesAt(inProject, picture.time) : item.detect(picture, isVideo);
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
