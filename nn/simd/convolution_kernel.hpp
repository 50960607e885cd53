#pragma once

#include "nn/simd/packed_convolution.hpp"

namespace rankface::nn::simd {

/// Pictures in memory that belongs to someone else. Up to 32 values past the last pixel must be memory too.
template <typename Memory>
struct StridedPixels {
    Memory* first = nullptr;
    int rowPitch = 0;  ///< In values, as is the next.
    int picturePitch = 0;
};

/// Computes a result of this shape. `input` starts at the top left corner of the first pixel's square. If the channels
/// are no multiple of 16, whatever lies just after a row of `output` is overwritten. `scratch` is memory to reuse.
void convolve(const PackedConvolution& convolution, StridedPixels<const void> input, StridedPixels<void> output,
              Shape shape, std::vector<std::int32_t>& scratch);

/// Convolves without padding, and gives `output` its shape.
void convolve(const PackedConvolution& convolution, const Tensor& input, Tensor& output,
              std::vector<std::int32_t>& scratch);

/// Whether the processor has AVX-VNNI, which adds dot products to AVX2, and `convolve` may use it.
bool usesAvxVnni();
/// Highway has no target for AVX-VNNI. This lets tests and benchmarks reach the plain AVX2 code on any processor.
void allowAvxVnni(bool allowed);

}  // namespace rankface::nn::simd
