#include "app/cli/command.hpp"
#include "pipeline/options/render_options.hpp"

namespace rankface::cli {

Command renderCommand() {
    struct State {
        BatchArguments batch;
        pipeline::RenderSettings settings;
    };
    const auto state = std::make_shared<State>();
    Command command{"render", "SOURCE... -o OUT", "Write a copy with the faces marked, hidden or framed"};
    command.options = pipeline::renderOptions(state->settings) + state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        const int failures = pipeline::render(state->batch.resolve(operands, console), state->settings, console);
        return failures == 0 ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
