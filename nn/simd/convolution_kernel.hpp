#pragma once

#include <array>

#include "nn/operators.hpp"

namespace rankface::nn::simd {

/// A convolution with its weights in the order in which vector code reads them.
///
/// Processors multiply 16-bit numbers in pairs, and add each pair into one 32-bit lane. So the lanes of a vector are
/// output channels, and each lane holds the weights of two neighbouring taps.
struct PackedConvolution {
    /// The channels of the widest vector. Outputs are filled up to a multiple of it with zero weights.
    static constexpr int kGroup = 16;

    /// The weights of one pair of taps for one group of outputs, which fill a cache line.
    struct alignas(64) Line {
        std::array<std::int16_t, std::size_t{2} * kGroup> weights{};
    };

    explicit PackedConvolution(Convolution source);

    Convolution plain;
    int groups;
    /// A row with an odd number of taps gets one more, whose weights are zero.
    int pairsInARow;
    std::vector<std::int32_t> biases;
    /// By group, row and pair.
    std::vector<Line> lines;
};

/// `firstTaps` has, for each pixel of `output`, the index in `input` at which its square starts.
void convolve(const PackedConvolution& convolution, const Tensor& input, std::span<const std::int32_t> firstTaps,
              Tensor& output);

}  // namespace rankface::nn::simd
