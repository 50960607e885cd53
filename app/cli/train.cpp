#include "app/cli/command.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "pipeline/render/output_names.hpp"
#include "tools/training/training.hpp"

namespace rankface::cli {
namespace {

Options recipeOptions(training::Recipe& recipe) {
    training::Augmentation& varied = recipe.augmentation;
    return {
        textOption("--name", "TEXT", "The name stored in the file", recipe.name),
        {"--window", "WxH", "The window (default: 24 on the longer side, in the shape of the crops)",
         [&](const std::string& text) { recipe.window = toSize(text); }},
        integerOption("--stages", "N", "Weak classifiers to train (default: 512)", recipe.stages),
        {"--blocks", "WxH,...", "The block sizes to choose from (default: 1x1,2x1,1x2,2x2,4x4)",
         [&](const std::string& text) {
             recipe.blocks.clear();
             for (const std::string_view block : split(text, ',')) recipe.blocks.push_back(toSize(std::string(block)));
         }},
        integerOption("--grid", "3|4", "Blocks along each side of a feature (default: 3)", recipe.grid),
        integerOption("--align", "N", "Let features start only at multiples of this (default: 1)", recipe.align),
        numberOption("--miss-rate", "SHARE",
                     "Stage k may lose this share / (k + 3) of the objects; more is faster (default: 0.06)",
                     recipe.missRate),
        integerOption("--positives", "N", "Examples to make of the crops (default: from the data)", recipe.positives),
        integerOption("--negatives", "N", "Background windows to keep at hand (default: half as many)",
                      recipe.negatives),
        integerOption("--seed", "N", "The same seed gives the same file (default: 1)", recipe.seed),
        {"--zoom", "LEAST,MOST", "The share of a crop that the window covers (default: 0.74,0.96)",
         [&](const std::string& text) {
             const std::vector<double> zoom = toNumbers(text, 2);
             varied.smallestZoom = zoom[0];
             varied.largestZoom = zoom[1];
         }},
        numberOption("--shift", "PX", "Move examples by up to this (default: 1)", varied.shift, 0, 64),
        numberOption("--rotation", "DEGREES", "Turn examples with this standard deviation (default: 8)",
                     varied.rotation, 0, 180),
        numberOption("--blur", "SHARE", "Blur this share of the examples (default: 0.15)", varied.blur),
        numberOption("--occlusion", "SHARE", "Partly cover this share of the examples (default: 0.1)",
                     varied.occlusion),
        flagOption("--no-mirror", "Never mirror an example", varied.mirror, false),
        integerOption("--precision", "8|16", "The block precision to train for (default: 8)", recipe.precision),
        integerOption("--stride", "N", "The scan step to store in the file (default: 2)", recipe.stride),
        integerOption("--levels", "N", "The levels per octave to store in the file (default: 4)",
                      recipe.levelsPerOctave),
        {"--face-box", "X,Y,W,H", "Where the object lies in the window, in fractions of it (default: 0,0,1,1)",
         [&](const std::string& text) {
             const std::vector<double> box = toNumbers(text, 4);
             recipe.faceBox = {box[0], box[1], box[2], box[3]};
         }},
        flagOption("--lift-shadows", "Brighten dark tones first, here and wherever the file is used",
                   recipe.liftShadows),
        numberOption("--false-hits", "RATE", "Set the threshold for so many false hits in a background (default: 0.05)",
                     recipe.falseHitsPerPicture, 0, 1e6),
        numberOption("--threshold", "SCORE", "Store this threshold instead, such as one that eval suggested",
                     recipe.threshold),
    };
}

/// Moves the progress bar. Where there is none, as in a log, it writes a line with the time left now and then.
class ProgressReporter {
public:
    explicit ProgressReporter(Terminal& console) : console_(&console) {}

    void operator()(const training::Progress& progress) {
        constexpr int kLinesInALog = 20;
        const int done = progress.stagesDone;
        const int wanted = progress.stagesWanted;
        const std::string status =
            fmt::format("stage {} of {}: keeps {:.1f}% of the objects and {:.2g} of the background", done, wanted,
                        100 * progress.objectsKept, progress.backgroundsKept);
        console_->progress(1.0 * done / wanted, status);
        if (!firstStage_) {
            firstStage_ = done;
            sinceFirstStage_.lap();
            return;
        }
        if (console_->showsProgress() || done % std::max(1, wanted / kLinesInALog) != 0) return;
        const double secondsForAStage = sinceFirstStage_.seconds() / (done - *firstStage_);
        console_->note(fmt::format("{}; {} left", status, pipeline::clockTime(secondsForAStage * (wanted - done))));
    }

private:
    Terminal* console_;
    std::optional<int> firstStage_;  ///< A run that is resumed starts at a later one.
    Stopwatch sinceFirstStage_;
};

}  // namespace

Command trainCommand() {
    struct State {
        training::Run job;
        bool force = false;
    };
    const auto state = std::make_shared<State>();
    training::Run& job = state->job;
    Command command{.name = "train",
                    .operands = "(--faces DIR --backgrounds DIR | --labels FILE --photos DIR) -o FILE",
                    .summary = "Train a classifier for faces or any other object",
                    .mostOperands = 0};
    command.options =
        Options{textOption("--faces", "DIR", "Crops of the object, one in each picture", job.objects),
                textOption("--backgrounds", "DIR", "Pictures without it", job.backgrounds),
                textOption("--labels", "FILE", "Boxes of the object in whole photos, in any form that eval reads",
                           job.labels),
                textOption("--photos", "DIR", "Those photos; all outside the boxes is background", job.photos),
                numberOption("--ignore-below", "PX", "Smaller boxes are neither examples nor background",
                             job.ignoreBelow, 0),
                textOption("-o,--output", "FILE", "The XML file to write; FILE.checkpoint lets a stopped run resume",
                           job.output),
                flagOption("--force", "Replace a file that exists", state->force),
                integerOption("--threads", "N", "Worker threads (default: one for each core)", job.threads, 0, 1024)} +
        recipeOptions(job.recipe);
    command.run = [state, &job](const std::vector<std::string>& /*operands*/, Terminal& console) {
        if (job.labels.empty() != job.photos.empty()) throw UsageError("--labels FILE and --photos DIR go together");
        const bool hasExamples = !job.labels.empty() || (!job.objects.empty() && !job.backgrounds.empty());
        if (!hasExamples || job.output.empty())
            throw UsageError(
                "train needs --faces DIR --backgrounds DIR -o FILE, or --labels FILE --photos DIR -o FILE");
        pipeline::checkMayWrite(job.output, job.labels.string(), state->force);
        const Stopwatch watch;
        job.onMessage = [&](const std::string& message) { console.note(message); };
        job.onProgress = ProgressReporter(console);
        const Classifier classifier = training::train(job);
        console.note(fmt::format("wrote {}: {}, threshold {}, in {}", job.output.string(),
                                 counted(std::ssize(classifier.stages), "stage"), classifier.threshold,
                                 pipeline::clockTime(watch.seconds())));
        return kDone;
    };
    return command;
}

}  // namespace rankface::cli
