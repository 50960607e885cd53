#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/shared_options.hpp"
#include "app/workflow/output_names.hpp"
#include "app/workflow/records.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "tools/evaluation/curve.hpp"
#include "tools/evaluation/plot.hpp"

namespace rankface::cli {
namespace {

constexpr std::array kFalsePositiveRates{0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 1.0};

struct EvalState {
    DetectionSettings detection;
    std::filesystem::path plot = "recall.svg";
    bool plotNamed = false;
    bool force = false;
    bool json = false;
    bool reframe = true;
    double ignoreBelow = 0;
    double hitIou = 0.5;
};

std::string curveTable(const evaluation::Curve& curve, double threshold) {
    std::string text = fmt::format("{}, {}\n\nfalse positives per image  recall  lowest score\n",
                                   counted(curve.images, "image"), counted(curve.faces, "face"));
    for (const double rate : kFalsePositiveRates)
        text +=
            fmt::format("{:>25}  {:6.3f}  {:12.2f}\n", rate, curve.atRate(rate).recall, curve.atRate(rate).lowestScore);
    const evaluation::CurvePoint usual = curve.atThreshold(threshold);
    return text + fmt::format("\nAt the threshold of {}: recall {:.3f}, with {:.3f} false positives per image.\n",
                              threshold, usual.recall, 1.0 * usual.falsePositives / curve.images);
}

std::string curveJson(const evaluation::Curve& curve, double threshold) {
    Json figures{{"images", curve.images}, {"faces", curve.faces}};
    for (const double rate : kFalsePositiveRates)
        figures[fmt::format("recall@{}", rate)] = rounded(curve.atRate(rate).recall, 3);
    for (const auto& [name, lowest] :
         {std::pair("at_threshold", threshold), {"all", -std::numeric_limits<double>::infinity()}}) {
        figures[fmt::format("recall_{}", name)] = rounded(curve.atThreshold(lowest).recall, 3);
        figures[fmt::format("false_{}", name)] = curve.atThreshold(lowest).falsePositives;
    }
    return jsonText(figures);
}

std::string curvePlot(const evaluation::Curve& curve, const std::string& name) {
    evaluation::RecallPlot plot{fmt::format("{} in {}", counted(curve.faces, "face"), counted(curve.images, "image")),
                                "false positives per image",
                                -2,
                                1,
                                0,
                                {{name, {}}}};
    for (int step = -100; step <= 50; ++step) {
        const double rate = std::pow(10, step / 50.0);
        plot.series.front().points.emplace_back(rate, curve.atRate(rate).recall);
    }
    return plot.svg();
}

Status evaluate(const EvalState& state, const std::string& labelFile, const std::string& folder,
                workflow::Console& console) {
    if (state.plotNamed) workflow::checkMayWrite(state.plot, labelFile, state.force);
    std::vector<evaluation::LabelledImage> labels = evaluation::readLabels(labelFile);
    evaluation::ignoreSmallerThan(state.ignoreBelow, labels);
    workflow::Batch batch{{}, state.detection};
    for (const std::filesystem::path& file : evaluation::findImages(labels, folder))
        batch.inputs.emplace_back(file.string());
    const Model& model = batch.model();
    const double threshold =
        state.detection.detector.threshold.value_or(defaultThreshold(model, state.detection.detector));
    batch.detection.detector.threshold = -std::numeric_limits<double>::infinity();

    std::vector<std::vector<Face>> found(labels.size());
    const workflow::Failures failed = batch.run(console, &workflow::Searchers::search, [&](workflow::BatchItem& item) {
        const PicturePtr picture = workflow::firstPicture(item.input.name, item.sourceOptions);
        found[item.index] = workflow::asReported(picture->size(), item.searchers.search().detect(*picture));
    });
    const evaluation::Curve curve(labels, found, state.reframe, state.hitIou);
    console.print(state.json ? curveJson(curve, threshold) : curveTable(curve, threshold));
    if (!state.plotNamed && !state.force && std::filesystem::exists(state.plot)) {
        console.note(fmt::format("{} exists, so no plot was written; --plot FILE names one", state.plot.string()));
    } else {
        writeFile(state.plot, curvePlot(curve, model.name()), {state.force ? IfExists::replace : IfExists::refuse});
        console.note("wrote " + state.plot.string());
    }
    return failed.empty() ? kDone : kFailed;
}

}  // namespace

Command evalCommand() {
    const auto state = std::make_shared<EvalState>();
    Command command{"eval", "LABELS IMAGES", "Measure recall against false positives on labelled pictures", 2, 2};
    command.options =
        Options{
            {"-o,--plot", "FILE", "Write the SVG plot here (default: recall.svg, unless that exists)",
             [state](const std::string& file) {
                 if (lowerExtension(file) != ".svg") throw UsageError("the plot's name must end in .svg");
                 state->plot = file;
                 state->plotNamed = true;
             }},
            flagOption("--force", "Replace a plot that exists", state->force),
            flagOption("--json", "Print the figures as JSON", state->json),
            flagOption("--no-reframe", "Compare the boxes as they are, without fitting their framing to the labels'",
                       state->reframe, false),
            numberOption("--ignore-below", "PX",
                         "Smaller labels need not be found, and a detection on one is not false", state->ignoreBelow,
                         0),
            numberOption("--overlap", "SHARE", "A hit overlaps its label by more than this (default: 0.5)",
                         state->hitIou, 0, 1)} +
        detectionOptions(state->detection);
    command.run = [state](const std::vector<std::string>& operands, workflow::Console& console) {
        return evaluate(*state, operands[0], operands[1], console);
    };
    return command;
}

}  // namespace rankface::cli
