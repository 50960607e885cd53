#include "app/cli/command.hpp"
#include "app/gui/gui.hpp"

namespace rankface::cli {

Command viewCommand() {
    struct State {
        gui::Launch launch;
        SourceArguments source;
        DetectionSettings checked;
    };
    const auto state = std::make_shared<State>();
    Command command{.name = "view",
                    .operands = "[SOURCE]",
                    .summary = "Open the window, on a source or else the first camera",
                    .mostOperands = 1};
    command.options = detectionOptions(state->checked) + state->source.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        checkOptions(state->checked.detector);
        // A mistyped name of a model is reported in the terminal, before a window opens.
        if (!state->checked.file().empty()) std::ignore = state->checked.loadModel();
        gui::Launch& launch = state->launch;
        launch.source = operands.empty() ? "" : operands.front();
        launch.sourceOptions = state->source.resolve(console);
        launch.options = state->checked.named;
        gui::run(launch, console);
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
