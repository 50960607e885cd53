#pragma once

#include "tools/training/examples.hpp"
#include "tools/training/picture_set.hpp"

namespace rankface::training {

/// Larger backgrounds are halved: their windows would crowd out those of the others.
inline constexpr int kLargestBackgroundSide = 1024;

/// How far hard-negative mining has come. It is part of a checkpoint.
struct MiningState {
    std::uint64_t visits = 0;      ///< Each visit sees the next picture, in a new orientation and at new scales.
    std::int32_t stride = 16;      ///< Shrinks as hard windows become rare.
    std::int32_t refillBelow = 1;  ///< With fewer negatives than this, it is time for the next round.
    double passRate = 1;           ///< The share of windows that passed in the last round.
};

/// Adds background windows that the classifier does not reject, found by the CPU back end, until there are `wanted`
/// or the backgrounds have been gone through several times.
void mineNegatives(const Classifier& classifier, const PictureSet& backgrounds, int wanted, std::uint64_t seed,
                   ThreadPool& pool, MiningState& state, Examples& negatives);

/// Hard negatives for training a network. Each background is scanned in all eight orientations, and each scan gives up
/// to `perVisit` patches around high-scoring windows. They have 48×48 pixels, and are framed as a face crop is.
Examples minePatches(const Classifier& classifier, const PictureSet& backgrounds, int perVisit, std::uint64_t seed,
                     ThreadPool& pool);

/// The lowest threshold at which the backgrounds give at most `rate` false hits a picture.
double thresholdForRate(const Classifier& classifier, const PictureSet& backgrounds, double rate, ThreadPool& pool);

}  // namespace rankface::training
