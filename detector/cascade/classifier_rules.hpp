#pragma once

// What makes a classifier usable, whether it comes from a file or from a program.

#include <cstddef>
#include <string>

#include "rankface/classifier.hpp"

namespace rankface {

inline constexpr std::size_t kMaxClassifierBytes = std::size_t{64} << 20;
inline constexpr int kMaxStages = 20'000;
inline constexpr int kMaxWindowSide = 128;
inline constexpr int kMaxBlockSide = 8;
inline constexpr int kMaxStride = 32;
inline constexpr int kMaxLevelsPerOctave = 32;
/// Scores must stay within this, so that they and their differences fit in 32-bit fixed point.
inline constexpr double kMaxScore = 250'000;

/// Each check throws an `Error` that gives the cause. The caller adds the file and the line.
void checkScanSettings(const Classifier& classifier);
void checkFeature(const Feature& feature, Size window);
/// `reach` is the largest absolute score that the earlier stages can add up to. This stage's part is added to it.
void checkStage(const WeakClassifier& stage, Size window, double& reach);

/// All of the above.
void checkClassifier(const Classifier& classifier);

}  // namespace rankface
