#pragma once

#include <array>

#include "nn/network.hpp"

namespace rankface::nn::simd {

/// A convolution with its weights in the order in which vector code reads them.
///
/// Processors multiply two 16-bit numbers or four bytes in each 32-bit lane, and add the products up. So the lanes of a
/// vector are output channels, and each holds one word: the weights of two or four neighbouring taps.
struct PackedConvolution {
    /// The channels of the widest vector. Outputs are filled up to a multiple of it with zero weights.
    static constexpr int kGroup = 16;
    static constexpr int kWordBytes = 4;
    /// Without an instruction for four bytes, the products of so many words are added up in 16 bits, and then widened.
    static constexpr int kWordsInARun = 4;

    /// One word of weights for each output of a group, which fill a cache line.
    struct alignas(64) Line {
        std::array<std::uint8_t, std::size_t{kWordBytes} * kGroup> bytes{};
    };

    /// Whether `next` can take the results of `earlier` as bytes: they fit, its weights fit, and no run overflows.
    static bool passBytes(const Convolution& earlier, const Convolution& next);

    PackedConvolution(Convolution source, bool bytesIn, bool bytesOut);

    Convolution plain;
    /// A tensor that is passed as bytes fills the first half of its memory.
    bool takesBytes;
    bool givesBytes;
    /// Rows are filled up with zero weights: to whole words, and to whole runs if the taps are bytes.
    int wordsInARow;
    std::vector<std::int32_t> biases;
    std::vector<std::int32_t> weightBits;
    /// By group, row and word.
    std::vector<Line> lines;
};

/// The network's convolutions in order, with bytes between them wherever that gives the same numbers.
std::vector<PackedConvolution> packConvolutions(const Network& network);

}  // namespace rankface::nn::simd
