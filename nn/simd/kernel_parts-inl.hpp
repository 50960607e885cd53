// What the direct kernel and Winograd's have in common. Highway includes this file once for each instruction set, so
// its guard toggles.
#if defined(RANKFACE_NN_SIMD_KERNEL_PARTS) == defined(HWY_TARGET_TOGGLE)
#ifdef RANKFACE_NN_SIMD_KERNEL_PARTS
#undef RANKFACE_NN_SIMD_KERNEL_PARTS
#else
#define RANKFACE_NN_SIMD_KERNEL_PARTS
#endif

#include <hwy/highway.h>

#include "nn/operators.hpp"

HWY_BEFORE_NAMESPACE();
namespace rankface::nn::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR

using Sums = hn::ScalableTag<std::int32_t>;
/// Each lane of `Sums` as a word of taps or of weights, whether it holds two 16-bit numbers or four bytes.
using Words = hn::Repartition<std::int16_t, Sums>;
constexpr int kSumLanes = static_cast<int>(hn::MaxLanes(Sums()));

/// Adds the two products in each word to its lane. `spare` is for processors that keep odd and even taps apart.
HWY_INLINE hn::Vec<Sums> addPairProducts(hn::Vec<Words> taps, hn::Vec<Words> weights, hn::Vec<Sums> sum,
                                         [[maybe_unused]] hn::Vec<Sums>& spare) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
    // Highway 1.0 picks this target only on processors with VNNI, but does not let the compiler use it.
    asm("vpdpwssd %2, %1, %0" : "+v"(sum.raw) : "v"(taps.raw), "v"(weights.raw));
    return sum;
#else
    return hn::ReorderWidenMulAccumulate(Sums(), taps, weights, sum, spare);
#endif
}

/// Clamps the values to the range of a byte, and stores them.
HWY_INLINE void storeBytes(hn::Vec<Sums> values, std::uint8_t* target) {
    const hn::Rebind<std::uint8_t, Sums> bytes;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // Highway's way takes five instructions.
    hn::StoreU({_mm512_cvtusepi32_epi8(hn::Max(values, hn::Zero(Sums())).raw)}, bytes, target);
#else
    // Narrowing saturates at 0 by itself. Highway 1.0 gets the upper limit wrong above 32,767.
    hn::StoreU(hn::DemoteTo(bytes, hn::Min(values, hn::Set(Sums(), kLargestByte))), bytes, target);
#endif
}

#endif

}  // namespace rankface::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
