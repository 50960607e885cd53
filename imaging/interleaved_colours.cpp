#include "imaging/interleaved_colours.hpp"

#include "imaging/sampling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "imaging/interleaved_colours.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A row of the colour matrix in 256ths, for the channels in the order in which a pixel has them.
struct MatrixRow {
    int offset = 0;
    int first = 0;
    int second = 0;
    int third = 0;

    [[nodiscard]] std::uint8_t times(int firstValue, int secondValue, int thirdValue) const {
        return static_cast<std::uint8_t>((offset + first * firstValue + second * secondValue + third * thirdValue) >>
                                         8);
    }

    [[nodiscard]] MatrixRow reversed() const { return {offset, third, second, first}; }
};

struct ColourMatrix {
    MatrixRow luma;
    MatrixRow blue;
    MatrixRow red;

    [[nodiscard]] ColourMatrix reversed() const { return {luma.reversed(), blue.reversed(), red.reversed()}; }
};

constexpr int kChromaOffset = 128 * 256 + 127;
constexpr ColourMatrix kFromRgb{
    .luma = {128, 77, 150, 29}, .blue = {kChromaOffset, -43, -85, 128}, .red = {kChromaOffset, 128, -107, -21}};

#if HWY_TARGET != HWY_SCALAR

using WordLanes = hn::ScalableTag<std::uint16_t>;
using Words = hn::Vec<WordLanes>;
constexpr int kPixelsInAVector = 2 * static_cast<int>(hn::MaxLanes(WordLanes()));

HWY_INLINE Words inEveryWord(int value) {
    return hn::Set(WordLanes(), static_cast<std::uint16_t>(value));
}

struct Channels {
    Words first;
    Words second;
    Words third;
};

/// The results are in the high bytes. The sums wrap around in 16 bits, but their totals are back in range.
HWY_INLINE Words scaledProduct(const MatrixRow& row, const Channels& pixels) {
    return inEveryWord(row.offset) + inEveryWord(row.first) * pixels.first + inEveryWord(row.second) * pixels.second +
           inEveryWord(row.third) * pixels.third;
}

/// The pixels of a row at even and at odd places.
struct PixelPairs {
    Channels left;
    Channels right;
};

template <int PixelBytes>
HWY_INLINE PixelPairs loadPairs(const std::uint8_t* row, std::ptrdiff_t x) {
    const hn::ScalableTag<std::uint8_t> bytes;
    auto first = hn::Zero(bytes);
    auto second = first;
    auto third = first;
    if constexpr (PixelBytes == 3) {
        hn::LoadInterleaved3(bytes, row + PixelBytes * x, first, second, third);
    } else {
        auto alpha = first;
        hn::LoadInterleaved4(bytes, row + PixelBytes * x, first, second, third, alpha);
    }
    const auto leftOf = [](auto channel) HWY_ATTR { return hn::BitCast(WordLanes(), channel) & inEveryWord(255); };
    const auto rightOf = [](auto channel) HWY_ATTR { return hn::ShiftRight<8>(hn::BitCast(WordLanes(), channel)); };
    return {.left = {leftOf(first), leftOf(second), leftOf(third)},
            .right = {rightOf(first), rightOf(second), rightOf(third)}};
}

/// The conversion waits mostly for memory, and the processor's own prefetching is late at the start of each row.
template <int PixelBytes>
HWY_INLINE void prefetchPairs(const std::uint8_t* row, std::ptrdiff_t x) {
    constexpr int kCacheLine = 64;
    for (int byte = 0; byte < PixelBytes * kPixelsInAVector; byte += kCacheLine)
        hwy::Prefetch(row + PixelBytes * x + byte);
}

HWY_INLINE void storeLuma(const MatrixRow& matrix, const PixelPairs& pairs, std::uint8_t* target) {
    const hn::ScalableTag<std::uint8_t> bytes;
    const Words left = hn::ShiftRight<8>(scaledProduct(matrix, pairs.left));
    const Words right = scaledProduct(matrix, pairs.right) & inEveryWord(0xFF00);
    hn::StoreU(hn::BitCast(bytes, left | right), bytes, target);
}

HWY_INLINE Channels meansOf(const PixelPairs& above, const PixelPairs& below) {
    const auto meanOf = [&](Words Channels::*channel) HWY_ATTR {
        const Words sum = above.left.*channel + above.right.*channel + below.left.*channel + below.right.*channel;
        return hn::ShiftRight<2>(sum + inEveryWord(2));
    };
    return {meanOf(&Channels::first), meanOf(&Channels::second), meanOf(&Channels::third)};
}

HWY_INLINE void storeChroma(const MatrixRow& matrix, const Channels& means, std::uint8_t* target) {
    const hn::Rebind<std::uint8_t, WordLanes> samples;
    const auto levels = hn::BitCast(hn::RebindToSigned<WordLanes>(), hn::ShiftRight<8>(scaledProduct(matrix, means)));
    hn::StoreU(hn::DemoteTo(samples, levels), samples, target);
}

#endif

/// Converts the squares of 2×2 pixels whose upper row is `top`. At an odd edge, the last row or column counts twice.
/// The arguments are copies, which no store can alias.
template <int PixelBytes>
void convertSquares(const InterleavedColours colours, const ColourMatrix matrix, int top, const TargetPlanes planes) {
    const bool wantsLuma = planes.luma.pixels != nullptr;
    const bool wantsChroma = planes.blue.pixels != nullptr;
    const int bottom = std::min(top + 1, colours.size.height - 1);
    int x = 0;
#if HWY_TARGET != HWY_SCALAR
    const std::uint8_t* nextTop = colours.row(std::min(top + 2, colours.size.height - 1));
    const std::uint8_t* nextBottom = colours.row(std::min(top + 3, colours.size.height - 1));
    for (; x + kPixelsInAVector <= colours.size.width; x += kPixelsInAVector) {
        prefetchPairs<PixelBytes>(nextTop, x);
        prefetchPairs<PixelBytes>(nextBottom, x);
        const PixelPairs above = loadPairs<PixelBytes>(colours.row(top), x);
        const PixelPairs below = loadPairs<PixelBytes>(colours.row(bottom), x);
        if (wantsLuma) {
            storeLuma(matrix.luma, above, &planes.luma.at(x, top));
            storeLuma(matrix.luma, below, &planes.luma.at(x, bottom));
        }
        if (!wantsChroma) continue;
        const Channels means = meansOf(above, below);
        storeChroma(matrix.blue, means, &planes.blue.at(x / 2, top / 2));
        storeChroma(matrix.red, means, &planes.red.at(x / 2, top / 2));
    }
#endif
    for (; x < colours.size.width; x += 2) {
        std::array sums{2, 2, 2};  // So that the means are rounded.
        for (const int row : {top, bottom}) {
            for (const int column : {x, std::min(x + 1, colours.size.width - 1)}) {
                const std::uint8_t* pixel = colours.row(row) + std::ptrdiff_t{PixelBytes} * column;
                if (wantsLuma) planes.luma.at(column, row) = matrix.luma.times(pixel[0], pixel[1], pixel[2]);
                for (std::size_t channel = 0; channel < sums.size(); ++channel) sums[channel] += pixel[channel];
            }
        }
        if (!wantsChroma) continue;
        planes.blue.at(x / 2, top / 2) = matrix.blue.times(sums[0] / 4, sums[1] / 4, sums[2] / 4);
        planes.red.at(x / 2, top / 2) = matrix.red.times(sums[0] / 4, sums[1] / 4, sums[2] / 4);
    }
}

void convertAll(const InterleavedColours& colours, const TargetPlanes& planes) {
    const auto convert = colours.channels == 4 ? convertSquares<4> : convertSquares<3>;
    const ColourMatrix matrix = colours.isRedFirst ? kFromRgb : kFromRgb.reversed();
    for (int top = 0; top < colours.size.height; top += 2) convert(colours, matrix, top, planes);
}

}  // namespace rankface::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface {

HWY_EXPORT(convertAll);

InterleavedColours InterleavedColours::of(RgbaView colours) {
    return {.samples = reinterpret_cast<const std::uint8_t*>(colours.pixels),
            .size = colours.size(),
            .rowBytes = colours.pitch * std::ptrdiff_t{sizeof(Rgba)}};
}

void writePlanes(const InterleavedColours& colours, const TargetPlanes& planes) {
    HWY_DYNAMIC_DISPATCH(convertAll)(colours, planes);
}

ChromaImage chromaOf(const InterleavedColours& colours) {
    ChromaImage chroma{GreyImage(halved(colours.size)), GreyImage(halved(colours.size))};
    writePlanes(colours, {.blue = chroma.blue.view(), .red = chroma.red.view()});
    return chroma;
}

void LumaAndChroma::assign(const InterleavedColours& colours) {
    luma.resize(colours.size);
    chroma.blue.resize(halved(colours.size));
    chroma.red.resize(halved(colours.size));
    writePlanes(colours, {luma.view(), chroma.blue.view(), chroma.red.view()});
}

}  // namespace rankface
#endif
