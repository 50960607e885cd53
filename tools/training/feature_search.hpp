#pragma once

#include "base/random.hpp"
#include "tools/training/examples.hpp"
#include "tools/training/training.hpp"

namespace rankface::training {

/// Finds the feature that best separates weighted positives from weighted negatives. It resamples the examples by
/// weight, so that the search can count them and need not add up weights. Each vector lane holds one example.
class FeatureSearch {
public:
    /// Throws if no feature fits the recipe's window.
    FeatureSearch(const Recipe& recipe, ThreadPool& pool);

    Feature best(const Examples& positives, const std::vector<double>& positiveWeights, const Examples& negatives,
                 const std::vector<double>& negativeWeights, Random& random);

private:
    struct Choice {
        Feature feature;
        /// The Bhattacharyya coefficient of the two classes' histograms of outcomes, which Real AdaBoost minimises.
        double bhattacharyya = 0;
    };

    void draw(const Examples& examples, const std::vector<double>& weights, int firstLane, Random& random);
    /// The two blocks of a grid whose rank difference separates the classes best.
    [[nodiscard]] Choice bestPair(const Feature& grid, int examplesPerClass) const;

    const Recipe& recipe_;
    ThreadPool& pool_;
    int drawn_;  ///< How many examples are drawn from each class.
    std::vector<Feature> grids_;
    /// For each pixel of the window, its value in every drawn example: positives, then negatives.
    std::vector<std::uint8_t> columns_;
};

}  // namespace rankface::training
