#include <array>
#include <cstring>

#include "detector/verifier/network.hpp"

#ifndef HWY_WANT_AVX3_DL
#define HWY_WANT_AVX3_DL
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "detector/verifier/network_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::verifier::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void convolveLayer(const Layer& layer, const std::int16_t* input, int pixels, std::int16_t* output) {
    convolvePlainly(layer, input, pixels, output);
}

#else

using Sums = hn::ScalableTag<std::int32_t>;
using Pairs = hn::Repartition<std::int16_t, Sums>;
constexpr int kSumLanes = static_cast<int>(hn::MaxLanes(Sums()));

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

/// `Pixels` × `Vectors` sums stay in registers while the taps go by. Lanes are output channels.
template <int Pixels, int Vectors>
HWY_INLINE void convolveBlock(const Layer& layer, const std::int16_t* input, int pixel, int channel,
                              std::int16_t* output) {
    const Sums d;
    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vectors' alignment
    hn::Vec<Sums> sums[Pixels][Vectors];
    hn::Vec<Sums> spare[Pixels][Vectors];  // Unused on x86; other processors keep odd and even taps apart.
    hn::Vec<Pairs> weights[Vectors];
    // NOLINTEND(modernize-avoid-c-arrays)
    std::array<const std::int16_t*, Pixels> taps{};
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        taps[p] = input + layer.firstTaps[pixel + p];
        for (int v = 0; v < Vectors; ++v) sums[p][v] = spare[p][v] = hn::Zero(d);
    }
    const std::int16_t* nextWeights = &layer.weights[std::size_t{2} * channel];
    for (int row = 0; row < layer.kernel; ++row) {
        const std::ptrdiff_t first = std::ptrdiff_t{row} * layer.inputSide * layer.inputs;
        for (std::ptrdiff_t tap = first; tap < first + layer.tapsPerRow();
             tap += 2, nextWeights += std::ptrdiff_t{2} * layer.outputs) {
            for (int v = 0; v < Vectors; ++v)
                weights[v] = hn::LoadU(Pairs(), nextWeights + std::ptrdiff_t{2} * v * kSumLanes);
            HWY_UNROLL(8)
            for (int p = 0; p < Pixels; ++p) {
                std::int32_t pair = 0;
                std::memcpy(&pair, taps[p] + tap, sizeof pair);
                const auto values = hn::BitCast(Pairs(), hn::Set(d, pair));
                for (int v = 0; v < Vectors; ++v) sums[p][v] = addProducts(values, weights[v], sums[p][v], spare[p][v]);
            }
        }
    }
    const hn::Rebind<std::int16_t, Sums> narrow;
    const auto lowest = hn::Set(d, layer.rectified ? 0 : hwy::LimitsMin<std::int16_t>());
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        for (int v = 0; v < Vectors; ++v) {
            const int first = channel + v * kSumLanes;
            const auto total = hn::RearrangeToOddPlusEven(sums[p][v], spare[p][v]) + hn::LoadU(d, &layer.biases[first]);
            hn::StoreU(hn::DemoteTo(narrow, hn::Max(hn::ShiftRight<kWeightBits>(total), lowest)), narrow,
                       output + std::ptrdiff_t{pixel + p} * layer.outputs + first);
        }
    }
}

template <int Vectors>
void convolveChannels(const Layer& layer, const std::int16_t* input, int pixels, int channel, std::int16_t* output) {
    constexpr int kPixels = kSumLanes == 16 ? 6 : 4;  // What the registers hold.
    int pixel = 0;
    for (; pixel + kPixels <= pixels; pixel += kPixels)
        convolveBlock<kPixels, Vectors>(layer, input, pixel, channel, output);
    for (; pixel < pixels; ++pixel) convolveBlock<1, Vectors>(layer, input, pixel, channel, output);
}

void convolveLayer(const Layer& layer, const std::int16_t* input, int pixels, std::int16_t* output) {
    int channel = 0;
    for (; channel + 2 * kSumLanes <= layer.outputs; channel += 2 * kSumLanes)
        convolveChannels<2>(layer, input, pixels, channel, output);
    if (channel < layer.outputs) convolveChannels<1>(layer, input, pixels, channel, output);
}

#endif

}  // namespace rankface::verifier::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::verifier {

HWY_EXPORT(convolveLayer);

void convolve(const Layer& layer, const std::int16_t* input, int pixels, std::int16_t* output) {
    HWY_DYNAMIC_DISPATCH(convolveLayer)(layer, input, pixels, output);
}

}  // namespace rankface::verifier
#endif
