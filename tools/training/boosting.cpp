#include "tools/training/boosting.hpp"

#include <cmath>
#include <numeric>

namespace rankface::training {
namespace {

/// Each stage has a random stream of its own, numbered from here, so that a resumed run draws the same numbers.
constexpr std::uint64_t kStageStreams = std::uint64_t{2} << 40;
/// No example may weigh more than so many average ones, or a few mislabelled crops would steer the search.
constexpr double kHeaviest = 200;

/// AdaBoost's weights, exp(−label × score), scaled to a sum of 1. `label` is 1 for positives and −1 for negatives.
std::vector<double> weightsOf(const Examples& examples, int label) {
    const auto [lowest, highest] = std::minmax_element(examples.scores().begin(), examples.scores().end());
    const Score worst = label > 0 ? *lowest : *highest;  // Subtracting it keeps the exponential from overflowing.
    std::vector<double> weights;
    for (const Score score : examples.scores()) weights.push_back(std::exp(-label * toReal(score - worst)));
    const auto sum = [&] { return std::accumulate(weights.begin(), weights.end(), 0.0); };
    const double cap = kHeaviest * sum() / examples.count();
    for (double& weight : weights) weight = std::min(weight, cap);
    const double total = sum();
    for (double& weight : weights) weight /= total;
    return weights;
}

std::array<double, kMaxOutcomes> weightByOutcome(const std::vector<std::uint8_t>& outcomes,
                                                 const std::vector<double>& weights) {
    std::array<double, kMaxOutcomes> sums{};
    for (std::size_t index = 0; index < outcomes.size(); ++index) sums[outcomes[index]] += weights[index];
    return sums;
}

/// Rounds to four decimals, which keeps the file short and is enough to read the same fixed-point score back.
double forFile(Score score) {
    return std::round(toReal(score) * 1e4) / 1e4;
}

}  // namespace

WeakClassifier boostOnce(int index, const Recipe& recipe, FeatureSearch& search, ThreadPool& pool, Examples& positives,
                         Examples& negatives) {
    Random random(recipe.seed, kStageStreams + static_cast<std::uint64_t>(index));
    const std::vector<double> positiveWeights = weightsOf(positives, 1);
    const std::vector<double> negativeWeights = weightsOf(negatives, -1);
    CascadeStage stage{.feature = search.best(positives, positiveWeights, negatives, negativeWeights, random)};

    const std::vector<std::uint8_t> positiveOutcomes = positives.outcomes(stage.feature, recipe.precision, pool);
    const std::vector<std::uint8_t> negativeOutcomes = negatives.outcomes(stage.feature, recipe.precision, pool);
    const auto positiveSums = weightByOutcome(positiveOutcomes, positiveWeights);
    const auto negativeSums = weightByOutcome(negativeOutcomes, negativeWeights);
    const double smoothing = 1e-3 + 2.0 / std::min(positives.count(), negatives.count());  // For rare outcomes.
    WeakClassifier result;
    result.feature = stage.feature;
    for (int outcome = 0; outcome < stage.feature.outcomes(); ++outcome) {
        const double odds = (positiveSums[outcome] + smoothing) / (negativeSums[outcome] + smoothing);
        stage.predictions[outcome] = toFixed(std::log(odds) / 2);
        result.predictions.push_back(forFile(stage.predictions[outcome]));
    }
    positives.addPredictions(stage, positiveOutcomes);
    negatives.addPredictions(stage, negativeOutcomes);

    std::vector<Score> scores = positives.scores();
    const double shareToReject = recipe.missRate / (index + 3);
    const auto firstKept = scores.begin() + static_cast<std::ptrdiff_t>(shareToReject * positives.count());
    std::nth_element(scores.begin(), firstKept, scores.end());
    result.rejectBelow = forFile(*firstKept);
    positives.dropBelow(*firstKept);
    negatives.dropBelow(*firstKept);
    return result;
}

}  // namespace rankface::training
