#pragma once

#include <array>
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
///
/// In each 32-bit lane, a processor can multiply two pairs of 16-bit numbers or four pairs of bytes, and add the
/// products up. So each lane of a vector is an output channel, and holds one *word*: the weights of two or four
/// neighbouring taps.
struct PackedConvolution {
    /// The lanes of the widest vector. Outputs are filled up to a multiple of it with zero weights.
    static constexpr int kGroup = 16;
    static constexpr int kWordBytes = 4;
    static constexpr int kWordsInARun = Convolution::kTapsInARun / kWordBytes;

    /// One word of weights for each output of a group, which fill a cache line.
    struct alignas(64) Line {
        std::array<std::uint8_t, std::size_t{kWordBytes} * kGroup> bytes{};
    };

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
    /// Only from bytes to bytes, and only on a processor without dot products.
    std::optional<WinogradWeights> winograd;
};

/// The network's convolutions in order, with bytes between them wherever that gives the same numbers.
std::vector<PackedConvolution> packConvolutions(const Network& network);

}  // namespace rankface::nn::simd
