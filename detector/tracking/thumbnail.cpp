#include "detector/tracking/thumbnail.hpp"

#include <numeric>

#include "base/vectorised.hpp"
#include "detector/tracking/patch.hpp"

namespace rankface::tracking {
namespace {

/// Black is 16 in video, and an encoder leaves some noise in it.
constexpr int kBrightestBar = 22;
/// A match with this correlation is so good that no farther offset is tried.
constexpr double kConvincingDetail = 0.6;

/// The fine detail of an area of a thumbnail: each sample less the mean of those around it. That leaves out the broad
/// shading, which unrelated scenes often share.
class Detail {
public:
    Detail(const Thumbnail& thumbnail, const Rect& area) {
        subtractLocalMeans(thumbnail, area, &values_[kMargin]);
        energy_ = 1.0 + sumOfProducts(&values_[kMargin], &values_[kMargin]);
    }

    /// The correlation with a later one whose content has moved by this offset. What has left the area counts against
    /// it, which favours small offsets.
    [[nodiscard]] double correlation(const Detail& later, Thumbnail::Offset offset) const {
        const int products = sumOfProducts(&values_[kMargin], &later.values_[kMargin + offset.y * kPitch + offset.x]);
        return products / std::sqrt(energy_ * later.energy_);
    }

private:
    // With zeros all around the rows, a correlation at any offset is one long dot product.
    static constexpr int kPitch = 64;
    static constexpr int kLength = kPitch * Thumbnail::kSide;
    static constexpr int kMargin = kPitch * (kPitch - Thumbnail::kSide + 1);

    RANKFACE_VECTORISED static void subtractLocalMeans(const Thumbnail& thumbnail, const Rect& area,
                                                       std::int16_t* target) {
        constexpr int kRadius = 2;
        constexpr int kTaps = 2 * kRadius + 1;
        constexpr int kDivisor = 8;  // The sums of all products then fit 32 bits.
        // The area, with its edge repeated all around it.
        std::array<std::int16_t, kLength + kTaps * kPitch> padded{};
        for (int y = 0; y < area.height + 2 * kRadius; ++y) {
            const int source = area.y + std::clamp(y - kRadius, 0, area.height - 1);
            std::int16_t* const row = &padded[y * kPitch];
            for (int x = 0; x < area.width; ++x)
                row[kRadius + x] = static_cast<std::int16_t>(thumbnail.at(area.x + x, source));
            std::fill_n(row, kRadius, row[kRadius]);
            std::fill_n(row + kRadius + area.width, kRadius, row[kRadius + area.width - 1]);
        }
        std::array<std::int16_t, kLength + kPitch> columnSums{};
        for (int tap = 0; tap < kTaps; ++tap) {
            for (int index = 0; index < kLength; ++index)
                columnSums[index] = static_cast<std::int16_t>(columnSums[index] + padded[index + tap * kPitch]);
        }
        std::array<std::int16_t, kLength> detail{};
        for (int index = 0; index < kLength; ++index) {
            const std::int16_t* const columns = &columnSums[index];
            const int sum = columns[0] + columns[1] + columns[2] + columns[3] + columns[4];
            const int middle = padded[index + kRadius * kPitch + kRadius];
            detail[index] = static_cast<std::int16_t>((kTaps * kTaps * middle - sum) / kDivisor);
        }
        for (int y = 0; y < area.height; ++y) std::copy_n(&detail[y * kPitch], area.width, target + y * kPitch);
    }

    RANKFACE_VECTORISED static int sumOfProducts(const std::int16_t* first, const std::int16_t* second) {
        int sum = 0;
        for (int index = 0; index < kLength; ++index) sum += first[index] * second[index];
        return sum;
    }

    std::array<std::int16_t, kLength + 2 * kMargin> values_{};
    double energy_ = 1;
};

/// For each grey level, how many samples of the area are at most so bright.
std::array<int, 256> cumulativeHistogram(const Thumbnail& thumbnail, const Rect& area) {
    std::array<int, 256> counts{};
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) ++counts[thumbnail.at(x, y)];
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return counts;
}

/// The smallest octave that still has two pixels for each sample.
GreyView octaveForThumbnail(VideoFrame& frame) {
    int octave = 0;
    while (std::min(frame.size.width, frame.size.height) >> (octave + 1) >= 2 * Thumbnail::kSide) ++octave;
    return frame.octave(octave);
}

double dotProduct(const Signature& first, const Signature& second) {
    return std::inner_product(first.cells.begin(), first.cells.end(), second.cells.begin(), 0.0);
}

}  // namespace

Thumbnail::Thumbnail(VideoFrame& frame) {
    const GreyView source = octaveForThumbnail(frame);
    // Each sample is the mean of 2×2 pixels that are spread over its cell.
    constexpr int kTaps = 2 * kSide;
    const auto placeOf = [](int tap, int length) { return (2 * tap + 1) * length / (2 * kTaps); };
    std::array<int, kTaps> columns{};
    for (int tap = 0; tap < kTaps; ++tap) columns[tap] = placeOf(tap, source.width);
    for (int y = 0; y < kSide; ++y) {
        const std::uint8_t* const upper = source.row(placeOf(2 * y, source.height));
        const std::uint8_t* const lower = source.row(placeOf(2 * y + 1, source.height));
        for (int x = 0; x < kSide; ++x) {
            const int left = columns[2 * x];
            const int right = columns[2 * x + 1];
            const int sum = upper[left] + upper[right] + lower[left] + lower[right];
            pixels_[y * kSide + x] = static_cast<std::uint8_t>(sum / 4);
        }
    }
}

Rect Thumbnail::insideBars() const {
    std::array<std::uint8_t, kSide> brightestInColumn{};
    std::array<std::uint8_t, kSide> brightestInRow{};
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            brightestInColumn[x] = std::max(brightestInColumn[x], pixels_[y * kSide + x]);
            brightestInRow[y] = std::max(brightestInRow[y], pixels_[y * kSide + x]);
        }
    }
    const auto isPicture = [](int brightest) { return brightest > kBrightestBar; };
    // Bars come in pairs, which tells them from a dark side of the scene. The cell that a bar ends in goes with it.
    const auto widthOfBars = [&](const std::array<std::uint8_t, kSide>& brightest) {
        const auto atStart = std::find_if(brightest.begin(), brightest.end(), isPicture) - brightest.begin();
        const auto atEnd = std::find_if(brightest.rbegin(), brightest.rend(), isPicture) - brightest.rbegin();
        const auto cells = static_cast<int>(std::min(atStart, atEnd));
        return cells > 0 ? std::min(cells + 1, kSide / 2) : 0;
    };
    const int atTheSides = widthOfBars(brightestInColumn);
    const int aboveAndBelow = widthOfBars(brightestInRow);
    return {atTheSides, aboveAndBelow, kSide - 2 * atTheSides, kSide - 2 * aboveAndBelow};
}

Thumbnail Thumbnail::withHistogramOf(const Thumbnail& other, const Rect& area) const {
    const std::array<int, 256> own = cumulativeHistogram(*this, area);
    const std::array<int, 256> wanted = cumulativeHistogram(other, area);
    std::array<std::uint8_t, 256> table{};
    for (std::size_t level = 0; level < table.size(); ++level) {
        const int darker = level > 0 ? own[level - 1] : 0;
        const int middleRank = std::min(std::midpoint(darker, own[level]), own.back() - 1);
        table[level] = static_cast<std::uint8_t>(std::ranges::upper_bound(wanted, middleRank) - wanted.begin());
    }
    Thumbnail matched = *this;
    for (std::uint8_t& pixel : matched.pixels_) pixel = table[pixel];
    return matched;
}

Rect Thumbnail::stillInside(const Rect& area, Offset offset) {
    return {area.x + std::max(0, -offset.x), area.y + std::max(0, -offset.y), area.width - std::abs(offset.x),
            area.height - std::abs(offset.y)};
}

Thumbnail::Match Thumbnail::findIn(const Thumbnail& later, const Rect& area) const {
    const Detail before(*this, area);
    const Detail after(later, area);
    const auto correlationAt = [&](int x, int y) { return before.correlation(after, {x, y}); };
    const auto bestWithin = [&](int reachX, int reachY) {
        Match best{.offset = {}, .correlation = correlationAt(0, 0)};
        for (int y = -reachY; y <= reachY; ++y) {
            for (int x = -reachX; x <= reachX; ++x) {
                const double correlation = correlationAt(x, y);
                if (correlation > best.correlation) best = {.offset = {x, y}, .correlation = correlation};
            }
        }
        return best;
    };
    // A best match at the rim of this small search may only be the slope of a better one.
    constexpr int kNearReach = 2;
    Match best = bestWithin(kNearReach, kNearReach);
    if (std::max(std::abs(best.offset.x), std::abs(best.offset.y)) == kNearReach ||
        best.correlation < kConvincingDetail)
        best = bestWithin(area.width / 4, area.height / 4);
    const auto [x, y] = best.offset;
    best.exactOffset = {x + peakOf(correlationAt(x - 1, y), best.correlation, correlationAt(x + 1, y)),
                        y + peakOf(correlationAt(x, y - 1), best.correlation, correlationAt(x, y + 1))};
    // Only the part that both have says how alike they are.
    best.correlation *=
        static_cast<double>(area.size().area()) / static_cast<double>(stillInside(area, best.offset).size().area());
    return best;
}

Signature::Signature(const Thumbnail& thumbnail, const Rect& area) {
    for (int row = 0; row < kCells; ++row) {
        const int top = area.y + row * area.height / kCells;
        const int bottom = std::max(top + 1, area.y + (row + 1) * area.height / kCells);
        for (int column = 0; column < kCells; ++column) {
            const int left = area.x + column * area.width / kCells;
            const int right = std::max(left + 1, area.x + (column + 1) * area.width / kCells);
            int sum = 0;
            for (int y = top; y < bottom; ++y) {
                for (int x = left; x < right; ++x) sum += thumbnail.at(x, y);
            }
            cells[row * kCells + column] = static_cast<double>(sum) / ((bottom - top) * (right - left));
        }
    }
    const double mean = std::accumulate(cells.begin(), cells.end(), 0.0) / (kCells * kCells);
    for (double& cell : cells) cell -= mean;
}

double Signature::changeTo(const Signature& other) const {
    const double lengths = std::sqrt(dotProduct(*this, *this) * dotProduct(other, other));
    return lengths > 0 ? 1 - dotProduct(*this, other) / lengths : 0;
}

double Signature::contrast() const {
    return std::sqrt(dotProduct(*this, *this)) / kCells;
}

}  // namespace rankface::tracking
