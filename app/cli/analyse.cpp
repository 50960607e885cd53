#include "app/cli/command.hpp"
#include "pipeline/options/analyse_options.hpp"

namespace rankface::cli {

Command analyseCommand() {
    struct State {
        BatchArguments batch;
        pipeline::AnalyseSettings settings;
    };
    const auto state = std::make_shared<State>();
    Command command{"analyse", "SOURCE... -o FILE", "Find the people to hide, and keep them in a project"};
    command.options = pipeline::analyseOptions(state->settings) + state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        pipeline::Batch batch = state->batch.resolve(operands, console);
        return pipeline::analyseToFile(std::move(batch), state->settings, console) ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
