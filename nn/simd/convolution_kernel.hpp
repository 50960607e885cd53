#pragma once

#include "nn/simd/packed_convolution.hpp"

namespace rankface::nn::simd {

/// Gives `output` its shape and its values. `scratch` is memory to reuse from call to call.
void convolve(const PackedConvolution& convolution, const Tensor& input, Tensor& output,
              std::vector<std::int32_t>& scratch);

}  // namespace rankface::nn::simd
