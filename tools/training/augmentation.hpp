#pragma once

#include "tools/training/examples.hpp"
#include "tools/training/picture_set.hpp"
#include "tools/training/training.hpp"

namespace rankface::training {

/// Makes `recipe.positives` augmented windows, the same number from each crop. Occlusions are cut from the backgrounds.
Examples makePositives(const PictureSet& crops, const PictureSet& backgrounds, const Recipe& recipe, ThreadPool& pool);

}  // namespace rankface::training
