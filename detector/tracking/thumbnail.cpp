#include "detector/tracking/thumbnail.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace rankface {
namespace {

/// Black is 16 in video, and an encoder leaves some noise in it.
constexpr int kBrightestBar = 22;
constexpr int kThumbnailSide = Thumbnail::kSide;

using Detail = std::array<std::int16_t, std::size_t{kThumbnailSide} * kThumbnailSide>;

/// Each sample less the mean of those around it. That leaves out the broad shading, which unrelated scenes often share.
Detail detailOf(const Thumbnail& thumbnail, const Rect& area) {
    constexpr int kRadius = 2;
    constexpr int kTaps = (2 * kRadius + 1) * (2 * kRadius + 1);
    constexpr int kDivisor = 8;  // The sums of all products then fit 32 bits.
    Detail detail{};
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            int sum = 0;
            for (int row = y - kRadius; row <= y + kRadius; ++row) {
                for (int column = x - kRadius; column <= x + kRadius; ++column)
                    sum += thumbnail.at(std::clamp(column, area.x, area.x + area.width - 1),
                                        std::clamp(row, area.y, area.y + area.height - 1));
            }
            detail[y * kThumbnailSide + x] = static_cast<std::int16_t>((kTaps * thumbnail.at(x, y) - sum) / kDivisor);
        }
    }
    return detail;
}

double correlationOfDetail(const Detail& earlier, const Detail& later, const Rect& part, Thumbnail::Shift shift) {
    int products = 0;
    int earlierSquares = 1;
    int laterSquares = 1;
    for (int y = part.y; y < part.y + part.height; ++y) {
        const std::int16_t* const before = &earlier[y * kThumbnailSide + part.x];
        const std::int16_t* const after = &later[(y + shift.y) * kThumbnailSide + part.x + shift.x];
        for (int x = 0; x < part.width; ++x) {
            products += before[x] * after[x];
            earlierSquares += before[x] * before[x];
            laterSquares += after[x] * after[x];
        }
    }
    return products / std::sqrt(static_cast<double>(earlierSquares) * laterSquares);
}

std::vector<std::uint8_t> sortedLevels(const Thumbnail& thumbnail, const Rect& area) {
    std::vector<std::uint8_t> levels;
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x)
            levels.push_back(static_cast<std::uint8_t>(thumbnail.at(x, y)));
    }
    std::ranges::sort(levels);
    return levels;
}

}  // namespace

Thumbnail::Thumbnail(GreyView frame) {
    // Each sample is the mean of 2×2 pixels that are spread over its cell.
    constexpr int kTaps = 2 * kSide;
    const auto placeOf = [](int tap, int length) { return (2 * tap + 1) * length / (2 * kTaps); };
    std::array<int, kTaps> columns{};
    for (int tap = 0; tap < kTaps; ++tap) columns[tap] = placeOf(tap, frame.width);
    for (int y = 0; y < kSide; ++y) {
        const std::uint8_t* const upper = frame.row(placeOf(2 * y, frame.height));
        const std::uint8_t* const lower = frame.row(placeOf(2 * y + 1, frame.height));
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
    const std::vector<std::uint8_t> own = sortedLevels(*this, area);
    const std::vector<std::uint8_t> wanted = sortedLevels(other, area);
    Thumbnail matched = *this;
    for (std::uint8_t& pixel : matched.pixels_) {
        const auto [first, end] = std::equal_range(own.begin(), own.end(), pixel);
        const std::ptrdiff_t middleRank = first - own.begin() + (end - first) / 2;
        pixel = wanted[std::min(middleRank, std::ssize(wanted) - 1)];
    }
    return matched;
}

Rect Thumbnail::stillInside(const Rect& area, Shift shift) {
    return {area.x + std::max(0, -shift.x), area.y + std::max(0, -shift.y), area.width - std::abs(shift.x),
            area.height - std::abs(shift.y)};
}

Thumbnail::Match Thumbnail::findIn(const Thumbnail& later, const Rect& area) const {
    const Detail before = detailOf(*this, area);
    const Detail after = detailOf(later, area);
    const int reachX = area.width / 4;
    const int reachY = area.height / 4;
    Match best;
    for (int y = -reachY; y <= reachY; ++y) {
        for (int x = -reachX; x <= reachX; ++x) {
            const Shift shift{x, y};
            const double correlation = correlationOfDetail(before, after, stillInside(area, shift), shift);
            if (correlation > best.correlation) best = {shift, correlation};
        }
    }
    return best;
}

}  // namespace rankface
