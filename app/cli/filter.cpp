#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/command.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "filters/npy.hpp"
#include "filters/preprocessor.hpp"
#include "filters/run_length_file.hpp"
#include "media/photo/photo.hpp"
#include "pipeline/render/output_names.hpp"

namespace rankface::cli {
namespace {

struct FilterState {
    DetectionSettings settings;
    SourceArguments source;
    std::filesystem::path output;
    bool force = false;
    bool list = false;
};

std::string describeParameter(const ParameterInfo& parameter) {
    std::string values = join(parameter.choices, "|");
    if (values.empty()) values = fmt::format("{:g} to {:g}", parameter.lowest, parameter.highest);
    std::string fallback = fmt::format("{:.3g}", fmt::join(parameter.fallback, " "));
    if (fallback.empty()) fallback = "from the input";
    if (!parameter.choices.empty() && !parameter.fallback.empty())
        fallback = parameter.choices.at(static_cast<std::size_t>(parameter.fallback.front()));
    return fmt::format("  {:<14}{} ({}; default: {})\n", parameter.name, parameter.summary, values, fallback);
}

std::string describeFilters() {
    std::string text;
    for (const StageInfo& filter : listFilters()) {
        text += fmt::format("{}: {}\n", filter.name, filter.summary);
        for (const ParameterInfo& parameter : filter.parameters) text += describeParameter(parameter);
        text += '\n';
    }
    return text;
}

std::string describeStages() {
    const auto portText = [](const PortInfo& port) { return fmt::format("{} ({})", port.name, nameOf(port.element)); };
    std::string text;
    for (const StageInfo& stage : listStages()) {
        std::vector<std::string> inputs(stage.inputs.size());
        std::transform(stage.inputs.begin(), stage.inputs.end(), inputs.begin(), portText);
        text +=
            fmt::format("{}: {}\n  {} -> {}\n", stage.name, stage.summary, join(inputs, ", "), portText(stage.output));
        for (const ParameterInfo& parameter : stage.parameters) text += describeParameter(parameter);
        text += '\n';
    }
    return text;
}

/// A null array if the input is neither a .npy nor a .rle file.
Array arrayIn(const std::string& input, const Preprocessor& preprocessor, const media::SourceOptions& options) {
    std::error_code ignored;
    const std::string start =
        std::filesystem::is_regular_file(input, ignored) && !options.raw ? readFileStart(input, 16) : "";
    if (isNpy(start)) return readNpy(input, preprocessor.firstElement());
    if (isRunLengthFile(start)) return decodeRunLengthFile(readFile(input, media::kMaxPhotoBytes), input);
    return {};
}

void filter(const FilterState& state, const std::string& input, Terminal& console) {
    const std::string extension = lowerExtension(state.output);
    if (extension != ".npy" && extension != ".rle" && !media::isPhotoName(state.output))
        throw UsageError("-o must name a picture such as out.png, a .npy file or a .rle file");
    const media::SourceOptions options = state.source.resolve(console);
    const DetectorOptions& detector = state.settings.detector;
    const bool onGpu = detector.backend == BackendKind::gpu;
    Preprocessor preprocessor(state.settings.preprocess, onGpu ? openDevice(BackendKind::gpu, detector.gpu) : nullptr);
    pipeline::checkMayWrite(state.output, input, state.force);
    const Array array = arrayIn(input, preprocessor, options);
    const PicturePtr picture = array ? nullptr : pipeline::firstPicture(input, options);
    const WriteOptions file{state.force ? IfExists::replace : IfExists::refuse, permissionsLike(input)};
    if (media::isPhotoName(state.output)) {
        const PicturePtr result =
            array ? preprocessor.toPicture(preprocessor.run(array)) : preprocessor.filter(*picture);
        return media::writePhoto(state.output, *result, file);
    }
    const Array result = array ? preprocessor.run(array) : preprocessor.run(*picture);
    writeFile(state.output, extension == ".npy" ? encodeNpy(result) : encodeRunLengthFile(result), file);
}

}  // namespace

Command filterCommand() {
    const auto state = std::make_shared<FilterState>();
    Command command{.name = "filter",
                    .operands = "IMAGE -o OUT",
                    .summary = "Apply stages or a script to one picture or array",
                    .mostOperands = 1};
    command.options =
        Options{textOption("-o,--output", "OUT", "A picture; .npy for other data; .rle for run-length coded integers",
                           state->output),
                flagOption("--force", "Replace a file that exists; never the input", state->force),
                flagOption("--list", "Describe every filter and stage, with their parameters", state->list)} +
        detectionOptions(state->settings, {OptionRow::Kind::preprocessing, OptionRow::Kind::device}) +
        state->source.options();
    command.run = [state](const std::vector<std::string>& operands, Terminal& console) {
        if (state->list) {
            console.print("FILTERS\n\n" + describeFilters() + "STAGES\n\n" + describeStages());
        } else if (operands.empty()) {
            throw UsageError("filter needs IMAGE -o OUT, or --list");
        } else {
            filter(*state, operands.front(), console);
        }
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
