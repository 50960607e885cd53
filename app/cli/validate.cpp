#include "app/cli/command.hpp"
#include "tools/validation/validation.hpp"

namespace rankface::cli {

Command validateCommand() {
    struct State {
        DetectionSettings detection;
        validation::Options options;
        bool json = false;
    };
    const auto state = std::make_shared<State>();
    Command command{.name = "validate",
                    .operands = "[IMAGE]",
                    .summary = "Check the GPU path step by step, and print precision statistics",
                    .mostOperands = 1};
    command.options =
        Options{
            {"--size", "WxH", "Run at this size",
             [state](const std::string& text) { state->options.size = toSize(text); }},
            flagOption("--json", "Print the same facts as JSON", state->json),
            textOption("--dump", "DIR",
                       "Save slices, difference pictures, the score map and the generated GLSL, with an index.html",
                       state->options.dumpFolder),
            flagOption("--minimum-limits", "Work within the least limits that OpenGL promises",
                       state->options.device.minimumLimits),
        } +
        detectionOptions(state->detection, {OptionRow::Kind::search, OptionRow::Kind::device});
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        validation::Options& options = state->options;
        const pipeline::Input image(operands.empty() ? std::string(pipeline::kSamplePhoto) : operands.front());
        options.imageName = image.name;
        options.loadImage = [&] { return pipeline::firstPicture(image.address); };
        options.loadModel = [&detection = state->detection] { return detection.loadModel(); };
        options.detector = state->detection.detector;
        if (!state->json)
            options.onSection = [&](const validation::Section& section) { console.print(section.text()); };
        const validation::Report report = validation::validate(options);
        console.print(state->json ? report.json() : report.verdict());
        for (const validation::Section& section : report.sections) {
            if (!section.failure.empty()) console.error(section.failure);
        }
        return report.passed() ? kDone : kFailed;
    };
    return command;
}

}  // namespace rankface::cli
