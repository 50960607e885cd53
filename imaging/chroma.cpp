#include "imaging/chroma.hpp"

#include "base/vectorised.hpp"
#include "imaging/sampling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "imaging/chroma.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The matrix, in 256ths. `constant` makes a number of the right type: an integer or a vector. The sums wrap around in
/// 16 bits, but their total is back in range.
template <typename Number, typename Constant>
HWY_INLINE void scaledChromaOf(Number red, Number green, Number blue, Constant constant, Number& cb, Number& cr) {
    const Number middle = constant(128 * 256 + 127);
    cb = middle + constant(128) * blue - constant(43) * red - constant(85) * green;
    cr = middle + constant(128) * red - constant(107) * green - constant(21) * blue;
}

/// Returns how many samples it made.
template <int Channels>
int chromaOfWholeVectors([[maybe_unused]] const InterleavedColours& colours, [[maybe_unused]] const std::uint8_t* upper,
                         [[maybe_unused]] const std::uint8_t* lower, [[maybe_unused]] std::uint8_t* blueRow,
                         [[maybe_unused]] std::uint8_t* redRow) {
    int x = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::ScalableTag<std::uint8_t> bytes;
    const hn::ScalableTag<std::uint16_t> words;
    const hn::Half<decltype(bytes)> samples;
    using Words = hn::Vec<decltype(words)>;
    const auto constant = [&](int value) HWY_ATTR { return hn::Set(words, static_cast<std::uint16_t>(value)); };
    const auto addPairs = [&](const std::uint8_t* pixels, Words& first, Words& second, Words& third) HWY_ATTR {
        auto one = hn::Zero(bytes);
        auto two = one;
        auto three = one;
        if constexpr (Channels == 3) {
            hn::LoadInterleaved3(bytes, pixels, one, two, three);
        } else {
            auto alpha = one;
            hn::LoadInterleaved4(bytes, pixels, one, two, three, alpha);
        }
        const auto pairs = [&](auto channel) HWY_ATTR {
            const Words both = hn::BitCast(words, channel);
            return (both & constant(255)) + hn::ShiftRight<8>(both);
        };
        first = first + pairs(one);
        second = second + pairs(two);
        third = third + pairs(three);
    };
    const auto store = [&](Words scaled, std::uint8_t* target) HWY_ATTR {
        const auto levels = hn::BitCast(hn::RebindToSigned<decltype(words)>(), hn::ShiftRight<8>(scaled));
        hn::StoreU(hn::DemoteTo(samples, levels), samples, target);
    };
    const auto lanes = static_cast<int>(hn::Lanes(words));
    for (; x + lanes <= colours.size.width / 2; x += lanes) {
        Words red = constant(2);
        Words green = red;
        Words blue = red;
        addPairs(upper + std::ptrdiff_t{2} * Channels * x, red, green, blue);
        addPairs(lower + std::ptrdiff_t{2} * Channels * x, red, green, blue);
        if (!colours.isRedFirst) std::swap(red, blue);
        Words cb = red;
        Words cr = red;
        scaledChromaOf(hn::ShiftRight<2>(red), hn::ShiftRight<2>(green), hn::ShiftRight<2>(blue), constant, cb, cr);
        store(cb, blueRow + x);
        store(cr, redRow + x);
    }
#endif
    return x;
}

void chromaOfRow(const InterleavedColours& colours, int y, std::uint8_t* blueRow, std::uint8_t* redRow) {
    const Size size = colours.size;
    const std::uint8_t* upper = colours.samples + colours.rowBytes * 2 * y;
    const std::uint8_t* lower = 2 * y + 1 < size.height ? upper + colours.rowBytes : upper;
    const auto inVectors = colours.channels == 3 ? chromaOfWholeVectors<3> : chromaOfWholeVectors<4>;
    for (int x = inVectors(colours, upper, lower, blueRow, redRow); x < halved(size).width; ++x) {
        const auto mean = [&](int channel) {
            const int left = 2 * x * colours.channels + channel;
            const int right = 2 * x + 1 < size.width ? left + colours.channels : left;
            return (upper[left] + upper[right] + lower[left] + lower[right] + 2) >> 2;
        };
        const int red = colours.isRedFirst ? 0 : 2;
        int cb = 0;
        int cr = 0;
        scaledChromaOf(mean(red), mean(1), mean(2 - red), std::identity(), cb, cr);
        blueRow[x] = static_cast<std::uint8_t>(cb >> 8);
        redRow[x] = static_cast<std::uint8_t>(cr >> 8);
    }
}

}  // namespace rankface::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface {
namespace {

RANKFACE_VECTORISED void meanOfRows(const std::uint8_t* __restrict upper, const std::uint8_t* __restrict lower,
                                    int count, std::uint8_t* __restrict mean) {
    for (int x = 0; x < count; ++x) mean[x] = static_cast<std::uint8_t>((upper[x] + lower[x] + 1) >> 1);
}

/// Each sample is a mean of those that belong to its 2×2 pixels. A rare subsampling takes only the left two.
GreyImage planeAs420(GreyView plane, Size picture) {
    GreyImage result;
    if (plane.size() == picture) {
        halve(plane, result);
        return result;
    }
    result.resize(halved(picture));
    const auto sampleOf = [](int pixel, int pixels, int samples) {
        return static_cast<int>(std::int64_t{std::min(pixel, pixels - 1)} * samples / pixels);
    };
    GreyImage row({plane.width, 1});
    for (int y = 0; y < result.height(); ++y) {
        const std::uint8_t* upper = plane.row(sampleOf(2 * y, picture.height, plane.height));
        const std::uint8_t* lower = plane.row(sampleOf(2 * y + 1, picture.height, plane.height));
        if (plane.width == result.width()) {
            meanOfRows(upper, lower, plane.width, result.view().row(y));
            continue;
        }
        meanOfRows(upper, lower, plane.width, row.view().row(0));
        for (int x = 0; x < result.width(); ++x)
            result.at(x, y) = row.at(sampleOf(2 * x, picture.width, plane.width), 0);
    }
    return result;
}

}  // namespace

HWY_EXPORT(chromaOfRow);

ChromaImage chromaOf(const InterleavedColours& colours) {
    ChromaImage chroma{GreyImage(halved(colours.size)), GreyImage(halved(colours.size))};
    for (int y = 0; y < chroma.blue.height(); ++y)
        HWY_DYNAMIC_DISPATCH(chromaOfRow)(colours, y, chroma.blue.view().row(y), chroma.red.view().row(y));
    return chroma;
}

ChromaImage chromaOf(RgbaView colours) {
    return chromaOf({.samples = reinterpret_cast<const std::uint8_t*>(colours.pixels),
                     .size = colours.size(),
                     .rowBytes = colours.pitch * std::ptrdiff_t{sizeof(Rgba)}});
}

ChromaImage as420(ChromaView chroma, Size picture) {
    if (chroma.empty()) return {};
    return {planeAs420(chroma.blue, picture), planeAs420(chroma.red, picture)};
}

}  // namespace rankface
#endif
