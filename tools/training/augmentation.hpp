#pragma once

#include "tools/training/examples.hpp"
#include "tools/training/picture_set.hpp"
#include "tools/training/training.hpp"

namespace rankface::training {

/// `recipe.positives` varied windows, taken evenly from the crops. The backgrounds supply what covers them.
Examples makePositives(const PictureSet& crops, const PictureSet& backgrounds, const Recipe& recipe, ThreadPool& pool);

}  // namespace rankface::training
