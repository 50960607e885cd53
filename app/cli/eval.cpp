#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/batch/detect.hpp"
#include "pipeline/records/records.hpp"
#include "pipeline/render/output_names.hpp"
#include "tools/evaluation/curve.hpp"
#include "tools/evaluation/plot.hpp"
#include "tools/evaluation/tracks.hpp"

namespace rankface::cli {
namespace {

constexpr std::array kFalsePositiveRates{0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 1.0};
constexpr double kNoThreshold = -std::numeric_limits<double>::infinity();
constexpr double kPhotoHitIou = 0.5;
constexpr double kVideoHitIou = 0.3;

struct EvalState {
    DetectionSettings detection;
    std::optional<std::filesystem::path> plot;
    std::filesystem::path project;
    bool force = false;
    bool json = false;
    bool reframe = true;
    double ignoreBelow = 0;
    std::optional<double> hitIou;
};

struct PhotoFigures {
    evaluation::Curve curve;
    double threshold = 0;  ///< The one that `detect` would use.
    /// By the name of the subset. It is empty unless the labels have subsets.
    std::vector<std::pair<std::string_view, double>> averagePrecisions{};
};

std::string photoTable(const PhotoFigures& figures) {
    const evaluation::Curve& curve = figures.curve;
    std::string text = fmt::format("{}, {}\n\n", counted(curve.images, "image"), counted(curve.faces, "face"));
    text += "false positives per image  recall  lowest score\n";
    for (const double rate : kFalsePositiveRates) {
        const evaluation::CurvePoint point = curve.atRate(rate);
        text += fmt::format("{:>25}  {:6.3f}  {:12.2f}\n", rate, point.recall, point.lowestScore);
    }
    const evaluation::CurvePoint usual = curve.atThreshold(figures.threshold);
    text += fmt::format("\nAt the threshold of {}: recall {:.3f}, with {:.3f} false positives per image.\n",
                        figures.threshold, usual.recall, 1.0 * usual.falsePositives / curve.images);
    for (const auto& [subset, precision] : figures.averagePrecisions)
        text += fmt::format("Average precision on {}: {:.3f}\n", subset, precision);
    return text;
}

std::string photoJson(const PhotoFigures& figures) {
    const evaluation::Curve& curve = figures.curve;
    Json json{{"images", curve.images}, {"faces", curve.faces}};
    for (const double rate : kFalsePositiveRates)
        json[fmt::format("recall@{}", rate)] = rounded(curve.atRate(rate).recall, 3);
    json["recall_at_threshold"] = rounded(curve.atThreshold(figures.threshold).recall, 3);
    json["false_at_threshold"] = curve.atThreshold(figures.threshold).falsePositives;
    json["recall_all"] = rounded(curve.atThreshold(kNoThreshold).recall, 3);
    json["false_all"] = curve.atThreshold(kNoThreshold).falsePositives;
    for (const auto& [subset, precision] : figures.averagePrecisions)
        json[fmt::format("ap_{}", subset)] = rounded(precision, 3);
    return jsonText(json);
}

std::string curvePlot(const evaluation::Curve& curve, const std::string& name) {
    constexpr int kPointsPerDecade = 50;
    evaluation::RecallPlot plot{
        .title = fmt::format("{} in {}", counted(curve.faces, "face"), counted(curve.images, "image")),
        .xTitle = "false positives per image",
        .firstDecade = -2,
        .lastDecade = 1,
        .series = {{.label = name, .points = {}}}};
    for (int step = plot.firstDecade * kPointsPerDecade; step <= plot.lastDecade * kPointsPerDecade; ++step) {
        const double rate = std::pow(10, 1.0 * step / kPointsPerDecade);
        plot.series.front().points.emplace_back(rate, curve.atRate(rate).recall);
    }
    return plot.svg();
}

void writePlot(const EvalState& state, const std::string& svg, Terminal& console) {
    const std::filesystem::path file = state.plot.value_or("recall.svg");
    if (!state.plot && !state.force && std::filesystem::exists(file)) {
        console.note(fmt::format("{} exists, so no plot was written; --plot FILE names one", file.string()));
        return;
    }
    writeFile(file, svg, {state.force ? IfExists::replace : IfExists::refuse});
    console.note("wrote " + file.string());
}

Status evaluatePhotos(const EvalState& state, const std::string& labelFile, const std::string& folder,
                      Terminal& console) {
    if (!state.project.empty()) throw UsageError("--project is for the tracks of a video, and not for a folder");
    if (state.plot) pipeline::checkMayWrite(*state.plot, labelFile, state.force);
    std::vector<evaluation::LabelledImage> labels = evaluation::readLabels(labelFile);
    pipeline::Batch batch{.inputs = {}, .detection = state.detection};
    for (const std::filesystem::path& file : evaluation::findImages(labels, folder))
        batch.inputs.emplace_back(file.string());
    const Model& model = batch.model();
    const DetectorOptions& options = state.detection.detector;
    const double threshold = options.threshold.value_or(defaultThreshold(model, options));
    batch.detection.detector.threshold = kNoThreshold;

    evaluation::Detections found(labels.size());
    const pipeline::Failures failed =
        batch.run(console, &pipeline::Searchers::detector, [&](pipeline::BatchItem& item) {
            const PicturePtr picture = pipeline::firstPicture(item.input.name, item.sourceOptions);
            labels[item.index].fitTo(picture->size());
            found[item.index] = pipeline::asReported(picture->size(), item.searchers.detector().facesIn(*picture));
        });

    evaluation::ignoreSmallerThan(state.ignoreBelow, labels);
    const evaluation::MatchRules rules{.reframe = state.reframe, .hitIou = state.hitIou.value_or(kPhotoHitIou)};
    PhotoFigures figures{.curve = {labels, found, rules}, .threshold = threshold};
    for (std::size_t subset = 0; subset < evaluation::kSubsets.size(); ++subset) {
        if (const std::optional<double> precision = evaluation::averagePrecision(labels, found, subset))
            figures.averagePrecisions.emplace_back(evaluation::kSubsets[subset], *precision);
    }
    console.print(state.json ? photoJson(figures) : photoTable(figures));
    writePlot(state, curvePlot(figures.curve, model.name()), console);
    return failed.empty() ? kDone : kFailed;
}

std::string trackTable(const evaluation::TrackFigures& figures) {
    return fmt::format("{}, {}\n\n", counted(figures.people, "person", "people"), counted(figures.tracks, "id")) +
           fmt::format("recall                       {:.3f}\n", figures.recall) +
           fmt::format("id recall                    {:.3f}\n", figures.idRecall) +
           fmt::format("identity switches            {}\n", figures.identitySwitches) +
           fmt::format("ids on more than one person  {}\n", figures.sharedTracks) +
           fmt::format("frames late, on average      {:.2f}\n", figures.framesLate);
}

std::string trackJson(const evaluation::TrackFigures& figures) {
    return jsonText({{"people", figures.people},
                     {"tracks", figures.tracks},
                     {"recall", rounded(figures.recall, 3)},
                     {"id_recall", rounded(figures.idRecall, 3)},
                     {"switches", figures.identitySwitches},
                     {"shared", figures.sharedTracks},
                     {"frames_late", rounded(figures.framesLate, 2)}});
}

/// The faces that `detect` prints for the item's video: those of the project if there is one, or else the tracker's.
evaluation::FacesByFrame facesOfVideo(pipeline::BatchItem& item, const std::optional<Project>& project,
                                      Terminal& console) {
    evaluation::FacesByFrame found;
    const auto collect = [&](const pipeline::MaskedPicture& masked) {
        found[masked.picture->index] = pipeline::asReported(masked.picture->size(), masked.faces);
    };
    pipeline::CallbackSink collector(collect);
    pipeline::detectInto(collector, item, project, console);
    return found;
}

Status evaluateVideo(const EvalState& state, const std::string& labelFile, const std::string& video,
                     Terminal& console) {
    if (state.plot || state.ignoreBelow > 0 || !state.reframe)
        throw UsageError("--plot, --ignore-below and --no-reframe are for a folder of photos, and not for a video");
    const evaluation::FacesByFrame labels = evaluation::readTrackLabels(labelFile);
    const pipeline::Batch batch{.inputs = {pipeline::Input(video)}, .detection = state.detection};
    std::optional<Project> project;
    if (!state.project.empty()) {
        pipeline::refuseSearchOptions(batch);
        project = Project::load(state.project);
    }

    evaluation::FacesByFrame found;
    const auto prepare = [&](pipeline::Searchers& searchers) {
        if (!project) searchers.detector();
    };
    const auto search = [&](pipeline::BatchItem& item) { found = facesOfVideo(item, project, console); };
    if (!batch.run(console, prepare, search).empty()) return kFailed;

    const auto figures = evaluation::scoreTracks(labels, found, state.hitIou.value_or(kVideoHitIou));
    console.print(state.json ? trackJson(figures) : trackTable(figures));
    return kDone;
}

}  // namespace

Command evalCommand() {
    const auto state = std::make_shared<EvalState>();
    const auto setPlot = [state](const std::string& file) {
        if (lowerExtension(file) != ".svg") throw UsageError("the plot's name must end in .svg");
        state->plot = file;
    };
    const Options own{
        {"-o,--plot", "FILE", "Write the SVG plot here (default: recall.svg, unless that exists)", setPlot},
        flagOption("--force", "Replace a plot that exists", state->force),
        flagOption("--json", "Print the figures as JSON", state->json),
        flagOption("--no-reframe", "Compare the boxes as they are, without fitting their framing to the labels'",
                   state->reframe, false),
        numberOption("--ignore-below", "PX", "Smaller labels need not be found, and a detection on one is not false",
                     state->ignoreBelow, 0),
        numberOption("--overlap", "SHARE", "A hit's IoU with its label is above this (default: 0.5, or 0.3 in a video)",
                     state->hitIou, 0, 1),
        textOption("--project", "FILE", "Measure this project's tracks of the video instead of searching",
                   state->project)};
    const auto run = [state](const std::vector<std::string>& operands, Terminal& console) {
        const std::string& labels = operands[0];
        const std::string& pictures = operands[1];
        if (!std::filesystem::exists(pictures)) fail("{}: no such folder or video", pictures);
        if (std::filesystem::is_directory(pictures)) return evaluatePhotos(*state, labels, pictures, console);
        return evaluateVideo(*state, labels, pictures, console);
    };
    return {.name = "eval",
            .operands = "LABELS FOLDER|VIDEO",
            .summary = "Measure detection on labelled photos, or tracking in a labelled video",
            .fewestOperands = 2,
            .mostOperands = 2,
            .options = own + detectionOptions(state->detection),
            .run = run};
}

}  // namespace rankface::cli
