#include "detector/cpu/kernels.hpp"

// A vector runs until its last window is rejected, so AVX-512 does more stages than AVX2, and measures slower.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (RANKFACE_UNUSED_TARGETS | RANKFACE_AVX512_TARGETS)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "detector/cpu/cascade_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The outcome of one stage for a single window. The first two offsets are those of the blocks A and B.
template <int Blocks, typename Value>
HWY_INLINE int outcomeOfOne(const Value* sums, const std::int32_t* offsets) {
    const Value a = sums[offsets[0]];
    const Value b = sums[offsets[1]];
    int outcome = Blocks - 1 + (b < a) - (a < b);
    HWY_UNROLL(16)
    for (int block = 2; block < Blocks; ++block) outcome += (sums[offsets[block]] < a) - (sums[offsets[block]] < b);
    return outcome;
}

/// Runs one window through the stages from `first` on, in scalar code with a 32-bit score.
template <typename Value>
HWY_NOINLINE void finishAlone(const TileScan& scan, int position, int first, Score score, std::vector<Window>& found) {
    const Cascade& cascade = scan.program.cascade;
    const Value* sums = static_cast<const Value*>(scan.sums) + position;
    const std::int32_t* offsets = scan.offsets + std::ptrdiff_t{first} * kMaxBlocks;
    for (const CascadeStage& stage : std::span(cascade.stages).subspan(static_cast<std::size_t>(first))) {
        const int outcome = stage.feature.grid == 3 ? outcomeOfOne<9>(sums, offsets) : outcomeOfOne<16>(sums, offsets);
        score += stage.predictions[outcome];
        if (score < stage.rejectBelow) return;
        if (score > stage.acceptAbove) break;
        offsets += kMaxBlocks;
    }
    const Rect& windows = scan.tile.windows;
    found.push_back({.level = scan.tile.level,
                     .y = (windows.y + position / scan.pitch) * cascade.stride,
                     .x = (windows.x + position % scan.pitch) * cascade.stride,
                     .score = score});
}

#if HWY_TARGET == HWY_SCALAR

template <typename Value>
void scanValues(const TileScan& scan, std::vector<Window>& found) {
    for (int y = 0; y < scan.tile.windows.height; ++y) {
        for (int x = 0; x < scan.tile.windows.width; ++x)
            finishAlone<Value>(scan, y * scan.pitch + x, 0, scan.tile.startScore, found);
    }
}

#else

using Bytes = hn::ScalableTag<std::int8_t>;
using Words = hn::ScalableTag<std::int16_t>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(Bytes()));

/// Adds 1 where `low` < `high`.
template <typename Vector>
HWY_INLINE Vector countBelow(Vector count, Vector low, Vector high) {
    return count - hn::VecFromMask(hn::DFromV<Vector>(), low < high);
}

/// Each window's outcome, minus 1. A byte shuffle gives 0 for the index −1, and the gains are stored relative to that
/// of outcome 0. So a shuffle's table of 16 entries serves all 17 outcomes of a 3×3 grid.
template <int Blocks, typename Value>
HWY_INLINE auto shuffleIndices(const Value* sums, const std::int32_t* offsets) {
    const hn::ScalableTag<Value> d;
    const auto a = hn::LoadU(d, sums + offsets[0]);
    const auto b = hn::LoadU(d, sums + offsets[1]);
    auto rankA = countBelow(hn::Set(d, Blocks - 2), b, a);
    auto rankB = countBelow(hn::Zero(d), a, b);
    HWY_UNROLL(16)
    for (int block = 2; block < Blocks; ++block) {
        const auto value = hn::LoadU(d, sums + offsets[block]);
        rankA = countBelow(rankA, value, a);
        rankB = countBelow(rankB, value, b);
    }
    return rankA - rankB;
}

/// Interleaves the low bytes of two vectors of words.
HWY_INLINE hn::Vec<Bytes> merged(hn::Vec<Words> first, hn::Vec<Words> second) {
    return hn::BitCast(Bytes(), (first & hn::Set(Words(), 0xff)) | hn::ShiftLeft<8>(second));
}

/// Adds one stage's gains to the margins of a vector of windows. Margins have 16 bits, so they take two vectors.
template <int Blocks, typename Value>
HWY_INLINE void runStage(const Value* sums, const std::int32_t* offsets, const LaneStage& stage, hn::Vec<Words>& lower,
                         hn::Vec<Words>& upper) {
    const Bytes d;
    auto indices = hn::Zero(d);
    if constexpr (sizeof(Value) == 1) {
        indices = shuffleIndices<Blocks>(sums, offsets);
    } else {
        indices = merged(shuffleIndices<Blocks>(sums, offsets), shuffleIndices<Blocks>(sums + kLanes / 2, offsets));
    }
    const auto lookUp = [&](const std::uint8_t* table) HWY_ATTR {
        const auto* entries = reinterpret_cast<const std::int8_t*>(table);
        if constexpr (Blocks == 9) return hn::TableLookupBytesOr0(hn::LoadDup128(d, entries), indices);
        const auto inSecondHalf = indices > hn::Set(d, 15);
        return hn::TableLookupBytesOr0(hn::LoadDup128(d, entries), indices | hn::VecFromMask(d, inSecondHalf)) |
               hn::TableLookupBytesOr0(hn::LoadDup128(d, entries + 16), indices - hn::Set(d, 16));
    };
    const auto low = lookUp(stage.gainLow.data());
    const auto high = lookUp(stage.gainHigh.data());
    const auto advance = [&](hn::Vec<Words> margins, hn::Vec<Bytes> gains) HWY_ATTR {
        // A negative margin means that the window is rejected. Or-ing in its sign keeps it so, whatever is added.
        return (margins + hn::Set(Words(), stage.firstGain) + hn::BitCast(Words(), gains)) |
               hn::BroadcastSignBit(margins);
    };
    lower = advance(lower, hn::InterleaveLower(d, low, high));
    upper = advance(upper, hn::InterleaveUpper(d, low, high));
}

/// Interleaving leaves the margins of `runStage` in another order than that of the windows. This takes a byte for each
/// window, and puts it into both bytes of that window's margin.
template <typename Value>
HWY_INLINE void inMarginOrder(const std::int8_t* bytes, hn::Vec<Words>& lower, hn::Vec<Words>& upper) {
    auto lanes = hn::LoadU(Bytes(), bytes);
    if constexpr (sizeof(Value) == 2) {
        const hn::Half<Bytes> half;
        lanes = merged(hn::PromoteTo(Words(), hn::LoadU(half, bytes)),
                       hn::PromoteTo(Words(), hn::LoadU(half, bytes + kLanes / 2)));
    }
    lower = hn::BitCast(Words(), hn::InterleaveLower(Bytes(), lanes, lanes));
    upper = hn::BitCast(Words(), hn::InterleaveUpper(Bytes(), lanes, lanes));
}

template <typename Value>
void scanValues(const TileScan& scan, std::vector<Window>& found) {
    const Words d;
    auto lower = hn::Zero(d);
    auto upper = hn::Zero(d);
    const auto store = [&](std::array<std::int16_t, kLanes>& lanes) HWY_ATTR {
        hn::StoreU(lower, d, lanes.data());
        hn::StoreU(upper, d, lanes.data() + kLanes / 2);
    };
    std::array<std::int8_t, kLanes> counting{};
    hn::StoreU(hn::Iota(Bytes(), 0), Bytes(), counting.data());
    std::array<std::int16_t, kLanes> windowOfLane{};
    inMarginOrder<Value>(counting.data(), lower, upper);
    store(windowOfLane);

    const std::span<const LaneStage> stages = scan.program.stages;
    const auto start = hn::Set(d, static_cast<std::int16_t>(scan.tile.startScore));
    const int end = (scan.tile.windows.height - 1) * scan.pitch + scan.tile.windows.width;
    std::array<std::int16_t, kLanes> margins{};
    for (int position = 0; position < end; position += kLanes) {
        inMarginOrder<Value>(scan.outside + position % scan.pitch, lower, upper);
        lower |= start;
        upper |= start;
        const Value* sums = static_cast<const Value*>(scan.sums) + position;
        auto best = hn::Max(lower, upper);
        std::size_t next = 0;
        bool alive = true;
        for (; alive && next < stages.size(); ++next) {
            const bool couldOverflow = !hn::AllFalse(d, best > hn::Set(d, stages[next].headroom));
            if (couldOverflow) break;
            if (HWY_LIKELY(stages[next].blockCount == 9)) {
                runStage<9>(sums, scan.offsets + next * kMaxBlocks, stages[next], lower, upper);
            } else {
                runStage<16>(sums, scan.offsets + next * kMaxBlocks, stages[next], lower, upper);
            }
            best = hn::Max(lower, upper);
            alive = !hn::AllTrue(d, best < hn::Zero(d));
        }
        if (!alive) continue;
        store(margins);
        for (int lane = 0; lane < kLanes; ++lane) {
            if (margins[lane] < 0) continue;
            const int window = position + (windowOfLane[lane] & 0xff);
            if (window >= end) continue;
            const Score score = scan.program.floors[next] + margins[lane];
            finishAlone<Value>(scan, window, static_cast<int>(next), score, found);
        }
    }
}

#endif

void scanAnyTile(const TileScan& scan, std::vector<Window>& found) {
    if (scan.program.cascade.precision == 8) {
        scanValues<std::int8_t>(scan, found);
    } else {
        scanValues<std::int16_t>(scan, found);
    }
}

}  // namespace rankface::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface::simd {

HWY_EXPORT(scanAnyTile);

void scanTile(const TileScan& scan, std::vector<Window>& found) {
    HWY_DYNAMIC_DISPATCH(scanAnyTile)(scan, found);
}

}  // namespace rankface::simd
#endif
