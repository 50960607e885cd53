#include "nn/simd/convolution_kernel.hpp"

#include <algorithm>
#include <cstring>

#include "nn/reference/reference.hpp"

#ifndef HWY_WANT_AVX3_DL
#define HWY_WANT_AVX3_DL
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/simd/convolution_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::nn::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void convolveAll(const PackedConvolution& convolution, const Tensor& input, std::span<const std::int32_t> /*firstTaps*/,
                 Tensor& output) {
    output = reference::forward(convolution.plain, input);
}

#else

using Sums = hn::ScalableTag<std::int32_t>;
using Pairs = hn::Repartition<std::int16_t, Sums>;
constexpr int kSumLanes = static_cast<int>(hn::MaxLanes(Sums()));
constexpr int kGroup = PackedConvolution::kGroup;
/// The output pixels whose sums fit in the registers, at two vectors each.
constexpr int kPixelsAtOnce = kSumLanes == 16 ? 6 : 4;

HWY_INLINE hn::Vec<Sums> addProducts(hn::Vec<Pairs> a, hn::Vec<Pairs> b, hn::Vec<Sums> sum,
                                     [[maybe_unused]] hn::Vec<Sums>& spare) {
#if HWY_TARGET == HWY_AVX3_DL
    // Highway 1.0 picks this target only on processors with VNNI, but does not let the compiler use it.
    asm("vpdpwssd %2, %1, %0" : "+v"(sum.raw) : "v"(a.raw), "v"(b.raw));
    return sum;
#else
    return hn::ReorderWidenMulAccumulate(Sums(), a, b, sum, spare);
#endif
}

/// What stays the same through a convolution.
struct Operands {
    const PackedConvolution& convolution;
    const Activation* input;
    std::ptrdiff_t inputPitch;
    const std::int32_t* firstTaps;
    Activation* output;
};

/// Computes `Pixels` pixels of `Vectors` vectors of channels. Their sums stay in registers while the taps go by.
template <int Pixels, int Vectors>
HWY_INLINE void convolveBlock(const Operands& operands, int pixel, int channel) {
    const Convolution& plain = operands.convolution.plain;
    const std::ptrdiff_t pairs = operands.convolution.pairsInARow;
    const Sums d;
    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vectors' alignment
    hn::Vec<Sums> sums[Pixels][Vectors];
    hn::Vec<Sums> spare[Pixels][Vectors];  // Unused on x86; other processors keep odd and even taps apart.
    hn::Vec<Pairs> weights[Vectors];
    // NOLINTEND(modernize-avoid-c-arrays)
    std::array<const Activation*, Pixels> taps{};
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        taps[p] = operands.input + operands.firstTaps[pixel + p];
        for (int v = 0; v < Vectors; ++v) sums[p][v] = spare[p][v] = hn::Zero(d);
    }
    const std::ptrdiff_t linesInAGroup = pairs * plain.kernel;
    const PackedConvolution::Line* line = &operands.convolution.lines[channel / kGroup * linesInAGroup];
    const int firstLane = 2 * kSumLanes >= kGroup ? 0 : channel % kGroup;
    for (int row = 0; row < plain.kernel; ++row) {
        const std::ptrdiff_t first = row * operands.inputPitch;
        for (std::ptrdiff_t tap = first; tap < first + 2 * pairs; tap += 2, ++line) {
            for (int v = 0; v < Vectors; ++v) {
                const int lane = v * kSumLanes;
                weights[v] =
                    hn::Load(Pairs(), &line[lane / kGroup * linesInAGroup].weights[2 * (firstLane + lane % kGroup)]);
            }
            HWY_UNROLL(8)
            for (int p = 0; p < Pixels; ++p) {
                std::int32_t pair = 0;
                std::memcpy(&pair, taps[p] + tap, sizeof pair);
                const auto values = hn::BitCast(Pairs(), hn::Set(d, pair));
                for (int v = 0; v < Vectors; ++v) sums[p][v] = addProducts(values, weights[v], sums[p][v], spare[p][v]);
            }
        }
    }

    const hn::Rebind<Activation, Sums> narrow;
    const auto lowest = hn::Set(d, plain.rectified ? 0 : hwy::LimitsMin<Activation>());
    const int weightBits = plain.weightBits;
    const std::ptrdiff_t outputs = plain.outputs;
    const std::int32_t* biases = &operands.convolution.biases[channel];
    Activation* target = operands.output + pixel * outputs + channel;
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        for (int v = 0; v < Vectors; ++v) {
            const auto total =
                hn::RearrangeToOddPlusEven(sums[p][v], spare[p][v]) + hn::LoadU(d, biases + v * kSumLanes);
            hn::StoreU(hn::DemoteTo(narrow, hn::Max(hn::ShiftRightSame(total, weightBits), lowest)), narrow,
                       target + p * outputs + v * kSumLanes);
        }
    }
}

template <int Vectors>
HWY_NOINLINE void convolveChannels(const Operands operands, int pixels, int channel) {
    int pixel = 0;
    for (; pixel + kPixelsAtOnce <= pixels; pixel += kPixelsAtOnce)
        convolveBlock<kPixelsAtOnce, Vectors>(operands, pixel, channel);
    for (; pixel < pixels; ++pixel) convolveBlock<1, Vectors>(operands, pixel, channel);
}

void convolveAll(const PackedConvolution& convolution, const Tensor& input, std::span<const std::int32_t> firstTaps,
                 Tensor& output) {
    const Operands operands{convolution, input.at(0), std::ptrdiff_t{input.shape().width} * input.shape().channels,
                            firstTaps.data(), output.at(0)};
    const int pixels = output.shape().pixels();
    const int outputs = convolution.plain.outputs;
    // A last vector that is not full spills into the next pixel's first channels. So the channels go from last to
    // first, and those are written afterwards.
    for (int channel = (outputs - 1) / (2 * kSumLanes) * (2 * kSumLanes); channel >= 0; channel -= 2 * kSumLanes)
        (outputs - channel > kSumLanes ? convolveChannels<2> : convolveChannels<1>)(operands, pixels, channel);
}

#endif

}  // namespace rankface::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::nn::simd {

HWY_EXPORT(convolveAll);

void convolve(const PackedConvolution& convolution, const Tensor& input, std::span<const std::int32_t> firstTaps,
              Tensor& output) {
    HWY_DYNAMIC_DISPATCH(convolveAll)(convolution, input, firstTaps, output);
}

}  // namespace rankface::nn::simd
#endif
