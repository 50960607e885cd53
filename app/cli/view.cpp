#include "app/cli/shared_options.hpp"
#include "app/gui/gui.hpp"

namespace rankface::cli {

Command viewCommand() {
    struct State {
        gui::Launch launch;
        SourceArguments source;
        workflow::DetectionSettings checked;
        std::vector<std::pair<std::size_t, std::string>> given;
    };
    const auto state = std::make_shared<State>();
    Command command{"view", "[SOURCE]", "Open the window, on a source or else the first camera", 0, 1};
    command.options = detectionOptions(state->checked);
    // What is given here goes on top of the settings that the window kept, so each option is applied again there.
    for (std::size_t index = 0; index < command.options.size(); ++index) {
        command.options[index].apply = [state, index, apply = command.options[index].apply](const std::string& text) {
            apply(text);
            state->given.emplace_back(index, text);
        };
    }
    command.options = command.options + state->source.options();
    command.run = [state](const std::vector<std::string>& operands, workflow::Console& console) {
        checkOptions(state->checked.detector);
        if (!state->checked.file().empty())
            std::ignore = state->checked.loadModel();  // A typing slip shows here, not behind a window.
        gui::Launch& launch = state->launch;
        launch.source = operands.empty() ? "" : operands.front();
        launch.sourceOptions = state->source.resolve(console);
        launch.applyArguments = [&given = state->given](workflow::DetectionSettings& settings) {
            const Options options = detectionOptions(settings);
            for (const auto& [index, text] : given) options[index].apply(text);
        };
        gui::run(launch, console);
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
