#include "imaging/interleaved_colours.hpp"

#include "imaging/sampling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "imaging/interleaved_colours.cpp"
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

    [[nodiscard]] MatrixRow inOrderOf(const InterleavedColours& colours) const {
        return colours.isRedFirst ? *this : MatrixRow{offset, third, second, first};
    }
};

constexpr int kChromaOffset = 128 * 256 + 127;
// These are for red, green and blue.
constexpr MatrixRow kLuma{128, 77, 150, 29};
constexpr MatrixRow kBlueChroma{kChromaOffset, -43, -85, 128};
constexpr MatrixRow kRedChroma{kChromaOffset, 128, -107, -21};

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

HWY_INLINE Words leftOf(Words pairs) {
    return pairs & inEveryWord(255);
}

HWY_INLINE Words rightOf(Words pairs) {
    return hn::ShiftRight<8>(pairs);
}

/// Each word holds a channel of two pixels that lie side by side.
template <int PixelBytes>
HWY_INLINE Channels loadPairs(const std::uint8_t* row, std::ptrdiff_t x) {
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
    return {hn::BitCast(WordLanes(), first), hn::BitCast(WordLanes(), second), hn::BitCast(WordLanes(), third)};
}

HWY_INLINE void storeLuma(const MatrixRow& matrix, const Channels& pairs, std::uint8_t* target) {
    const hn::ScalableTag<std::uint8_t> bytes;
    const Words left = scaledProduct(matrix, {leftOf(pairs.first), leftOf(pairs.second), leftOf(pairs.third)});
    const Words right = scaledProduct(matrix, {rightOf(pairs.first), rightOf(pairs.second), rightOf(pairs.third)});
    hn::StoreU(hn::BitCast(bytes, hn::ShiftRight<8>(left) | (right & inEveryWord(0xFF00))), bytes, target);
}

HWY_INLINE Words meanOf(Words above, Words below) {
    return hn::ShiftRight<2>(leftOf(above) + rightOf(above) + leftOf(below) + rightOf(below) + inEveryWord(2));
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
void convertSquares(const InterleavedColours colours, int top, const TargetPlanes planes) {
    const MatrixRow lumaMatrix = kLuma.inOrderOf(colours);
    const MatrixRow blueMatrix = kBlueChroma.inOrderOf(colours);
    const MatrixRow redMatrix = kRedChroma.inOrderOf(colours);
    const bool wantsLuma = planes.luma.pixels != nullptr;
    const bool wantsChroma = planes.blue.pixels != nullptr;
    const int bottom = std::min(top + 1, colours.size.height - 1);
    int x = 0;
#if HWY_TARGET != HWY_SCALAR
    for (; x + kPixelsInAVector <= colours.size.width; x += kPixelsInAVector) {
        const Channels above = loadPairs<PixelBytes>(colours.row(top), x);
        const Channels below = loadPairs<PixelBytes>(colours.row(bottom), x);
        if (wantsLuma) {
            storeLuma(lumaMatrix, above, &planes.luma.at(x, top));
            storeLuma(lumaMatrix, below, &planes.luma.at(x, bottom));
        }
        if (!wantsChroma) continue;
        const Channels means{meanOf(above.first, below.first), meanOf(above.second, below.second),
                             meanOf(above.third, below.third)};
        storeChroma(blueMatrix, means, &planes.blue.at(x / 2, top / 2));
        storeChroma(redMatrix, means, &planes.red.at(x / 2, top / 2));
    }
#endif
    for (; x < colours.size.width; x += 2) {
        std::array sums{2, 2, 2};  // So that the means are rounded.
        for (const int row : {top, bottom}) {
            for (const int column : {x, std::min(x + 1, colours.size.width - 1)}) {
                const std::uint8_t* pixel = colours.row(row) + std::ptrdiff_t{PixelBytes} * column;
                if (wantsLuma) planes.luma.at(column, row) = lumaMatrix.times(pixel[0], pixel[1], pixel[2]);
                for (std::size_t channel = 0; channel < sums.size(); ++channel) sums[channel] += pixel[channel];
            }
        }
        if (!wantsChroma) continue;
        planes.blue.at(x / 2, top / 2) = blueMatrix.times(sums[0] / 4, sums[1] / 4, sums[2] / 4);
        planes.red.at(x / 2, top / 2) = redMatrix.times(sums[0] / 4, sums[1] / 4, sums[2] / 4);
    }
}

void convertAll(const InterleavedColours& colours, const TargetPlanes& planes) {
    const auto convert = colours.channels == 4 ? convertSquares<4> : convertSquares<3>;
    for (int top = 0; top < colours.size.height; top += 2) convert(colours, top, planes);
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
