#pragma once

#include <optional>

#include "nn/network.hpp"
#include "nn/simd/winograd_weights.hpp"

namespace rankface::nn::simd {

/// How the values of a tensor are stored. A `Tensor` that holds bytes uses only the first half of its memory.
enum class ValueType { byte, int16 };

constexpr int sizeOf(ValueType type) {
    return type == ValueType::byte ? 1 : 2;
}

/// A convolution with its weights in the order in which vector code reads them.
/// Outputs are filled up to whole groups with zero weights.
struct PackedConvolution {
    static constexpr int kWordsInARun = Convolution::kTapsInARun / kWordBytes;
    /// A weight of 16 bits takes two of its bytes.
    using Line = WeightLine<std::uint8_t>;

    /// An input of bytes needs `hasSmallWeights`, and an output of bytes needs `givesBytes`.
    PackedConvolution(Convolution source, ValueType input, ValueType output);

    /// Rows of the result are cheapest in multiples of this.
    [[nodiscard]] int rowsAtOnce() const { return winograd ? WinogradWeights::kTileSide : 1; }

    Convolution plain;
    ValueType inputType;
    ValueType outputType;
    /// Rows are filled up with zero weights: to whole words, and to whole runs if the taps are bytes.
    int wordsInARow;
    std::vector<std::int32_t> biases;
    /// The biases for an instruction that takes only signed bytes, and is therefore given each tap less 128.
    std::vector<std::int32_t> biasesForSignedTaps;
    std::vector<std::int32_t> weightBits;
    /// By group, row and word.
    std::vector<Line> lines;
    /// Only from bytes to bytes, and only where it may be quicker.
    std::optional<WinogradWeights> winograd;
};

/// The network's convolutions in order, with bytes between them wherever that gives the same numbers.
std::vector<PackedConvolution> packConvolutions(const Network& network);

}  // namespace rankface::nn::simd
