#pragma once

#include "tools/training/picture_set.hpp"
#include "tools/training/training.hpp"

namespace rankface::training {

/// The window's longer side, if the recipe leaves it open.
inline constexpr int kUsualWindowSide = 24;

struct TrainingSet {
    PictureSet crops;
    PictureSet backgrounds;
};

/// Reads the run's folders and labelled photos. Such a photo gives a crop for each box, and is a background elsewhere.
TrainingSet readTrainingSet(const Run& run, ThreadPool& pool);

}  // namespace rankface::training
