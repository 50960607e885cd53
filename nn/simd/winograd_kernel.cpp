#include "nn/simd/winograd_kernel.hpp"

#include <algorithm>
#include <memory>

#include "base/arithmetic.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/simd/winograd_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/simd/kernel_parts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rankface::nn::simd::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

bool convolveTiles(const PackedConvolution& /*convolution*/, StridedPixels<const void> /*input*/,
                   StridedPixels<void> /*output*/, Shape /*shape*/, std::vector<std::int32_t>& /*scratch*/) {
    return false;
}

#else

constexpr int kTileSide = WinogradWeights::kTileSide;
constexpr int kPatchSide = WinogradWeights::kPatchSide;
constexpr int kPositions = WinogradWeights::kPositions;

constexpr int kVectorsInAGroup = kGroup / kSumLanes;
/// A block is some tiles by some groups of outputs. Its sums for one position stay in registers, of which AVX-512 has
/// enough for several groups. Those share each load of the taps, as the tiles share each load of the weights.
constexpr int kMostGroupsInABlock = kVectorsInAGroup == 1 ? 3 : 1;
constexpr int kTilesInABlock = kVectorsInAGroup == 4 ? 3 : 6;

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
    /// Their products with the weights, by group of the block, tile, position and output.
    std::int32_t* products;
};

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vectors' alignment

/// Multiplies a row or a column of a patch by the matrix Bᵀ. Doing both to bytes stays within 16 bits.
template <typename Vector>
HWY_INLINE void transformTaps(const Vector (&taps)[kPatchSide], Vector (&result)[kPatchSide]) {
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

/// Transforms as many channels of a patch as `Taps` has lanes. A patch that would reach past the input repeats its last
/// row and column. No result that is stored depends on those.
template <typename Taps>
HWY_NOINLINE void transformChannels(const Operands operands, const Tile tile, int placeInBlock, int channel) {
    const std::ptrdiff_t inputs = operands.convolution.plain.inputs;
    const std::ptrdiff_t positionPitch = kTilesInABlock * inputs / 2;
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
            hn::StoreU(hn::BitCast(asWords, column[y]), asWords, words + (y * kPatchSide + x) * positionPitch);
    }
}

void transformPatch(const Operands& operands, const Tile& tile, int placeInBlock) {
    constexpr int kTapLanes = 2 * kSumLanes;
    const int inputs = operands.convolution.plain.inputs;
    int channel = 0;
    for (; channel + kTapLanes <= inputs; channel += kTapLanes)
        transformChannels<Words>(operands, tile, placeInBlock, channel);
    if constexpr (kTapLanes > kGroup) {
        if (channel < inputs) transformChannels<hn::Half<Words>>(operands, tile, placeInBlock, channel);
    }
}

/// The products of one tile and one group of a block, by position and output.
HWY_INLINE std::int32_t* productsOf(const Operands& operands, int groupInBlock, int placeInBlock) {
    constexpr std::ptrdiff_t kWordsOfATile = std::ptrdiff_t{kPositions} * kGroup;
    return operands.products + (groupInBlock * kTilesInABlock + placeInBlock) * kWordsOfATile;
}

/// At each position, multiplies the first tiles of the block by the weights, and adds up over the inputs.
template <int Tiles, int Groups>
HWY_NOINLINE void multiplyPatches(const Operands operands, int firstGroup) {
    constexpr int kVectors = Groups * kVectorsInAGroup;
    const std::ptrdiff_t pairs = operands.convolution.plain.inputs / 2;
    const std::ptrdiff_t linesInAGroup = pairs * kPositions;
    const WinogradWeights::Line* line = operands.lines + firstGroup * linesInAGroup;
    for (std::ptrdiff_t position = 0; position < kPositions; ++position) {
        const std::int32_t* words = operands.patches + position * kTilesInABlock * pairs;
        hn::Vec<Sums> sums[Tiles][kVectors];
        hn::Vec<Sums> spare[Tiles][kVectors];
        HWY_UNROLL(6)
        for (int tile = 0; tile < Tiles; ++tile) {
            for (int v = 0; v < kVectors; ++v) {
                sums[tile][v] = hn::Zero(Sums());
                spare[tile][v] = hn::Zero(Sums());
            }
        }
        for (std::ptrdiff_t pair = 0; pair < pairs; ++pair, ++line) {
            hn::Vec<Words> weights[kVectors];
            for (std::ptrdiff_t v = 0; v < kVectors; ++v) {
                const std::ptrdiff_t lane = v * kSumLanes;
                weights[v] = hn::Load(Words(), &line[lane / kGroup * linesInAGroup].weights[2 * (lane % kGroup)]);
            }
            HWY_UNROLL(6)
            for (int tile = 0; tile < Tiles; ++tile) {
                const auto taps = hn::BitCast(Words(), hn::Set(Sums(), words[tile * pairs + pair]));
                HWY_UNROLL(4)
                for (int v = 0; v < kVectors; ++v)
                    sums[tile][v] = addPairProducts(taps, weights[v], sums[tile][v], spare[tile][v]);
            }
        }
        HWY_UNROLL(6)
        for (int tile = 0; tile < Tiles; ++tile) {
            HWY_UNROLL(4)
            for (int v = 0; v < kVectors; ++v) {
                const int lane = v * kSumLanes;
                std::int32_t* products = productsOf(operands, lane / kGroup, tile) + position * kGroup + lane % kGroup;
                hn::Store(hn::RearrangeToOddPlusEven(sums[tile][v], spare[tile][v]), Sums(), products);
            }
        }
    }
}

HWY_INLINE hn::Vec<Sums> withoutGain(hn::Vec<Sums> sum) {
    constexpr std::uint32_t kInverseOfNine = 0x38E38E39;
    static_assert(9 * kInverseOfNine == 1 && WinogradWeights::kGain == 9 << 6);
    return hn::ShiftRight<6>(sum * hn::Set(Sums(), static_cast<std::int32_t>(kInverseOfNine)));
}

/// Turns a tile's products into sums. Then it adds the biases, shifts, and stores the results as bytes.
HWY_NOINLINE void storeTile(const Operands operands, const Tile tile, const std::int32_t* itsProducts, int group) {
    const std::ptrdiff_t outputs = operands.convolution.plain.outputs;
    for (int lane = 0; lane < kGroup; lane += kSumLanes) {
        const int channel = group * kGroup + lane;
        const std::int32_t* product = itsProducts + lane;
        hn::Vec<Sums> rows[kPatchSide][kTileSide];
        HWY_UNROLL(6)
        for (auto& row : rows) {
            hn::Vec<Sums> products[kPatchSide];
            HWY_UNROLL(6)
            for (int x = 0; x < kPatchSide; ++x, product += kGroup) products[x] = hn::Load(Sums(), product);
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
                const auto value = (withoutGain(column[y]) + biases) >> bits;
                if (y < tile.height) storeBytes(value, results + y * operands.outputPitch);
            }
        }
    }
}

// NOLINTEND(modernize-avoid-c-arrays)

/// Computes the groups from `firstGroup` on, so many at a time, and any that are left over in smaller blocks.
template <int Groups>
void convolveGroups(const Operands& operands, std::span<const Tile> tiles, int firstGroup) {
    constexpr int kThird = kTilesInABlock / 3;
    const int count = countOf(tiles);
    for (; firstGroup + Groups <= operands.convolution.plain.outputs / kGroup; firstGroup += Groups) {
        if (count <= kThird) {
            multiplyPatches<kThird, Groups>(operands, firstGroup);
        } else if (count <= 2 * kThird) {
            multiplyPatches<2 * kThird, Groups>(operands, firstGroup);
        } else {
            multiplyPatches<kTilesInABlock, Groups>(operands, firstGroup);
        }
        for (int group = 0; group < Groups; ++group) {
            for (int place = 0; place < count; ++place)
                storeTile(operands, tiles[place], productsOf(operands, group, place), firstGroup + group);
        }
    }
    if constexpr (Groups > 1) convolveGroups<Groups - 1>(operands, tiles, firstGroup);
}

void convolveBlock(const Operands& operands, std::span<const Tile> tiles) {
    for (int place = 0; place < countOf(tiles); ++place) transformPatch(operands, tiles[place], place);
    // Two and two is better than three and one, since a single group has too few sums to hide their latency.
    if (operands.convolution.plain.outputs / kGroup % 3 == 1) {
        convolveGroups<std::min(kMostGroupsInABlock, 2)>(operands, tiles, 0);
    } else {
        convolveGroups<kMostGroupsInABlock>(operands, tiles, 0);
    }
}

/// Tiles waste work at the edges, and too few of them do not repay reading four times as many weights.
bool isQuicker(Shape shape) {
    // With AVX-512, the direct way usually has dot products.
    constexpr int kPixelsForTheCostOfATile = kVectorsInAGroup == 1 ? 10 : 9;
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
    constexpr std::size_t kProductWords = std::size_t{kPositions} * kTilesInABlock * kGroup * kMostGroupsInABlock;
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
