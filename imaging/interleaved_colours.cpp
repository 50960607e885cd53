#include "imaging/interleaved_colours.hpp"

#include "imaging/sampling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "imaging/interleaved_colours.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The matrix is in 256ths. `constant` makes a number of the right type: an integer or a vector. The sums wrap around in
// 16 bits, but their totals are back in range.

template <typename Number, typename Constant>
HWY_INLINE Number scaledLumaOf(Number red, Number green, Number blue, Constant constant) {
    return constant(128) + constant(77) * red + constant(150) * green + constant(29) * blue;
}

template <typename Number, typename Constant>
HWY_INLINE void scaledChromaOf(Number red, Number green, Number blue, Constant constant, Number& cb, Number& cr) {
    const Number middle = constant(128 * 256 + 127);
    cb = middle + constant(128) * blue - constant(43) * red - constant(85) * green;
    cr = middle + constant(128) * red - constant(107) * green - constant(21) * blue;
}

#if HWY_TARGET != HWY_SCALAR

using WordLanes = hn::ScalableTag<std::uint16_t>;
using Words = hn::Vec<WordLanes>;
constexpr int kPixelsInAVector = 2 * static_cast<int>(hn::MaxLanes(WordLanes()));

HWY_INLINE Words inEveryWord(int value) {
    return hn::Set(WordLanes(), static_cast<std::uint16_t>(value));
}

/// Each word holds a channel of two pixels that lie side by side.
struct PixelPairs {
    Words red;
    Words green;
    Words blue;
};

HWY_INLINE Words leftOf(Words pairs) {
    return pairs & inEveryWord(255);
}

HWY_INLINE Words rightOf(Words pairs) {
    return hn::ShiftRight<8>(pairs);
}

template <int Channels, bool IsRedFirst>
HWY_INLINE PixelPairs loadPairs(const std::uint8_t* row, std::ptrdiff_t x) {
    const hn::ScalableTag<std::uint8_t> bytes;
    auto first = hn::Zero(bytes);
    auto second = first;
    auto third = first;
    if constexpr (Channels == 3) {
        hn::LoadInterleaved3(bytes, row + Channels * x, first, second, third);
    } else {
        auto alpha = first;
        hn::LoadInterleaved4(bytes, row + Channels * x, first, second, third, alpha);
    }
    return {.red = hn::BitCast(WordLanes(), IsRedFirst ? first : third),
            .green = hn::BitCast(WordLanes(), second),
            .blue = hn::BitCast(WordLanes(), IsRedFirst ? third : first)};
}

#endif

template <int Channels, bool IsRedFirst>
void lumaOfPixels(const std::uint8_t* pixels, int width, std::uint8_t* luma) {
    std::ptrdiff_t x = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::ScalableTag<std::uint8_t> bytes;
    for (; x + kPixelsInAVector <= width; x += kPixelsInAVector) {
        const auto [red, green, blue] = loadPairs<Channels, IsRedFirst>(pixels, x);
        const Words left = scaledLumaOf(leftOf(red), leftOf(green), leftOf(blue), inEveryWord);
        const Words right = scaledLumaOf(rightOf(red), rightOf(green), rightOf(blue), inEveryWord);
        hn::StoreU(hn::BitCast(bytes, hn::ShiftRight<8>(left) | (right & inEveryWord(0xFF00))), bytes, luma + x);
    }
#endif
    constexpr int kRed = IsRedFirst ? 0 : 2;
    for (; x < width; ++x) {
        const std::uint8_t* pixel = pixels + Channels * x;
        const int scaled = scaledLumaOf<int>(pixel[kRed], pixel[1], pixel[2 - kRed], std::identity());
        luma[x] = static_cast<std::uint8_t>(scaled >> 8);
    }
}

template <int Channels, bool IsRedFirst>
void chromaOfPixels(const std::uint8_t* upper, const std::uint8_t* lower, int width, std::uint8_t* blueRow,
                    std::uint8_t* redRow) {
    std::ptrdiff_t x = 0;
#if HWY_TARGET != HWY_SCALAR
    const auto meanOf = [](Words above, Words below) HWY_ATTR {
        return hn::ShiftRight<2>(leftOf(above) + rightOf(above) + leftOf(below) + rightOf(below) + inEveryWord(2));
    };
    const auto store = [](Words scaled, std::uint8_t* target) HWY_ATTR {
        const hn::Rebind<std::uint8_t, WordLanes> samples;
        const auto levels = hn::BitCast(hn::RebindToSigned<WordLanes>(), hn::ShiftRight<8>(scaled));
        hn::StoreU(hn::DemoteTo(samples, levels), samples, target);
    };
    for (; x + kPixelsInAVector <= width; x += kPixelsInAVector) {
        const PixelPairs above = loadPairs<Channels, IsRedFirst>(upper, x);
        const PixelPairs below = loadPairs<Channels, IsRedFirst>(lower, x);
        Words cb = hn::Zero(WordLanes());
        Words cr = cb;
        scaledChromaOf(meanOf(above.red, below.red), meanOf(above.green, below.green), meanOf(above.blue, below.blue),
                       inEveryWord, cb, cr);
        store(cb, blueRow + x / 2);
        store(cr, redRow + x / 2);
    }
#endif
    constexpr int kRed = IsRedFirst ? 0 : 2;
    for (; x < width; x += 2) {
        const auto mean = [&](int channel) {
            const std::ptrdiff_t left = Channels * x + channel;
            const std::ptrdiff_t right = x + 1 < width ? left + Channels : left;
            return (upper[left] + upper[right] + lower[left] + lower[right] + 2) >> 2;
        };
        int cb = 0;
        int cr = 0;
        scaledChromaOf(mean(kRed), mean(1), mean(2 - kRed), std::identity(), cb, cr);
        blueRow[x / 2] = static_cast<std::uint8_t>(cb >> 8);
        redRow[x / 2] = static_cast<std::uint8_t>(cr >> 8);
    }
}

struct RowConverters {
    decltype(&lumaOfPixels<4, true>) luma = nullptr;
    decltype(&chromaOfPixels<4, true>) chroma = nullptr;
};

template <int Channels, bool IsRedFirst>
constexpr RowConverters kRowConverters{lumaOfPixels<Channels, IsRedFirst>, chromaOfPixels<Channels, IsRedFirst>};

RowConverters convertersFor(const InterleavedColours& colours) {
    if (colours.channels == 4) return colours.isRedFirst ? kRowConverters<4, true> : kRowConverters<4, false>;
    return colours.isRedFirst ? kRowConverters<3, true> : kRowConverters<3, false>;
}

void writeLumaPlane(const InterleavedColours& colours, ImageView<std::uint8_t> luma) {
    const auto convert = convertersFor(colours).luma;
    for (int y = 0; y < luma.height; ++y) convert(colours.row(y), colours.size.width, luma.row(y));
}

void writeChromaPlanes(const InterleavedColours& colours, ImageView<std::uint8_t> blue, ImageView<std::uint8_t> red) {
    const auto convert = convertersFor(colours).chroma;
    for (int y = 0; y < blue.height; ++y) {
        const int lowerRow = std::min(2 * y + 1, colours.size.height - 1);
        convert(colours.row(2 * y), colours.row(lowerRow), colours.size.width, blue.row(y), red.row(y));
    }
}

}  // namespace rankface::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface {

HWY_EXPORT(writeLumaPlane);
HWY_EXPORT(writeChromaPlanes);

InterleavedColours InterleavedColours::of(RgbaView colours) {
    return {.samples = reinterpret_cast<const std::uint8_t*>(colours.pixels),
            .size = colours.size(),
            .rowBytes = colours.pitch * std::ptrdiff_t{sizeof(Rgba)}};
}

void writeLuma(const InterleavedColours& colours, ImageView<std::uint8_t> luma) {
    HWY_DYNAMIC_DISPATCH(writeLumaPlane)(colours, luma);
}

ChromaImage chromaOf(const InterleavedColours& colours) {
    ChromaImage chroma{GreyImage(halved(colours.size)), GreyImage(halved(colours.size))};
    HWY_DYNAMIC_DISPATCH(writeChromaPlanes)(colours, chroma.blue.view(), chroma.red.view());
    return chroma;
}

}  // namespace rankface
#endif
