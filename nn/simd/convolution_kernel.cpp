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
/// Each lane of `Sums` as a word of taps or of weights, whether it holds two 16-bit numbers or four bytes.
using Words = hn::Repartition<std::int16_t, Sums>;
constexpr int kSumLanes = static_cast<int>(hn::MaxLanes(Sums()));
constexpr int kGroup = PackedConvolution::kGroup;
constexpr int kWordBytes = PackedConvolution::kWordBytes;
constexpr int kWordsInARun = PackedConvolution::kWordsInARun;
// Better targets have lower numbers. Later versions of Highway have some for Zen 4 and Sapphire Rapids.
constexpr bool kHasVnni = HWY_ARCH_X86 != 0 && HWY_TARGET <= HWY_AVX3_DL;

/// The sums that fit in the registers. Eight or more hide the latency of the multiplications.
constexpr int mostVectors(bool bytes) {
    return bytes && HWY_TARGET == HWY_AVX2 ? 1 : 2;
}
constexpr int pixelsAtOnce(int vectors) {
    return kSumLanes == 16 || vectors == 1 ? 8 : 4;
}

/// Adds the products in each word to its lane. `spare` is for processors that keep odd and even taps apart.
template <bool Bytes>
HWY_INLINE hn::Vec<Sums> addProducts(hn::Vec<Words> taps, hn::Vec<Words> weights, hn::Vec<Sums> sum,
                                     [[maybe_unused]] hn::Vec<Sums>& spare) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
    // Highway 1.0 picks this target only on processors with VNNI, but does not let the compiler use it.
    if constexpr (Bytes)
        asm("vpdpbusd %2, %1, %0" : "+v"(sum.raw) : "v"(taps.raw), "v"(weights.raw));
    else
        asm("vpdpwssd %2, %1, %0" : "+v"(sum.raw) : "v"(taps.raw), "v"(weights.raw));
    return sum;
#else
    static_assert(!Bytes);
    return hn::ReorderWidenMulAccumulate(Sums(), taps, weights, sum, spare);
#endif
}

/// In each 16 bits, the products of two unsigned taps with two signed weights, added up.
HWY_INLINE hn::Vec<Words> bytePairProducts(hn::Vec<Words> taps, hn::Vec<Words> weights) {
#if HWY_TARGET == HWY_AVX2
    return {_mm256_maddubs_epi16(taps.raw, weights.raw)};
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return {_mm512_maddubs_epi16(taps.raw, weights.raw)};
#else
    const auto lowByte = hn::Set(Words(), 255);
    return (taps & lowByte) * hn::ShiftRight<8>(hn::ShiftLeft<8>(weights)) +
           (hn::ShiftRight<8>(taps) & lowByte) * hn::ShiftRight<8>(weights);
#endif
}

HWY_INLINE hn::Vec<Words> inEveryLane(const std::uint8_t* word) {
    std::int32_t taps = 0;
    std::memcpy(&taps, word, sizeof taps);
    return hn::BitCast(Words(), hn::Set(Sums(), taps));
}

/// What stays the same through a convolution.
struct Operands {
    const PackedConvolution& convolution;
    const std::uint8_t* input;
    std::ptrdiff_t inputPitch;  ///< In values.
    const std::int32_t* firstTaps;
    Activation* output;
};

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vectors' alignment

/// Shifts and clamps the sums, and stores them.
template <int Pixels, int Vectors>
HWY_INLINE void storeBlock(const Operands& operands, const hn::Vec<Sums> (&sums)[Pixels][Vectors],
                           const hn::Vec<Sums> (&spare)[Pixels][Vectors], int pixel, int channel) {
    const PackedConvolution& convolution = operands.convolution;
    const Sums d;
    const std::ptrdiff_t outputs = convolution.plain.outputs;
    const auto storeAs = [&](auto* target, auto clamp) HWY_ATTR {
        const hn::Rebind<std::remove_pointer_t<decltype(target)>, Sums> narrow;
        hn::Vec<Sums> biases[Vectors];
        hn::Vec<Sums> bits[Vectors];
        for (int v = 0; v < Vectors; ++v) {
            biases[v] = hn::LoadU(d, &convolution.biases[channel + v * kSumLanes]);
            bits[v] = hn::LoadU(d, &convolution.weightBits[channel + v * kSumLanes]);
        }
        HWY_UNROLL(8)
        for (int p = 0; p < Pixels; ++p) {
            for (int v = 0; v < Vectors; ++v) {
                const auto total = hn::RearrangeToOddPlusEven(sums[p][v], spare[p][v]) + biases[v];
                hn::StoreU(hn::DemoteTo(narrow, clamp(total >> bits[v])), narrow,
                           target + (pixel + p) * outputs + channel + v * kSumLanes);
            }
        }
    };
    const auto lowest = hn::Set(d, convolution.plain.lowest);
    const auto highest = hn::Set(d, convolution.plain.highest);
    // Narrowing to bytes clamps too, but Highway 1.0 gets that wrong above 32,767.
    if (convolution.givesBytes)
        return storeAs(reinterpret_cast<std::uint8_t*>(operands.output),
                       [&](auto value) HWY_ATTR { return hn::Min(value, highest); });
    storeAs(operands.output, [&](auto value) HWY_ATTR { return hn::Clamp(value, lowest, highest); });
}

/// Computes `Pixels` pixels of `Vectors` vectors of channels. Their sums stay in registers while the taps go by.
template <bool Bytes, int Pixels, int Vectors>
HWY_INLINE void convolveBlock(const Operands& operands, int pixel, int channel) {
    constexpr std::ptrdiff_t kTapBytes = Bytes ? 1 : 2;
    constexpr int kWordsAtOnce = Bytes && !kHasVnni ? kWordsInARun : 1;
    const int kernel = operands.convolution.plain.kernel;
    const std::ptrdiff_t words = operands.convolution.wordsInARow;
    hn::Vec<Sums> sums[Pixels][Vectors];
    hn::Vec<Sums> spare[Pixels][Vectors];
    std::array<const std::uint8_t*, Pixels> taps{};
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        taps[p] = operands.input + operands.firstTaps[pixel + p] * kTapBytes;
        for (int v = 0; v < Vectors; ++v) sums[p][v] = spare[p][v] = hn::Zero(Sums());
    }
    const std::ptrdiff_t linesInAGroup = words * kernel;
    const PackedConvolution::Line* line = &operands.convolution.lines[channel / kGroup * linesInAGroup];
    const int firstLane = channel % kGroup;
    for (int row = 0; row < kernel; ++row) {
        const std::ptrdiff_t first = row * operands.inputPitch * kTapBytes;
        const std::ptrdiff_t end = first + words * kWordBytes;
        for (std::ptrdiff_t byte = first; byte < end; byte += kWordsAtOnce * kWordBytes, line += kWordsAtOnce) {
            hn::Vec<Words> weights[kWordsAtOnce][Vectors];
            for (int w = 0; w < kWordsAtOnce; ++w) {
                for (int v = 0; v < Vectors; ++v) {
                    const int lane = v * kSumLanes;
                    const std::uint8_t* place =
                        &line[w + lane / kGroup * linesInAGroup].bytes[kWordBytes * (firstLane + lane % kGroup)];
                    weights[w][v] = hn::BitCast(Words(), hn::Load(hn::Repartition<std::uint8_t, Sums>(), place));
                }
            }
            HWY_UNROLL(8)
            for (int p = 0; p < Pixels; ++p) {
                for (int v = 0; v < Vectors; ++v) {
                    if constexpr (kWordsAtOnce == 1) {
                        sums[p][v] =
                            addProducts<Bytes>(inEveryLane(taps[p] + byte), weights[0][v], sums[p][v], spare[p][v]);
                    } else {
                        auto run = bytePairProducts(inEveryLane(taps[p] + byte), weights[0][v]);
                        for (int w = 1; w < kWordsAtOnce; ++w)
                            run += bytePairProducts(inEveryLane(taps[p] + byte + w * kWordBytes), weights[w][v]);
                        sums[p][v] = addProducts<false>(run, hn::Set(Words(), 1), sums[p][v], spare[p][v]);
                    }
                }
            }
        }
    }
    storeBlock(operands, sums, spare, pixel, channel);
}

// NOLINTEND(modernize-avoid-c-arrays)

template <bool Bytes, int Vectors>
HWY_NOINLINE void convolveChannels(const Operands operands, int pixels, int channel) {
    constexpr int kPixels = pixelsAtOnce(Vectors);
    int pixel = 0;
    for (; pixel + kPixels <= pixels; pixel += kPixels)
        convolveBlock<Bytes, kPixels, Vectors>(operands, pixel, channel);
    for (; pixel < pixels; ++pixel) convolveBlock<Bytes, 1, Vectors>(operands, pixel, channel);
}

template <bool Bytes>
void convolveFrom(const Operands& operands, int pixels) {
    constexpr int kVectors = mostVectors(Bytes);
    constexpr int kChannels = kVectors * kSumLanes;
    const int outputs = operands.convolution.plain.outputs;
    // A last vector that is not full spills into the next pixel's first channels. So the channels go from last to
    // first, and those are written afterwards.
    for (int channel = (outputs - 1) / kChannels * kChannels; channel >= 0; channel -= kChannels) {
        (outputs - channel > kSumLanes ? convolveChannels<Bytes, kVectors>
                                       : convolveChannels<Bytes, 1>)(operands, pixels, channel);
    }
}

void convolveAll(const PackedConvolution& convolution, const Tensor& input, std::span<const std::int32_t> firstTaps,
                 Tensor& output) {
    const Operands operands{convolution, reinterpret_cast<const std::uint8_t*>(input.at(0)),
                            std::ptrdiff_t{input.shape().width} * input.shape().channels, firstTaps.data(),
                            output.at(0)};
    (convolution.takesBytes ? convolveFrom<true> : convolveFrom<false>)(operands, output.shape().pixels());
}

#endif

}  // namespace rankface::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::nn::simd {

HWY_EXPORT(convolveAll);

void convolve(const PackedConvolution& convolution, const Tensor& input, Tensor& output,
              std::vector<std::int32_t>& scratch) {
    const Shape from = input.shape();
    const Shape to = convolution.plain.outputFor(from);
    const int stride = convolution.plain.stride;
    // For each pixel of the output, the index in the input at which its square starts.
    scratch.resize(std::max(scratch.size(), static_cast<std::size_t>(to.pixels())));
    std::int32_t* next = scratch.data();
    for (int picture = 0; picture < to.count; ++picture) {
        for (int y = 0; y < to.height; ++y) {
            const int rowStart = (picture * from.height + y * stride) * from.width;
            for (int x = 0; x < to.width; ++x) *next++ = (rowStart + x * stride) * from.channels;
        }
    }
    output.reshape(to);
    HWY_DYNAMIC_DISPATCH(convolveAll)(convolution, input, {scratch.data(), next}, output);
}

}  // namespace rankface::nn::simd
#endif
