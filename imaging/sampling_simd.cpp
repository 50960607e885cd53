// Vector versions of the definitions in sampling.hpp.

#include <array>
#include <cstring>
#include <limits>

#include "imaging/sampling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "imaging/sampling_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rankface::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void samplePlainly(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target) {
    for (int y = 0; y < target.height; ++y) {
        for (int x = 0; x < target.width; ++x) target.at(x, y) = samplePixel(source, sampling, x, y);
    }
}

#if HWY_TARGET == HWY_SCALAR

void resampleBand(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target) {
    samplePlainly(source, sampling, target);
}

int halveRow(const std::uint8_t* /*top*/, const std::uint8_t* /*bottom*/, int /*pairs*/, std::uint8_t* /*target*/) {
    return 0;
}

#else

using Bytes = hn::ScalableTag<std::uint8_t>;
using Words = hn::ScalableTag<std::uint16_t>;
using HalfBytes = hn::Half<Bytes>;
constexpr int kBytes = static_cast<int>(hn::MaxLanes(Bytes()));
constexpr int kWords = kBytes / 2;
constexpr int kBand = kResampleBand;

template <typename Vector>
HWY_INLINE Vector blendLanes(Vector first, Vector second, Vector weight) {
    const hn::DFromV<Vector> d;
    // The difference may wrap around, but the total is back in range.
    return hn::ShiftRight<8>(hn::ShiftLeft<8>(first) + (second - first) * weight + hn::Set(d, 128));
}

/// Stores the first `count` lanes, or all if there are fewer.
template <typename Vector>
HWY_INLINE void storeSome(Vector bytes, int count, std::uint8_t* target) {
    const hn::DFromV<Vector> d;
    if (count >= static_cast<int>(hn::Lanes(d))) return hn::StoreU(bytes, d, target);
#if HWY_TARGET <= HWY_AVX3 && HWY_ARCH_X86
    hn::BlendedStore(bytes, hn::FirstN(d, static_cast<std::size_t>(count)), d, target);
#else
    std::array<std::uint8_t, kBytes> lanes{};
    hn::StoreU(bytes, d, lanes.data());
    std::memcpy(target, lanes.data(), static_cast<std::size_t>(count));
#endif
}

HWY_INLINE auto narrowed(hn::Vec<Words> words) {
    return hn::DemoteTo(HalfBytes(), hn::BitCast(hn::RebindToSigned<Words>(), words));
}

/// Each 16-byte block of the result comes from its own place, since byte shuffles cannot cross blocks.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> loadBlocks(Tag d, const std::uint8_t* row, const int* starts) {
    if constexpr (hn::MaxLanes(Tag()) == 16) {
        return hn::LoadU(d, row + *starts);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(d, loadBlocks(half, row, starts + hn::MaxLanes(half) / 16), loadBlocks(half, row, starts));
    }
}

/// Interpolates between two rows. It may write up to a vector past `count`, but never reads at or past `end`.
HWY_INLINE void blendRows(const std::uint8_t* top, const std::uint8_t* bottom, const std::uint8_t* end, int weight,
                          int count, std::uint8_t* target) {
    const Words d;
    const auto weights = hn::Set(d, static_cast<std::uint16_t>(weight));
    const auto low = hn::Set(d, 0xff);
    const std::ptrdiff_t readable = end - std::max(top, bottom);
    int x = 0;
    for (; x < count && x + kBytes <= readable; x += kBytes) {
        const auto upper = hn::BitCast(d, hn::LoadU(Bytes(), top + x));
        const auto lower = hn::BitCast(d, hn::LoadU(Bytes(), bottom + x));
        const auto even = blendLanes(upper & low, lower & low, weights);
        const auto odd = blendLanes(hn::ShiftRight<8>(upper), hn::ShiftRight<8>(lower), weights);
        hn::StoreU(hn::BitCast(Bytes(), even | hn::ShiftLeft<8>(odd)), Bytes(), target + x);
    }
    for (; x < count; ++x) target[x] = static_cast<std::uint8_t>(blend(top[x], bottom[x], weight));
}

/// For a sampling without rotation and with a step below 2. Eight neighbouring pixels then come from 16 source bytes,
/// so one byte shuffle fetches them.
void resizeBand(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target) {
    const auto columnAt = [&](int x, int offset) {
        return std::clamp(wholePixel(sampling.sourceX(x, 0)) + offset, 0, source.width - 1);
    };
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): clearing these would cost more than a small patch
    HWY_ALIGN std::array<std::uint16_t, kBand> leftPicks;
    HWY_ALIGN std::array<std::uint16_t, kBand> rightPicks;
    HWY_ALIGN std::array<std::uint16_t, kBand> weights;
    std::array<int, kBand / 8> starts;
    constexpr int kRowsAtOnce = 8;  // A row is read only some rows after it was written, so that no load stalls.
    HWY_ALIGN std::array<std::array<std::uint8_t, 2 * kBand + 2 * kBytes>, kRowsAtOnce> rows;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)

    const int first = columnAt(0, 0);
    const int span = columnAt(target.width - 1, 1) - first + 1;
    for (int block = 0; block < (target.width + kWords - 1) / kWords * (kWords / 8); ++block) {
        const int start = columnAt(8 * block, 0);
        starts[block] = start - first;
        for (int x = 8 * block; x < 8 * block + 8; ++x) {
            constexpr int kZeroHighByte = 0x8000;
            leftPicks[x] = static_cast<std::uint16_t>(kZeroHighByte | (columnAt(x, 0) - start));
            rightPicks[x] = static_cast<std::uint16_t>(kZeroHighByte | (columnAt(x, 1) - start));
            weights[x] = static_cast<std::uint16_t>(nextWeight(sampling.sourceX(x, 0)));
        }
    }

    const Words d;
    const std::uint8_t* end = std::max(source.row(0), source.row(source.height - 1)) + source.width;
    for (int firstRow = 0; firstRow < target.height; firstRow += kRowsAtOnce) {
        const int rowCount = std::min(kRowsAtOnce, target.height - firstRow);
        for (int row = 0; row < rowCount; ++row) {
            const std::int64_t position = sampling.sourceY(0, firstRow + row);
            const int top = wholePixel(position);
            blendRows(&source.clampedAt(first, top), &source.clampedAt(first, top + 1), end, nextWeight(position), span,
                      rows[row].data());
        }
        for (int x = 0; x < target.width; x += kWords) {
            const auto leftPick = hn::Load(d, &leftPicks[x]);
            const auto rightPick = hn::Load(d, &rightPicks[x]);
            const auto weight = hn::Load(d, &weights[x]);
            for (int row = 0; row < rowCount; ++row) {
                const auto bytes = loadBlocks(Bytes(), rows[row].data(), &starts[x / 8]);
                const auto blended = blendLanes(hn::TableLookupBytesOr0(bytes, leftPick),
                                                hn::TableLookupBytesOr0(bytes, rightPick), weight);
                storeSome(narrowed(blended), target.width - x, &target.at(x, firstRow + row));
            }
        }
    }
}

/// Any mapping, by gathering four bytes around each position from two rows.
void turnBand(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target) {
    const hn::ScalableTag<std::int32_t> d;
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    const auto all = [&](std::int64_t value) HWY_ATTR { return hn::Set(d, static_cast<std::int32_t>(value)); };
    const auto zero = hn::Zero(d);
    const auto low = all(0xff);
    const auto laneNumbers = hn::Iota(d, 0);  // Highway builds it in memory, which would stall the loop.
    const auto* words = reinterpret_cast<const std::int32_t*>(source.pixels);
    for (int y = 0; y < target.height; ++y) {
        const Sampling row = sampling.from(0, y);
        for (int x = 0; x < target.width; x += static_cast<int>(hn::Lanes(d))) {
            const auto columns = laneNumbers + all(x);
            const auto alongX = all(row.originX & (kOnePixel - 1)) + columns * all(row.cosine);
            const auto alongY = all(row.originY & (kOnePixel - 1)) + columns * all(row.sine);
            const auto left = all(wholePixel(row.originX)) + hn::ShiftRight<kPositionBits>(alongX);
            const auto top = all(wholePixel(row.originY)) + hn::ShiftRight<kPositionBits>(alongY);
            const auto beyond = hn::Max(hn::Neg(hn::Min(left, top)),
                                        hn::Max(left - all(source.width), top - all(source.height))) > all(row.reach);
            auto result = all(kBeyondReach);
            if (!hn::AllTrue(d, beyond)) {
                const auto start = hn::Clamp(left, zero, all(source.width - 4));
                const auto wordAt = [&](auto at) HWY_ATTR {
                    return hn::GatherOffset(d, words,
                                            hn::Clamp(at, zero, all(source.height - 1)) * all(source.pitch) + start);
                };
                const auto upper = wordAt(top);
                const auto lower = wordAt(top + all(1));
                const auto column = [&](auto at) HWY_ATTR {
                    const auto bits = hn::ShiftLeft<3>(hn::Clamp(at, zero, all(source.width - 1)) - start);
                    return blendLanes((upper >> bits) & low, (lower >> bits) & low, hn::ShiftRight<8>(alongY) & low);
                };
                result = hn::IfThenElse(
                    beyond, result, blendLanes(column(left), column(left + all(1)), hn::ShiftRight<8>(alongX) & low));
            }
            storeSome(hn::DemoteTo(bytes, result), target.width - x, &target.at(x, y));
        }
    }
}

void resampleBand(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target) {
    const bool plainResize = sampling.sine == 0 && sampling.cosine > 0 && sampling.cosine < 2 * kOnePixel &&
                             sampling.reach == Sampling().reach;
    const bool fitsLanes = std::abs(source.pitch) * source.height < std::numeric_limits<std::int32_t>::max() &&
                           std::max(std::abs(sampling.cosine), std::abs(sampling.sine)) < 32 * kOnePixel;
    if (plainResize) return resizeBand(source, sampling, target);
    if (fitsLanes && source.width >= 4) return turnBand(source, sampling, target);
    samplePlainly(source, sampling, target);
}

/// Returns how many pixels it made.
int halveRow(const std::uint8_t* top, const std::uint8_t* bottom, int pairs, std::uint8_t* target) {
    if (pairs < kWords) return 0;
    const Words d;
    const auto low = hn::Set(d, 0xff);
    for (int next = 0; next < pairs; next += kWords) {
        const std::ptrdiff_t x = std::min(next, pairs - kWords);  // The last vector overlaps the one before it.
        const auto upper = hn::BitCast(d, hn::LoadU(Bytes(), top + 2 * x));
        const auto lower = hn::BitCast(d, hn::LoadU(Bytes(), bottom + 2 * x));
        const auto sum = (upper & low) + (lower & low) + hn::ShiftRight<8>(upper) + hn::ShiftRight<8>(lower);
        hn::StoreU(narrowed(hn::ShiftRight<2>(sum + hn::Set(d, 2))), HalfBytes(), target + x);
    }
    return pairs;
}

#endif

}  // namespace rankface::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rankface {

HWY_EXPORT(resampleBand);
HWY_EXPORT(halveRow);

namespace {

/// Whether a sampling takes whole pixels as they are, and starts within a row. A level of a pyramid that is one of the
/// octaves does that.
bool isPlainCopy(GreyView source, const Sampling& sampling) {
    const int left = wholePixel(sampling.originX);
    const Sampling shift = Sampling().from(left, wholePixel(sampling.originY));
    return sampling == shift && left >= 0 && left < source.width;
}

void copyWithEdgesRepeated(GreyView source, int left, int top, ImageView<std::uint8_t> target) {
    const int inside = std::min(target.width, source.width - left);
    for (int y = 0; y < target.height; ++y) {
        std::copy_n(&source.clampedAt(left, top + y), inside, target.row(y));
        std::fill(target.row(y) + inside, target.row(y) + target.width, source.clampedAt(source.width - 1, top + y));
    }
}

}  // namespace

void resample(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target) {
    if (isPlainCopy(source, sampling))
        return copyWithEdgesRepeated(source, wholePixel(sampling.originX), wholePixel(sampling.originY), target);
    for (int left = 0; left < target.width; left += kResampleBand) {
        const Rect band{left, 0, std::min(kResampleBand, target.width - left), target.height};
        HWY_DYNAMIC_DISPATCH(resampleBand)(source, sampling.from(left, 0), target.crop(band));
    }
}

void halve(GreyView source, GreyImage& target) {
    target.resize(halved(source.size()));
    for (int y = 0; y < target.height(); ++y) {
        std::uint8_t* row = target.view().row(y);
        int x =
            HWY_DYNAMIC_DISPATCH(halveRow)(source.row(2 * y), &source.clampedAt(0, 2 * y + 1), source.width / 2, row);
        for (; x < target.width(); ++x) row[x] = halvedPixel(source, x, y);
    }
}

}  // namespace rankface
#endif
