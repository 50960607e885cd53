#pragma once

#include "nn/simd/convolution_kernel.hpp"

namespace rankface::nn::simd {

/// Does what `convolve` does, for a convolution that has `winograd` weights. If the direct way is quicker for this
/// shape, it does nothing and returns false.
[[nodiscard]] bool convolveByWinograd(const PackedConvolution& convolution, StridedPixels<const void> input,
                                      StridedPixels<void> output, Shape shape, std::vector<std::int32_t>& scratch);

}  // namespace rankface::nn::simd
