#pragma once

#include "nn/operators.hpp"
#include "nn/simd/weight_line.hpp"

namespace rankface::nn::simd {

/// The weights of a 3×3 convolution, transformed for Winograd's algorithm F(4×4, 3×3).
///
/// That algorithm computes a *tile* of 4×4 results from 6×6 pixels with 36 multiplications for each pair of channels,
/// where the direct way takes 144. Its factors need 16 bits, so it is about twice as fast, not four times. Here all its
/// matrices hold whole numbers, and it gives exactly the direct sums, multiplied by `kGain`.
struct WinogradWeights {
    static constexpr int kTileSide = 4;
    static constexpr int kPatchSide = 6;
    static constexpr int kPositions = kPatchSide * kPatchSide;
    static constexpr int kGain = 24 * 24;
    /// Each word is for two neighbouring inputs at one position of the patch.
    using Line = WeightLine<std::int16_t>;

    /// Whether the algorithm is exact for this convolution of bytes, and its weights still fit in a core's cache.
    static bool suits(const Convolution& convolution);

    explicit WinogradWeights(const Convolution& convolution);

    /// By group of outputs, position and pair of inputs.
    std::vector<Line> lines;
};

}  // namespace rankface::nn::simd
