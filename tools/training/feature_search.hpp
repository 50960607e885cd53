#pragma once

#include "base/random.hpp"
#include "tools/training/examples.hpp"
#include "tools/training/training.hpp"

namespace rankface::training {

/// Finds the feature that best separates two weighted sets. It draws examples by weight, so that the search only
/// counts, and lays them out with one example in each vector lane.
class FeatureSearch {
public:
    /// Throws if no feature fits the recipe's window.
    FeatureSearch(const Recipe& recipe, ThreadPool& pool);

    Feature best(const Examples& positives, const std::vector<double>& positiveWeights, const Examples& negatives,
                 const std::vector<double>& negativeWeights, Random& random);

private:
    struct Choice {
        Feature feature;
        double overlap = 0;  ///< Of the two classes' histograms; Real AdaBoost minimises it.
    };

    void draw(const Examples& examples, const std::vector<double>& weights, int firstLane, Random& random);
    [[nodiscard]] Choice bestPair(const Feature& grid, int lanesPerClass) const;

    const Recipe& recipe_;
    ThreadPool& pool_;
    int drawn_;  ///< Of each class.
    std::vector<Feature> grids_;
    /// For each pixel of the window, its value in every drawn example: positives, then negatives.
    std::vector<std::uint8_t> columns_;
};

}  // namespace rankface::training
