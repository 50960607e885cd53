#include "nn/simd/winograd_kernel.hpp"

#include <algorithm>
#include <memory>

#include "base/arithmetic.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/simd/winograd_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::nn::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

bool convolveTiles(const PackedConvolution& /*convolution*/, StridedPixels<const void> /*input*/,
                   StridedPixels<void> /*output*/, Shape /*shape*/, std::vector<std::int32_t>& /*scratch*/) {
    return false;
}

#else

constexpr int kTileSide = WinogradWeights::kTileSide;
constexpr int kPatchSide = WinogradWeights::kPatchSide;
constexpr int kPositions = WinogradWeights::kPositions;

using Sums = hn::CappedTag<std::int32_t, kGroup>;
/// Each lane of `Sums` as the factors of two neighbouring inputs.
using Pairs = hn::Repartition<std::int16_t, Sums>;
using Taps = hn::CappedTag<std::int16_t, kGroup>;
constexpr int kSumLanes = static_cast<int>(hn::MaxLanes(Sums()));
constexpr int kTapLanes = static_cast<int>(hn::MaxLanes(Taps()));
constexpr int kVectorsInAGroup = kGroup / kSumLanes;
/// A block of tiles shares each load of weights. Its sums for one position and one group fill twelve registers.
constexpr int kTilesInABlock = 12 / kVectorsInAGroup;

struct Tile {
    const std::uint8_t* patch;
    std::uint8_t* results;
    /// Less than `kTileSide` at a picture's right and lower edges.
    int width;
    int height;
};

/// What stays the same through a convolution.
struct Operands {
    const PackedConvolution& convolution;
    const WinogradWeights::Line* lines;
    std::ptrdiff_t inputPitch;
    std::ptrdiff_t outputPitch;
    /// The transformed patches of a block, by position, tile and input. Each word holds a pair of inputs.
    std::int32_t* patches;
    /// Their products with the weights of one group, by position, tile and output.
    std::int32_t* products;
};

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vectors' alignment

/// Multiplies a row or a column of a patch by the matrix Bᵀ. Doing both to bytes stays within 16 bits.
HWY_INLINE void transformTaps(const hn::Vec<Taps> (&taps)[kPatchSide], hn::Vec<Taps> (&result)[kPatchSide]) {
    const auto nearEven = taps[4] - hn::ShiftLeft<2>(taps[2]);
    const auto nearOdd = taps[3] - hn::ShiftLeft<2>(taps[1]);
    const auto farEven = taps[4] - taps[2];
    const auto farOdd = hn::ShiftLeft<1>(taps[3] - taps[1]);
    result[0] = hn::ShiftLeft<2>(taps[0] - taps[2]) + farEven;
    result[1] = nearEven + nearOdd;
    result[2] = nearEven - nearOdd;
    result[3] = farEven + farOdd;
    result[4] = farEven - farOdd;
    result[5] = taps[5] - taps[3] - (farOdd + farOdd);
}

/// Multiplies a row or a column of products by the matrix Aᵀ, whose last factor is 4 to suit the weights.
HWY_INLINE void transformProducts(const hn::Vec<Sums> (&products)[kPatchSide], hn::Vec<Sums> (&result)[kTileSide]) {
    const auto nearEven = products[1] + products[2];
    const auto nearOdd = products[1] - products[2];
    const auto farEven = products[3] + products[4];
    const auto farOdd = hn::ShiftLeft<1>(products[3] - products[4]);
    result[0] = products[0] + nearEven + farEven;
    result[1] = nearOdd + farOdd;
    result[2] = nearEven + hn::ShiftLeft<2>(farEven);
    result[3] = nearOdd + hn::ShiftLeft<2>(farOdd + products[5]);
}

/// A patch that would reach past the input repeats its last row and column. No result that is stored depends on those.
HWY_NOINLINE void transformPatch(const Operands operands, const Tile tile, int placeInBlock) {
    const std::ptrdiff_t inputs = operands.convolution.plain.inputs;
    const std::ptrdiff_t positionPitch = kTilesInABlock * inputs / 2;
    for (std::ptrdiff_t channel = 0; channel < inputs; channel += kTapLanes) {
        hn::Vec<Taps> rows[kPatchSide][kPatchSide];
        HWY_UNROLL(6)
        for (int y = 0; y < kPatchSide; ++y) {
            const std::uint8_t* row = tile.patch + std::min(y, tile.height + 1) * operands.inputPitch + channel;
            hn::Vec<Taps> taps[kPatchSide];
            HWY_UNROLL(6)
            for (int x = 0; x < kPatchSide; ++x) {
                const std::uint8_t* pixel = row + std::min(x, tile.width + 1) * inputs;
                taps[x] = hn::PromoteTo(Taps(), hn::LoadU(hn::Rebind<std::uint8_t, Taps>(), pixel));
            }
            transformTaps(taps, rows[y]);
        }
        std::int32_t* words = operands.patches + (placeInBlock * inputs + channel) / 2;
        HWY_UNROLL(6)
        for (int x = 0; x < kPatchSide; ++x) {
            hn::Vec<Taps> column[kPatchSide];
            transformTaps({rows[0][x], rows[1][x], rows[2][x], rows[3][x], rows[4][x], rows[5][x]}, column);
            const hn::Repartition<std::int32_t, Taps> asWords;
            HWY_UNROLL(6)
            for (int y = 0; y < kPatchSide; ++y)
                hn::Store(hn::BitCast(asWords, column[y]), asWords, words + (y * kPatchSide + x) * positionPitch);
        }
    }
}

/// At each position, multiplies the first tiles of the block by the weights of one group, and adds up over the inputs.
template <int Tiles>
HWY_NOINLINE void multiplyPatches(const Operands operands, int group) {
    const std::ptrdiff_t pairs = operands.convolution.plain.inputs / 2;
    const WinogradWeights::Line* line = operands.lines + group * pairs * kPositions;
    for (std::ptrdiff_t position = 0; position < kPositions; ++position) {
        const std::int32_t* words = operands.patches + position * kTilesInABlock * pairs;
        hn::Vec<Sums> sums[Tiles][kVectorsInAGroup];
        hn::Vec<Sums> spare[Tiles][kVectorsInAGroup];
        HWY_UNROLL(12)
        for (int tile = 0; tile < Tiles; ++tile) {
            for (int v = 0; v < kVectorsInAGroup; ++v) {
                sums[tile][v] = hn::Zero(Sums());
                spare[tile][v] = hn::Zero(Sums());
            }
        }
        for (std::ptrdiff_t pair = 0; pair < pairs; ++pair, ++line) {
            hn::Vec<Pairs> weights[kVectorsInAGroup];
            for (std::size_t v = 0; v < kVectorsInAGroup; ++v)
                weights[v] = hn::Load(Pairs(), &line->weights[2 * v * kSumLanes]);
            HWY_UNROLL(12)
            for (int tile = 0; tile < Tiles; ++tile) {
                const auto taps = hn::BitCast(Pairs(), hn::Set(Sums(), words[tile * pairs + pair]));
                for (int v = 0; v < kVectorsInAGroup; ++v)
                    sums[tile][v] =
                        hn::ReorderWidenMulAccumulate(Sums(), taps, weights[v], sums[tile][v], spare[tile][v]);
            }
        }
        std::int32_t* products = operands.products + position * kTilesInABlock * kGroup;
        HWY_UNROLL(12)
        for (int tile = 0; tile < Tiles; ++tile) {
            for (int v = 0; v < kVectorsInAGroup; ++v, products += kSumLanes)
                hn::Store(hn::RearrangeToOddPlusEven(sums[tile][v], spare[tile][v]), Sums(), products);
        }
    }
}

HWY_INLINE hn::Vec<Sums> withoutGain(hn::Vec<Sums> sum) {
    constexpr std::uint32_t kInverseOfNine = 0x38E38E39;
    static_assert(9 * kInverseOfNine == 1 && WinogradWeights::kGain == 9 << 6);
    return hn::ShiftRight<6>(sum * hn::Set(Sums(), static_cast<std::int32_t>(kInverseOfNine)));
}

/// Turns a tile's products into sums. Then it adds the biases, shifts, and stores the results as bytes.
HWY_NOINLINE void storeTile(const Operands operands, const Tile tile, int placeInBlock, int group) {
    constexpr std::ptrdiff_t kPositionPitch = std::ptrdiff_t{kTilesInABlock} * kGroup;
    const std::ptrdiff_t outputs = operands.convolution.plain.outputs;
    const hn::Rebind<std::uint8_t, Sums> bytes;
    const auto highest = hn::Set(Sums(), kLargestByte);
    for (int lane = 0; lane < kGroup; lane += kSumLanes) {
        const int channel = group * kGroup + lane;
        const std::int32_t* product = &operands.products[placeInBlock * kGroup + lane];
        hn::Vec<Sums> rows[kPatchSide][kTileSide];
        HWY_UNROLL(6)
        for (auto& row : rows) {
            hn::Vec<Sums> products[kPatchSide];
            HWY_UNROLL(6)
            for (int x = 0; x < kPatchSide; ++x, product += kPositionPitch) products[x] = hn::Load(Sums(), product);
            transformProducts(products, row);
        }
        const auto biases = hn::LoadU(Sums(), &operands.convolution.biases[channel]);
        const auto bits = hn::LoadU(Sums(), &operands.convolution.weightBits[channel]);
        for (int x = 0; x < tile.width; ++x) {
            hn::Vec<Sums> column[kTileSide];
            transformProducts({rows[0][x], rows[1][x], rows[2][x], rows[3][x], rows[4][x], rows[5][x]}, column);
            std::uint8_t* results = tile.results + x * outputs + channel;
            HWY_UNROLL(4)
            for (int y = 0; y < kTileSide; ++y) {
                const auto value = hn::Min((withoutGain(column[y]) + biases) >> bits, highest);
                if (y < tile.height) hn::StoreU(hn::DemoteTo(bytes, value), bytes, results + y * operands.outputPitch);
            }
        }
    }
}

// NOLINTEND(modernize-avoid-c-arrays)

void convolveBlock(const Operands& operands, std::span<const Tile> tiles) {
    constexpr int kThird = kTilesInABlock / 3;
    const int count = countOf(tiles);
    for (int place = 0; place < count; ++place) transformPatch(operands, tiles[place], place);
    for (int group = 0; group < operands.convolution.plain.outputs / kGroup; ++group) {
        if (count <= kThird) {
            multiplyPatches<kThird>(operands, group);
        } else if (count <= 2 * kThird) {
            multiplyPatches<2 * kThird>(operands, group);
        } else {
            multiplyPatches<kTilesInABlock>(operands, group);
        }
        for (int place = 0; place < count; ++place) storeTile(operands, tiles[place], place, group);
    }
}

/// Tiles waste work at the edges, and too few of them do not repay reading four times as many weights.
bool isQuicker(Shape shape) {
    constexpr int kPixelsForTheCostOfATile = 9;
    const int tiles =
        shape.count * divideRoundingUp(shape.height, kTileSide) * divideRoundingUp(shape.width, kTileSide);
    return std::max(tiles, kTilesInABlock) * kPixelsForTheCostOfATile <= shape.pixels();
}

/// So many words of the scratch memory, which start on a cache line.
std::int32_t* alignedWords(std::vector<std::int32_t>& scratch, std::size_t count) {
    constexpr std::size_t kAlignment = alignof(WinogradWeights::Line);
    scratch.resize(std::max(scratch.size(), count + kAlignment));
    void* start = scratch.data();
    std::size_t space = std::span(scratch).size_bytes();
    return static_cast<std::int32_t*>(std::align(kAlignment, count * sizeof(std::int32_t), start, space));
}

bool convolveTiles(const PackedConvolution& convolution, StridedPixels<const void> input, StridedPixels<void> output,
                   Shape shape, std::vector<std::int32_t>& scratch) {
    if (!convolution.winograd || !isQuicker(shape)) return false;
    const int inputs = convolution.plain.inputs;
    constexpr std::size_t kProductWords = std::size_t{kPositions} * kTilesInABlock * kGroup;
    const std::size_t patchWords = std::size_t{kPositions} * kTilesInABlock * inputs / 2;
    std::int32_t* words = alignedWords(scratch, kProductWords + patchWords);
    const Operands operands{.convolution = convolution,
                            .lines = convolution.winograd->lines.data(),
                            .inputPitch = input.rowPitch,
                            .outputPitch = output.rowPitch,
                            .patches = words + kProductWords,
                            .products = words};
    std::array<Tile, kTilesInABlock> block{};
    std::size_t count = 0;
    for (int picture = 0; picture < shape.count; ++picture) {
        for (int y = 0; y < shape.height; y += kTileSide) {
            for (int x = 0; x < shape.width; x += kTileSide) {
                const int firstTap = picture * input.picturePitch + y * input.rowPitch + x * inputs;
                const int firstResult = picture * output.picturePitch + y * output.rowPitch + x * shape.channels;
                block[count++] = {.patch = static_cast<const std::uint8_t*>(input.first) + firstTap,
                                  .results = static_cast<std::uint8_t*>(output.first) + firstResult,
                                  .width = std::min(kTileSide, shape.width - x),
                                  .height = std::min(kTileSide, shape.height - y)};
                if (count < block.size()) continue;
                convolveBlock(operands, block);
                count = 0;
            }
        }
    }
    if (count > 0) convolveBlock(operands, std::span(block).first(count));
    return true;
}

#endif

}  // namespace
}  // namespace rankface::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::nn::simd {

HWY_EXPORT(convolveTiles);

bool convolveByWinograd(const PackedConvolution& convolution, StridedPixels<const void> input,
                        StridedPixels<void> output, Shape shape, std::vector<std::int32_t>& scratch) {
    return HWY_DYNAMIC_DISPATCH(convolveTiles)(convolution, input, output, shape, scratch);
}

}  // namespace rankface::nn::simd
#endif
