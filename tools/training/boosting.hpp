#pragma once

#include "tools/training/feature_search.hpp"

namespace rankface::training {

/// One round of Real AdaBoost, with a rejection threshold for stage number `index`.
/// Both sets come back with the stage's predictions added, and without the examples that it rejects.
WeakClassifier boostOnce(int index, const Recipe& recipe, FeatureSearch& search, ThreadPool& pool, Examples& positives,
                         Examples& negatives);

}  // namespace rankface::training
