#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rankface/classifier.hpp"

namespace rankface {

/// Scores are integers, so the order of the additions cannot matter. With 11 fractional bits, rounding moves a
/// score by at most 0.25 in 1,000 stages, and early scores still fit the CPU back end's 16-bit lanes.
using Score = std::int32_t;
inline constexpr int kScoreUnit = 1 << 11;

/// Converts to fixed point. An infinity becomes a value that no score can reach.
Score toFixed(double score);

constexpr double toReal(Score score) {
    return static_cast<double>(score) / kScoreUnit;
}

inline constexpr int kMaxBlocks = 16;
inline constexpr int kMaxOutcomes = 2 * kMaxBlocks - 1;

struct CascadeStage {
    Feature feature;
    std::array<Score, kMaxOutcomes> predictions{};
    Score rejectBelow = 0;
    Score acceptAbove = 0;
};

/// A classifier with its scores in fixed point, which is the form that every back end runs.
struct Cascade {
    explicit Cascade(const Classifier& classifier);

    Size window;
    int precision;
    int stride;
    std::vector<CascadeStage> stages;

    /// The block sizes that the features use, smallest first.
    [[nodiscard]] std::vector<Size> blockSizes() const;
    /// The number of columns and rows of windows that fit into a picture.
    [[nodiscard]] Size windowsIn(Size picture) const;
    /// The size of the area that so many columns and rows of windows cover.
    [[nodiscard]] Size pixelsUnder(Size windows) const;
};

}  // namespace rankface
