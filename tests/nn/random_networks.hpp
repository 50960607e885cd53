#pragma once

#include "nn/operators.hpp"
#include "nn/simd/convolution_kernel.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {

inline int anyFrom(int lowest, int highest, Random& random) {
    return lowest + random.below(highest - lowest + 1);
}

template <typename Value = nn::Activation>
nn::BasicTensor<Value> randomTensor(nn::Shape shape, int lowest, int highest, Random& random) {
    nn::BasicTensor<Value> tensor(shape);
    for (Value& value : tensor.values()) value = static_cast<Value>(anyFrom(lowest, highest, random));
    return tensor;
}

inline std::vector<nn::Activation> valuesOf(const nn::Tensor& tensor) {
    return {tensor.values().begin(), tensor.values().end()};
}

/// Calls `body` for each of Highway's targets, and for AVX2 both with and without AVX-VNNI.
inline void forEachConvolutionKernel(const std::function<void()>& body) {
    forEachVectorTarget(body);
    if (!nn::simd::usesAvxVnni()) return;
    SCOPED_TRACE("without AVX-VNNI");
    nn::simd::allowAvxVnni(false);
    forEachVectorTarget(body);
    nn::simd::allowAvxVnni(true);
}

}  // namespace rankface::test
