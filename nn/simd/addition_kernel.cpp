#include "nn/simd/addition_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/simd/addition_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::nn::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void addChannels(const Addition& addition, const std::uint8_t* source, const std::uint8_t* addend, int upsampling,
                 std::span<std::uint8_t> result) {
    // A pixel is a whole number of these vectors, and the gains keep every sum within 16 bits.
    using Words = hn::CappedTag<std::uint16_t, Graph::kChannelMultiple>;
    const Words words;
    const hn::Rebind<std::uint8_t, Words> bytes;
    const auto half = hn::Set(words, Addition::kUnitGain / 2);
    const std::size_t channels = addition.sourceGains.size();
    for (std::size_t first = 0; first < channels; first += hn::Lanes(words)) {
        const auto sourceGains = hn::PromoteTo(words, hn::LoadU(bytes, &addition.sourceGains[first]));
        const auto addendGains = hn::PromoteTo(words, hn::LoadU(bytes, &addition.addendGains[first]));
        for (std::size_t fine = first, coarse = first; fine < result.size(); coarse += channels) {
            const auto added = hn::PromoteTo(words, hn::LoadU(bytes, addend + coarse)) * addendGains + half;
            for (int repeat = 0; repeat < upsampling && fine < result.size(); ++repeat, fine += channels) {
                const auto sum = hn::PromoteTo(words, hn::LoadU(bytes, source + fine)) * sourceGains + added;
                const auto scaled = hn::BitCast(hn::RebindToSigned<Words>(), hn::ShiftRight<Addition::kGainBits>(sum));
                hn::StoreU(hn::DemoteTo(bytes, scaled), bytes, &result[fine]);
            }
        }
    }
}

}  // namespace rankface::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::nn::simd {

HWY_EXPORT(addChannels);

void addRow(const Addition& addition, const std::uint8_t* source, const std::uint8_t* addend, int upsampling,
            std::span<std::uint8_t> result) {
    HWY_DYNAMIC_DISPATCH(addChannels)(addition, source, addend, upsampling, result);
}

}  // namespace rankface::nn::simd
#endif
