#include <bit>

#include "detector/cpu/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "detector/cpu/sum_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void splitRow(const std::uint8_t* row, int stride, int count, std::uint8_t* phases, std::ptrdiff_t phaseSize) {
    const hn::ScalableTag<std::uint8_t> d;
    if (stride == 2) {
        for (std::ptrdiff_t x = 0; x < count; x += static_cast<int>(hn::Lanes(d))) {
            auto even = hn::Zero(d);
            auto odd = hn::Zero(d);
            hn::LoadInterleaved2(d, row + 2 * x, even, odd);
            hn::StoreU(even, d, phases + x);
            hn::StoreU(odd, d, phases + phaseSize + x);
        }
        return;
    }
    for (int phase = 0; phase < stride; ++phase) {
        for (int x = 0; x < count; ++x) phases[phase * phaseSize + x] = row[x * stride + phase];
    }
}

void tapSums(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int16_t* target) {
    const hn::ScalableTag<std::int16_t> d;
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(d))) {
        auto sum = hn::Zero(d);
        for (const std::int32_t tap : taps) sum += hn::PromoteTo(d, hn::LoadU(bytes, pixels + i + tap));
        hn::StoreU(sum, d, target + i);
    }
}

#if HWY_TARGET == HWY_SCALAR

void tapMeans(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int8_t* target) {
    const int area = static_cast<int>(taps.size());
    for (int i = 0; i < count; ++i) {
        int sum = area / 2;
        for (const std::int32_t tap : taps) sum += pixels[i + tap];
        target[i] = static_cast<std::int8_t>(sum / area - 128);
    }
}

#else

/// `Area` is the number of taps, which lets the compiler unroll their loop. With 0, any number will do.
template <int Area>
void meansOf(const std::uint8_t* HWY_RESTRICT pixels, std::span<const std::int32_t> taps, int count,
             std::int8_t* HWY_RESTRICT target) {
    const hn::ScalableTag<std::uint8_t> bytes;
    const hn::ScalableTag<std::uint16_t> words;
    const hn::ScalableTag<std::int8_t> values;
    const int area = Area > 0 ? Area : static_cast<int>(taps.size());
    // This divides by multiplying with a reciprocal. That is exact for sums below 2^15, and a block's sum is less.
    const int bits = std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(area - 1))));
    const auto reciprocal = hn::Set(words, static_cast<std::uint16_t>(((1 << (15 + bits)) + area - 1) / area));
    const auto half = hn::Set(words, static_cast<std::uint16_t>(area / 2));
    for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(bytes))) {
        auto means = hn::LoadU(bytes, pixels + i + taps[0]);
        if constexpr (Area == 2) means = hn::AverageRound(means, hn::LoadU(bytes, pixels + i + taps[1]));
        if constexpr (Area != 1 && Area != 2) {
            // Widening bytes is slow, so each two neighbouring pixels are added as one word. The odd pixels are also
            // summed on their own. Subtracting that sum, shifted to the high byte, leaves the sum of the even ones.
            auto pairs = half;
            auto odd = hn::Zero(words);
            for (int tap = 0; tap < area; ++tap) {
                const auto pair = hn::BitCast(words, hn::LoadU(bytes, pixels + i + taps[tap]));
                pairs += pair;
                odd += hn::ShiftRight<8>(pair);
            }
            const auto evenMeans = hn::ShiftRightSame(hn::MulHigh(pairs - hn::ShiftLeft<8>(odd), reciprocal), bits - 1);
            const auto oddMeans = hn::ShiftRightSame(hn::MulHigh(odd + half, reciprocal), bits - 1);
            means = hn::BitCast(bytes, evenMeans | hn::ShiftLeft<8>(oddMeans));
        }
        hn::StoreU(hn::BitCast(values, means ^ hn::Set(bytes, 0x80)), values, target + i);
    }
}

void tapMeans(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int8_t* target) {
    switch (taps.size()) {
        case 1: return meansOf<1>(pixels, taps, count, target);
        case 2: return meansOf<2>(pixels, taps, count, target);
        case 4: return meansOf<4>(pixels, taps, count, target);
        case 8: return meansOf<8>(pixels, taps, count, target);
        case 16: return meansOf<16>(pixels, taps, count, target);
        default: return meansOf<0>(pixels, taps, count, target);
    }
}

#endif

const char* targetName() {
    return HWY_ARCH_X86 != 0 && HWY_TARGET <= HWY_AVX3 ? "AVX-512" : hwy::TargetName(HWY_TARGET);
}

}  // namespace rankface::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::simd {

HWY_EXPORT(splitRow);
HWY_EXPORT(tapSums);
HWY_EXPORT(tapMeans);
HWY_EXPORT(targetName);

void splitPhases(const std::uint8_t* row, int stride, int countPerPhase, std::uint8_t* phases,
                 std::ptrdiff_t phaseSize) {
    HWY_DYNAMIC_DISPATCH(splitRow)(row, stride, countPerPhase, phases, phaseSize);
}

void sumTaps(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int16_t* target) {
    HWY_DYNAMIC_DISPATCH(tapSums)(pixels, taps, count, target);
}

void sumTaps(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int8_t* target) {
    HWY_DYNAMIC_DISPATCH(tapMeans)(pixels, taps, count, target);
}

std::string vectorTarget() {
    return HWY_DYNAMIC_DISPATCH(targetName)();
}

}  // namespace rankface::simd
#endif
