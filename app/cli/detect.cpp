#include "app/cli/shared_options.hpp"
#include "app/workflow/records.hpp"

namespace rankface::cli {

Command detectCommand() {
    static constexpr std::array<std::string_view, 2> kFormatNames{"jsonl", "csv"};
    struct State {
        BatchArguments batch;
        workflow::RecordFormat format = workflow::RecordFormat::jsonLines;
    };
    const auto state = std::make_shared<State>();
    Command command{"detect", "SOURCE...", "Print the faces in each photo or frame"};
    command.options = Options{{"--format", listChoices(kFormatNames), "The form of the output (default: jsonl)",
                               [state](const std::string& text) {
                                   state->format = static_cast<workflow::RecordFormat>(
                                       text == "json" ? 0 : toChoice(text, kFormatNames));
                               }}} +
                      state->batch.options();
    command.run = [state](const std::vector<std::string>& operands, workflow::Console& console) {
        const int failures = state->batch.resolve(operands, console).run(console, [&](workflow::BatchItem& item) {
            if (item.index == 0) item.print(workflow::recordHeader(state->format));
            workflow::detectAll(item, [&](const Picture& picture, const std::vector<Face>& faces) {
                item.print(workflow::formatRecord(state->format, item.input.name, picture, faces));
            });
        });
        return failures == 0 ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
