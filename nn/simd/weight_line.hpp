#pragma once

#include <array>
#include <cstddef>

namespace rankface::nn::simd {

/// Output channels are taken so many at a time, which are the 32-bit lanes of the widest vector.
constexpr int kGroup = 16;
constexpr int kWordBytes = 4;

/// One *word* of weights for each output of a group, which fill a cache line.
///
/// In each 32-bit lane, a processor can multiply two pairs of 16-bit numbers or four pairs of bytes, and add the
/// products up. So each lane of a vector is an output channel, and its word holds the weights of two or four
/// neighbouring taps.
template <typename Weight>
struct alignas(64) WeightLine {
    std::array<Weight, std::size_t{kWordBytes} * kGroup / sizeof(Weight)> weights{};
};

}  // namespace rankface::nn::simd
