#include "tools/training/training.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "tools/training/augmentation.hpp"
#include "tools/training/boosting.hpp"
#include "tools/training/checkpoint.hpp"
#include "tools/training/training_set.hpp"

namespace rankface::training {
namespace {

constexpr int kFewestNegatives = 200;
constexpr std::int64_t kExampleBytes = 500'000'000;  // For each class.
constexpr double kSecondsBetweenCheckpoints = 20;

Classifier untrained(const Recipe& recipe) {
    Classifier classifier;
    classifier.name = recipe.name;
    classifier.window = recipe.window;
    classifier.precision = recipe.precision;
    classifier.stride = recipe.stride;
    classifier.levelsPerOctave = recipe.levelsPerOctave;
    classifier.faceBox = recipe.faceBox;
    classifier.liftsShadows = recipe.liftShadows;
    return classifier;
}

void checkRecipe(Recipe recipe) {
    const auto require = [](bool holds, const char* rule) {
        if (!holds) throw UsageError(rule);
    };
    const auto isShare = [](double value) { return value >= 0 && value <= 1; };
    const Augmentation& varied = recipe.augmentation;
    require(recipe.stages >= 1 && recipe.stages <= kMaxStages, "the number of stages must be from 1 to 20000");
    require(recipe.align >= 1, "the alignment must be at least 1");
    require(isShare(recipe.missRate) && isShare(varied.blur) && isShare(varied.occlusion),
            "the miss rate, blur and occlusion must be from 0 to 1");
    require(varied.smallestZoom >= 0.1 && varied.smallestZoom <= varied.largestZoom && varied.largestZoom <= 2,
            "the zoom must be two rising numbers from 0.1 to 2");
    require(recipe.positives >= 0 && (recipe.negatives == 0 || recipe.negatives >= 2 * kFewestNegatives),
            "there must be some positives, and at least 400 negatives");
    try {
        if (recipe.window == Size{}) recipe.window = {kMaxWindowSide, kMaxWindowSide};
        checkScanSettings(untrained(recipe));
        for (const Size block : recipe.blocks)
            checkFeature({.block = block, .grid = recipe.grid}, {kMaxWindowSide, kMaxWindowSide});
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

/// A window of the usual size, with the crops' median aspect ratio.
Size windowLike(const PictureSet& crops) {
    std::vector<double> aspects;
    aspects.reserve(static_cast<std::size_t>(crops.count()));
    for (int index = 0; index < crops.count(); ++index)
        aspects.push_back(1.0 * crops.sizeOf(index).width / crops.sizeOf(index).height);
    std::sort(aspects.begin(), aspects.end());
    const double aspect = aspects[aspects.size() / 2];
    const auto side = [](double share) {
        return std::clamp(static_cast<int>(std::lround(kUsualWindowSide * share)), 6, kUsualWindowSide);
    };
    return {side(aspect), side(1 / aspect)};
}

/// Chooses the window and the numbers of examples from the crops, where the recipe leaves them open.
Recipe completed(Recipe recipe, const PictureSet& crops) {
    if (recipe.window == Size{}) recipe.window = windowLike(crops);
    const auto most = static_cast<int>(kExampleBytes / recipe.window.area());
    if (recipe.positives == 0) recipe.positives = std::min({std::max(crops.count() * 40, 4000), 400'000, most});
    if (recipe.negatives == 0) recipe.negatives = std::max(recipe.positives / 2, 2000);
    if (std::max(recipe.positives, recipe.negatives) > 3 * most)
        fail<UsageError>("at most {} examples of this window size fit in memory", 3 * most);
    return recipe;
}

/// Leaves out the number of stages, so that a stopped run can be taken further or ended sooner.
std::uint64_t fingerprintOf(const Recipe& recipe, const PictureSet& crops, const PictureSet& backgrounds) {
    const Augmentation& varied = recipe.augmentation;
    return stableHash(fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {}", untrained(recipe).toXml(),
                                  stableHash(asChars(std::span(recipe.blocks))), recipe.grid, recipe.align,
                                  recipe.missRate, recipe.positives, recipe.negatives, recipe.seed, varied.smallestZoom,
                                  varied.largestZoom, varied.shift, varied.rotation, varied.mirror, varied.blur,
                                  varied.occlusion, crops.fingerprint(), backgrounds.fingerprint()));
}

/// Runs new positives through the stages of a checkpoint, which leaves them as they were when it was saved.
void replay(const Classifier& classifier, ThreadPool& pool, Examples& positives) {
    for (const CascadeStage& stage : Cascade(classifier).stages) {
        throwIfInterrupted();
        positives.addPredictions(stage, positives.outcomes(stage.feature, classifier.precision, pool));
        positives.dropBelow(stage.rejectBelow);
    }
}

}  // namespace

std::filesystem::path checkpointPath(const std::filesystem::path& output) {
    return output.string() + ".checkpoint";
}

Classifier train(const Run& run) {
    checkRecipe(run.recipe);
    { const PendingFile writable(run.output); }  // Fails now rather than after the work.
    ThreadPool pool(run.threads);
    const TrainingSet set = readTrainingSet(run, pool);
    const PictureSet& crops = set.crops;
    const PictureSet& backgrounds = set.backgrounds;
    const Recipe recipe = completed(run.recipe, crops);
    FeatureSearch search(recipe, pool);
    run.onMessage(fmt::format("{} and {}: a {}x{} window, {} positives, {} negatives", counted(crops.count(), "crop"),
                              counted(backgrounds.count(), "background"), recipe.window.width, recipe.window.height,
                              recipe.positives, recipe.negatives));

    const std::uint64_t fingerprint = fingerprintOf(recipe, crops, backgrounds);
    const std::filesystem::path checkpointFile = checkpointPath(run.output);
    const Checkpoint fresh{.classifier = untrained(recipe), .mining = {}, .negatives = Examples(recipe.window)};
    Checkpoint state = Checkpoint::load(checkpointFile, fingerprint, recipe.window).value_or(fresh);
    Classifier& classifier = state.classifier;
    if (state.unverified) {
        run.onMessage(
            "the checkpoint is from an earlier release, so its pictures and options cannot be compared with "
            "these; if they were others, stop and delete it");
    }
    if (!classifier.stages.empty()) run.onMessage(fmt::format("resuming after stage {}", classifier.stages.size()));
    Examples positives = makePositives(crops, backgrounds, recipe, pool);
    replay(classifier, pool, positives);

    Stopwatch sinceCheckpoint;
    while (countOf(classifier.stages) < recipe.stages) {
        if (state.negatives.count() < state.mining.refillBelow) {
            mineNegatives(classifier, backgrounds, recipe.negatives, recipe.seed, pool, state.mining, state.negatives);
            if (state.negatives.count() < std::max(kFewestNegatives, recipe.negatives / 20)) {
                run.onMessage(fmt::format(
                    "stopped after {}: the negatives ran out, with only {} hard windows left in the backgrounds; "
                    "add backgrounds to train further",
                    counted(countOf(classifier.stages), "stage"), state.negatives.count()));
                break;
            }
        }
        classifier.stages.push_back(
            boostOnce(countOf(classifier.stages), recipe, search, pool, positives, state.negatives));
        const bool isDue = classifier.stages.size() == 1 || sinceCheckpoint.seconds() > kSecondsBetweenCheckpoints;
        if (isDue || interruptRequested()) {
            state.save(checkpointFile, fingerprint);
            sinceCheckpoint.lap();
        }
        run.onProgress({.stagesDone = countOf(classifier.stages),
                        .stagesWanted = recipe.stages,
                        .objectsKept = 1.0 * positives.count() / recipe.positives,
                        .backgroundsKept = state.mining.passRate});
        throwIfInterrupted();
    }
    if (classifier.stages.empty()) {
        const std::filesystem::path& origin = run.backgrounds.empty() ? run.photos : run.backgrounds;
        fail("{}: the backgrounds hold too few windows to train on", origin.string());
    }

    classifier.stages.resize(std::min<std::size_t>(classifier.stages.size(), static_cast<std::size_t>(recipe.stages)));
    classifier.threshold = recipe.threshold
                               ? *recipe.threshold
                               : thresholdForRate(classifier, backgrounds, recipe.falseHitsPerPicture, pool);
    writeFile(run.output, classifier.toXml());
    std::filesystem::remove(checkpointFile);
    return classifier;
}

}  // namespace rankface::training
