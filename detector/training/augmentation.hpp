#pragma once

#include "detector/training/examples.hpp"
#include "detector/training/picture_set.hpp"
#include "detector/training/training.hpp"

namespace rankface::training {

/// `recipe.positives` varied windows, taken evenly from the crops. The backgrounds supply what covers them.
Examples makePositives(const PictureSet& crops, const PictureSet& backgrounds, const Recipe& recipe, ThreadPool& pool);

}  // namespace rankface::training
