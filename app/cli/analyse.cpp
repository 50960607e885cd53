#include "pipeline/analysis/analyse.hpp"

#include "app/cli/shared_options.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "pipeline/render/output_names.hpp"

namespace rankface::cli {

Command analyseCommand() {
    struct State {
        BatchArguments batch;
        std::filesystem::path output;
        std::filesystem::path boxes;
        bool force = false;
    };
    const auto state = std::make_shared<State>();
    Command command{"analyse", "SOURCE... -o FILE", "Find the people to hide, and keep them in a project"};
    command.options =
        Options{
            textOption("-o,--output", "FILE", "The project to write, to resume, or to bring up to date", state->output),
            boxesOption(state->boxes),
            flagOption("--force", "Start anew, and replace whatever the file holds; never an input", state->force)} +
        state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        const std::filesystem::path& file = state->output;
        if (file.empty()) throw UsageError("say where to write the project, with -o");
        pipeline::Batch batch = state->batch.resolve(operands, console);
        std::erase_if(batch.inputs, [&](const pipeline::Input& input) {
            return input.fromFolder && !media::hasMediaExtension(input.name) && isSameFile(input.name, file);
        });
        for (const pipeline::Input& input : batch.inputs) pipeline::checkMayWrite(file, input.name, true);
        pipeline::checkMayWrite(file, state->boxes.string(), true);
        { const PendingFile writable(file); }  // Fails now rather than after the work.

        Project project = state->force ? Project() : pipeline::projectToUpdate(file, batch.inputs);
        const bool asBefore = state->boxes.empty() && pipeline::takeOptionsOf(project, batch, console);
        const pipeline::Renew renew = asBefore ? pipeline::Renew::outdated : pipeline::Renew::otherSettings;
        const pipeline::FaceSupply supply(batch, state->boxes, console);
        if (!pipeline::analyseInto(project, file, renew, batch, supply, console).empty()) return kFailed;
        if (project.sources().empty()) fail("there is no photo or video to analyse");
        std::size_t doubts = 0;
        for (int source = 0; source < std::ssize(project.sources()); ++source) doubts += project.doubts(source).size();
        console.note(fmt::format("wrote {}: {}; {}", file.string(),
                                 counted(std::ssize(project.people()), "person", "people"),
                                 counted(static_cast<long long>(doubts), "doubtful place")));
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
