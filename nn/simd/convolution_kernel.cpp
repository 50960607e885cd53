#include "nn/simd/convolution_kernel.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "nn/simd/winograd_kernel.hpp"

#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/simd/convolution_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/simd/kernel_parts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rankface::nn::simd::HWY_NAMESPACE {

constexpr int kMostPixelsInABlock = 8;

/// What stays the same through a convolution.
struct Operands {
    const PackedConvolution& convolution;
    const std::uint8_t* input;
    std::ptrdiff_t inputPitch;  ///< In values.
    void* output;
    int pixels;
    /// For each pixel, the index in the input at which its square starts, and that of its first channel in the output.
    /// The last pixel is repeated, so that a block may reach past the end.
    const std::int32_t* firstTaps;
    const std::int32_t* firstResults;
};

#if HWY_TARGET == HWY_SCALAR

template <typename Tap>
int convolveOne(const Operands& operands, int pixel, int channel) {
    const Convolution& convolution = operands.convolution.plain;
    const std::int16_t* weight = &convolution.weights[static_cast<std::size_t>(channel) * convolution.taps()];
    const Tap* taps = reinterpret_cast<const Tap*>(operands.input) + operands.firstTaps[pixel];
    auto sum = static_cast<std::uint32_t>(convolution.biases[channel]);
    for (int row = 0; row < convolution.kernel; ++row) {
        for (int tap = 0; tap < convolution.tapsInARow(); ++tap)
            sum += static_cast<std::uint32_t>(taps[row * operands.inputPitch + tap] * *weight++);
    }
    const int value = static_cast<std::int32_t>(sum) >> convolution.weightBits[channel];
    return std::clamp(value, convolution.lowest, convolution.highest);
}

void convolveAll(const Operands& operands) {
    const bool takesBytes = operands.convolution.inputType == ValueType::byte;
    for (int pixel = 0; pixel < operands.pixels; ++pixel) {
        for (int channel = 0; channel < operands.convolution.plain.outputs; ++channel) {
            const int value = takesBytes ? convolveOne<std::uint8_t>(operands, pixel, channel)
                                         : convolveOne<Activation>(operands, pixel, channel);
            const int index = operands.firstResults[pixel] + channel;
            if (operands.convolution.outputType == ValueType::byte) {
                static_cast<std::uint8_t*>(operands.output)[index] = static_cast<std::uint8_t>(value);
            } else {
                static_cast<Activation*>(operands.output)[index] = static_cast<Activation>(value);
            }
        }
    }
}

#else

// Better targets have lower numbers. Later versions of Highway have some for Zen 4 and Sapphire Rapids.
constexpr bool kHasAvx512Vnni = HWY_ARCH_X86 != 0 && HWY_TARGET <= HWY_AVX3_DL;
#if HWY_ARCH_ARM_A64 && defined(__ARM_FEATURE_DOTPROD)
constexpr bool kHasArmDotProducts = HWY_TARGET != HWY_EMU128;
#else
constexpr bool kHasArmDotProducts = false;
#endif
// For AVX2 both hold, since AVX-VNNI has no target of its own.
constexpr bool kMayLackDotProducts = !kHasAvx512Vnni && !kHasArmDotProducts;
constexpr bool kMayHaveDotProducts = !kMayLackDotProducts || HWY_TARGET == HWY_AVX2;

/// How taps and weights are multiplied.
enum class Method {
    int16Pairs,   ///< Two 16-bit products in each lane.
    byteRuns,     ///< The products of a run of bytes are added up in 16 bits, and only then widened.
    dotProducts,  ///< One instruction adds four products of bytes to each lane.
};

/// A block is some pixels by some vectors of output channels, whose sums all stay in registers. A wider block loads
/// fewer taps for each product, and eight sums or more hide the latency of the multiplications.
constexpr int widestBlock(Method method) {
    if (method == Method::dotProducts && kHasAvx512Vnni) return 3;
    if (method == Method::dotProducts && kHasArmDotProducts) return 4;
    return 2;
}

constexpr int pixelsInABlock(Method method, int vectors) {
    // A run needs a register of its own beside each sum.
    if (method == Method::byteRuns) return (kSumLanes == 16 ? 12 : 6) / std::max(vectors, kSumLanes / 8);
    if (kSumLanes == 16 || vectors == 1) return kMostPixelsInABlock;
    return method == Method::dotProducts ? 6 : 4;
}

/// Adds the four products in each word to its lane. It exists only on targets with such an instruction.
template <typename SumVector, typename WordVector>
HWY_INLINE SumVector addDotProducts(WordVector taps, WordVector weights, SumVector sum) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
    asm("vpdpbusd %2, %1, %0" : "+v"(sum.raw) : "v"(taps.raw), "v"(weights.raw));
#elif HWY_ARCH_X86
    asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sum.raw) : "x"(taps.raw), "x"(weights.raw));
#else
    // Both factors must be signed. Flipping a tap's top bit takes 128 from it, which the bias makes up for.
    const auto signedTaps = taps ^ hn::BitCast(Words(), hn::Set(hn::Repartition<std::uint8_t, Sums>(), 128));
    asm("sdot %0.4s, %1.16b, %2.16b" : "+w"(sum.raw) : "w"(signedTaps.raw), "w"(weights.raw));
#endif
    return sum;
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

/// Keeps the compiler from reordering the sums of a run, for which AVX2 has too few registers.
HWY_INLINE hn::Vec<Words> computedNow(hn::Vec<Words> words) {
#if HWY_TARGET == HWY_AVX2
    asm volatile("" : "+x"(words.raw));
#endif
    return words;
}

HWY_INLINE hn::Vec<Words> broadcastWord(const std::uint8_t* word) {
    std::int32_t taps = 0;
    std::memcpy(&taps, word, sizeof taps);
    return hn::BitCast(Words(), hn::Set(Sums(), taps));
}

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vectors' alignment

/// Adds the biases to a block's sums, shifts and clamps them, and stores them as values of the type `Result`.
template <typename Result, Method How, int Pixels, int Vectors>
HWY_INLINE void storeBlock(const Operands& operands, const hn::Vec<Sums> (&sums)[Pixels][Vectors],
                           const hn::Vec<Sums> (&spare)[Pixels][Vectors], int pixel, int channel) {
    constexpr bool kHasSignedTaps = How == Method::dotProducts && kHasArmDotProducts;
    const PackedConvolution& convolution = operands.convolution;
    const std::vector<std::int32_t>& allBiases = kHasSignedTaps ? convolution.biasesForSignedTaps : convolution.biases;
    const Sums wide;
    [[maybe_unused]] const auto lowest = hn::Set(wide, convolution.plain.lowest);
    [[maybe_unused]] const auto highest = hn::Set(wide, convolution.plain.highest);
    hn::Vec<Sums> biases[Vectors];
    hn::Vec<Sums> bits[Vectors];
    for (int v = 0; v < Vectors; ++v) {
        biases[v] = hn::LoadU(wide, &allBiases[channel + v * kSumLanes]);
        bits[v] = hn::LoadU(wide, &convolution.weightBits[channel + v * kSumLanes]);
    }
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        Result* results = static_cast<Result*>(operands.output) + operands.firstResults[pixel + p] + channel;
        HWY_UNROLL(4)
        for (int v = 0; v < Vectors; ++v) {
            auto sum = sums[p][v];
            if constexpr (How != Method::dotProducts) sum = hn::RearrangeToOddPlusEven(sum, spare[p][v]);
            const auto value = (sum + biases[v]) >> bits[v];
            if constexpr (sizeof(Result) == 1) {
                storeBytes(value, results + v * kSumLanes);
            } else {
                const hn::Rebind<Result, Sums> narrow;
                hn::StoreU(hn::DemoteTo(narrow, hn::Clamp(value, lowest, highest)), narrow, results + v * kSumLanes);
            }
        }
    }
}

template <Method How, int Pixels, int Vectors>
HWY_INLINE void convolveBlock(const Operands& operands, int pixel, int channel) {
    constexpr std::ptrdiff_t kTapBytes = How == Method::int16Pairs ? 2 : 1;
    constexpr int kWordsAtOnce = How == Method::byteRuns ? PackedConvolution::kWordsInARun : 1;
    const int kernel = operands.convolution.plain.kernel;
    const std::ptrdiff_t words = operands.convolution.wordsInARow;
    hn::Vec<Sums> sums[Pixels][Vectors];
    hn::Vec<Sums> spare[Pixels][Vectors];
    std::array<const std::uint8_t*, Pixels> taps{};
    HWY_UNROLL(8)
    for (int p = 0; p < Pixels; ++p) {
        taps[p] = operands.input + operands.firstTaps[pixel + p] * kTapBytes;
        for (int v = 0; v < Vectors; ++v) {
            sums[p][v] = hn::Zero(Sums());
            spare[p][v] = hn::Zero(Sums());
        }
    }
    const std::ptrdiff_t linesInAGroup = words * kernel;
    const PackedConvolution::Line* line = &operands.convolution.lines[channel / kGroup * linesInAGroup];
    const int firstLane = kSumLanes == kGroup ? 0 : channel % kGroup;
    for (int row = 0; row < kernel; ++row) {
        const std::ptrdiff_t first = row * operands.inputPitch * kTapBytes;
        const std::ptrdiff_t end = first + words * kWordBytes;
        for (std::ptrdiff_t byte = first; byte < end; byte += kWordsAtOnce * kWordBytes, line += kWordsAtOnce) {
            hn::Vec<Words> runs[Pixels][Vectors];
            HWY_UNROLL(4)
            for (int w = 0; w < kWordsAtOnce; ++w) {
                hn::Vec<Words> weights[Vectors];
                for (int v = 0; v < Vectors; ++v) {
                    const int lane = v * kSumLanes;
                    const std::uint8_t* place =
                        &line[w + lane / kGroup * linesInAGroup].weights[kWordBytes * (firstLane + lane % kGroup)];
                    weights[v] = hn::BitCast(Words(), hn::Load(hn::Repartition<std::uint8_t, Sums>(), place));
                }
                HWY_UNROLL(8)
                for (int p = 0; p < Pixels; ++p) {
                    const auto word = broadcastWord(taps[p] + byte + w * kWordBytes);
                    HWY_UNROLL(4)
                    for (int v = 0; v < Vectors; ++v) {
                        if constexpr (How == Method::dotProducts) {
                            sums[p][v] = addDotProducts(word, weights[v], sums[p][v]);
                        } else if constexpr (How == Method::int16Pairs) {
                            sums[p][v] = addPairProducts(word, weights[v], sums[p][v], spare[p][v]);
                        } else {
                            const auto products = bytePairProducts(word, weights[v]);
                            runs[p][v] = computedNow(w == 0 ? products : runs[p][v] + products);
                            if (w == kWordsAtOnce - 1)
                                sums[p][v] = addPairProducts(runs[p][v], hn::Set(Words(), 1), sums[p][v], spare[p][v]);
                        }
                    }
                }
            }
        }
    }
    if (operands.convolution.outputType == ValueType::byte) {
        storeBlock<std::uint8_t, How>(operands, sums, spare, pixel, channel);
    } else {
        storeBlock<Activation, How>(operands, sums, spare, pixel, channel);
    }
}

// NOLINTEND(modernize-avoid-c-arrays)

/// Computes so many vectors of channels for all pixels. The operands are a copy, which no store can alias.
template <Method How, int Vectors>
HWY_NOINLINE void convolveChannels(const Operands operands, int channel) {
    constexpr int kPixels = pixelsInABlock(How, Vectors);
    constexpr int kHalf = kPixels / 2;
    int pixel = 0;
    // A block that is partly full is quicker than its pixels one by one, whose few sums cannot hide the latency.
    for (; pixel + kHalf < operands.pixels; pixel += kPixels)
        convolveBlock<How, kPixels, Vectors>(operands, pixel, channel);
    if (pixel < operands.pixels) convolveBlock<How, kHalf, Vectors>(operands, pixel, channel);
}

template <Method How>
void convolveBy(const Operands& operands) {
    constexpr int kWidest = widestBlock(How);
    constexpr int kUsual = std::min(kWidest, 2);
    const int vectors = (operands.convolution.plain.outputs + kSumLanes - 1) / kSumLanes;
    const int width = vectors % kWidest == 0 ? kWidest : kUsual;
    // A last vector that is not full spills into the next pixel's first channels. So the channels go from last to
    // first, and the right values are written over the spilled ones.
    for (int vector = (vectors - 1) / width * width; vector >= 0; vector -= width) {
        const int channel = vector * kSumLanes;
        if (vectors - vector < width) {
            convolveChannels<How, 1>(operands, channel);
        } else if (width == kWidest) {
            convolveChannels<How, kWidest>(operands, channel);
        } else {
            convolveChannels<How, kUsual>(operands, channel);
        }
    }
}

/// It is a template so that a target compiles only the methods that it may use.
template <bool MayHave = kMayHaveDotProducts, bool MayLack = kMayLackDotProducts>
void convolveBytes(const Operands& operands) {
    if (MayHave && (!MayLack || usesAvxVnni())) {
        if constexpr (MayHave) convolveBy<Method::dotProducts>(operands);
    } else {
        if constexpr (MayLack) convolveBy<Method::byteRuns>(operands);
    }
}

void convolveAll(const Operands& operands) {
    if (operands.convolution.inputType == ValueType::byte) {
        convolveBytes(operands);
    } else {
        convolveBy<Method::int16Pairs>(operands);
    }
}

#endif

void convolveStrided(const PackedConvolution& convolution, StridedPixels<const void> input, StridedPixels<void> output,
                     Shape shape, std::vector<std::int32_t>& scratch) {
    const int pixels = shape.pixels();
    const std::size_t listLength = pixels + kMostPixelsInABlock;
    scratch.resize(std::max(scratch.size(), 2 * listLength));
    std::int32_t* HWY_RESTRICT firstTaps = scratch.data();
    std::int32_t* HWY_RESTRICT firstResults = firstTaps + listLength;
    const int stride = convolution.plain.stride;
    const int tapStep = stride * convolution.plain.inputs;
    int pixel = 0;
    for (int picture = 0; picture < shape.count; ++picture) {
        for (int y = 0; y < shape.height; ++y) {
            const int firstTap = picture * input.picturePitch + y * stride * input.rowPitch;
            const int firstResult = picture * output.picturePitch + y * output.rowPitch;
            for (int x = 0; x < shape.width; ++x, ++pixel) {
                firstTaps[pixel] = firstTap + x * tapStep;
                firstResults[pixel] = firstResult + x * shape.channels;
            }
        }
    }
    std::fill_n(firstTaps + pixels, kMostPixelsInABlock, firstTaps[pixels - 1]);
    std::fill_n(firstResults + pixels, kMostPixelsInABlock, firstResults[pixels - 1]);
    convolveAll({.convolution = convolution,
                 .input = static_cast<const std::uint8_t*>(input.first),
                 .inputPitch = input.rowPitch,
                 .output = output.first,
                 .pixels = pixels,
                 .firstTaps = firstTaps,
                 .firstResults = firstResults});
}

}  // namespace rankface::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::nn::simd {
namespace {

std::atomic<bool> isAvxVnniAllowed = true;

bool hasAvxVnni() {
#if HWY_ARCH_X86
    constexpr unsigned kAvxVnniBit = 1U << 4;  // In EAX of CPUID's leaf 7, subleaf 1.
    unsigned features = 0;
    unsigned unused = 0;
    return __get_cpuid_count(7, 1, &features, &unused, &unused, &unused) != 0 && (features & kAvxVnniBit) != 0;
#else
    return false;
#endif
}

}  // namespace

HWY_EXPORT(convolveStrided);

void convolve(const PackedConvolution& convolution, StridedPixels<const void> input, StridedPixels<void> output,
              Shape shape, std::vector<std::int32_t>& scratch) {
    if (shape.pixels() == 0 || convolveByWinograd(convolution, input, output, shape, scratch)) return;
    HWY_DYNAMIC_DISPATCH(convolveStrided)(convolution, input, output, shape, scratch);
}

void convolve(const PackedConvolution& convolution, const Tensor& input, Tensor& output,
              std::vector<std::int32_t>& scratch) {
    const Shape from = input.shape();
    const Shape to = convolution.plain.outputFor(from);
    output.reshape(to);
    convolve(convolution, {input.at(0), from.valuesInARow(), from.valuesInAPicture()},
             {output.at(0), to.valuesInARow(), to.valuesInAPicture()}, to, scratch);
}

bool usesAvxVnni() {
    static const bool isPresent = hasAvxVnni();
    return isPresent && isAvxVnniAllowed.load(std::memory_order_relaxed);
}

void allowAvxVnni(bool allowed) {
    isAvxVnniAllowed = allowed;
}

}  // namespace rankface::nn::simd
#endif
