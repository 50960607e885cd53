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

#endif

template <int PixelBytes>
void lumaOfRow(const InterleavedColours& colours, int y, std::uint8_t* luma) {
    const MatrixRow matrix = kLuma.inOrderOf(colours);
    const std::uint8_t* pixels = colours.row(y);
    const int width = colours.size.width;
    std::ptrdiff_t x = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::ScalableTag<std::uint8_t> bytes;
    for (; x + kPixelsInAVector <= width; x += kPixelsInAVector) {
        const auto [first, second, third] = loadPairs<PixelBytes>(pixels, x);
        const Words left = scaledProduct(matrix, {leftOf(first), leftOf(second), leftOf(third)});
        const Words right = scaledProduct(matrix, {rightOf(first), rightOf(second), rightOf(third)});
        hn::StoreU(hn::BitCast(bytes, hn::ShiftRight<8>(left) | (right & inEveryWord(0xFF00))), bytes, luma + x);
    }
#endif
    for (; x < width; ++x) {
        const std::uint8_t* pixel = pixels + PixelBytes * x;
        luma[x] = matrix.times(pixel[0], pixel[1], pixel[2]);
    }
}

/// `y` is a row of the chroma.
template <int PixelBytes>
void chromaOfRow(const InterleavedColours& colours, int y, std::uint8_t* blueRow, std::uint8_t* redRow) {
    const MatrixRow blueMatrix = kBlueChroma.inOrderOf(colours);
    const MatrixRow redMatrix = kRedChroma.inOrderOf(colours);
    const std::uint8_t* upper = colours.row(2 * y);
    const std::uint8_t* lower = colours.row(std::min(2 * y + 1, colours.size.height - 1));
    const int width = colours.size.width;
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
        const Channels above = loadPairs<PixelBytes>(upper, x);
        const Channels below = loadPairs<PixelBytes>(lower, x);
        const Channels means{meanOf(above.first, below.first), meanOf(above.second, below.second),
                             meanOf(above.third, below.third)};
        store(scaledProduct(blueMatrix, means), blueRow + x / 2);
        store(scaledProduct(redMatrix, means), redRow + x / 2);
    }
#endif
    for (; x < width; x += 2) {
        const auto mean = [&](int channel) {
            const std::ptrdiff_t left = PixelBytes * x + channel;
            const std::ptrdiff_t right = x + 1 < width ? left + PixelBytes : left;
            return (upper[left] + upper[right] + lower[left] + lower[right] + 2) >> 2;
        };
        blueRow[x / 2] = blueMatrix.times(mean(0), mean(1), mean(2));
        redRow[x / 2] = redMatrix.times(mean(0), mean(1), mean(2));
    }
}

void writeLumaPlane(const InterleavedColours& colours, ImageView<std::uint8_t> luma) {
    const auto convert = colours.channels == 4 ? lumaOfRow<4> : lumaOfRow<3>;
    for (int y = 0; y < luma.height; ++y) convert(colours, y, luma.row(y));
}

void writeChromaPlanes(const InterleavedColours& colours, ImageView<std::uint8_t> blue, ImageView<std::uint8_t> red) {
    const auto convert = colours.channels == 4 ? chromaOfRow<4> : chromaOfRow<3>;
    for (int y = 0; y < blue.height; ++y) convert(colours, y, blue.row(y), red.row(y));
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
