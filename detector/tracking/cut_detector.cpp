#include "detector/tracking/cut_detector.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rankface {
namespace {

using Signature = CutDetector::Signature;

constexpr double kBlankDeviation = 3;  ///< In grey levels.
// Two scenes can be alike in the large, as with a sky above each. So a smaller change is a cut too, if it is so many
// times the usual one.
constexpr double kChangeOfACut = 0.45;
constexpr double kChangeOfASuddenCut = 0.15;
constexpr double kSuddenness = 8;
/// The fine detail of two unrelated scenes stays below this correlation, however they are shifted.
constexpr double kDetailOfSameScene = 0.35;

Signature signatureOfArea(const Thumbnail& thumbnail, const Rect& area) {
    constexpr int kCells = CutDetector::kCells;
    Signature signature{};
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
            signature[row * kCells + column] = static_cast<double>(sum) / ((bottom - top) * (right - left));
        }
    }
    const double mean = std::accumulate(signature.begin(), signature.end(), 0.0) / signature.size();
    for (double& cell : signature) cell -= mean;
    return signature;
}

double dotProduct(const Signature& first, const Signature& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

/// The area inside bars, but all of a frame that is dark but for a small spot.
Rect pictureIn(const Thumbnail& thumbnail) {
    const Rect inside = thumbnail.insideBars();
    const bool isSpot = std::min(inside.width, inside.height) < CutDetector::kCells;
    return isSpot ? Rect{0, 0, Thumbnail::kSide, Thumbnail::kSide} : inside;
}

/// The area without those bars that both frames have.
Rect pictureInEither(const Thumbnail& first, const Thumbnail& second) {
    const Rect one = pictureIn(first);
    const Rect other = pictureIn(second);
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.width, other.width),
            std::max(one.height, other.height)};
}

double changeAfterShift(const Thumbnail& earlier, const Thumbnail& later, const Rect& area, Thumbnail::Shift shift) {
    const Rect before = Thumbnail::stillInside(area, shift);
    const Rect after{before.x + shift.x, before.y + shift.y, before.width, before.height};
    return CutDetector::changeBetween(signatureOfArea(earlier, before), signatureOfArea(later, after));
}

/// Whether the frames show the same detail, and hardly differ once they are aligned.
bool isShiftedCopy(const Thumbnail& earlier, const Thumbnail& later, const Rect& area) {
    const Thumbnail::Match match = earlier.findIn(later, area);
    return match.correlation > kDetailOfSameScene &&
           changeAfterShift(earlier, later, area, match.shift) <= kChangeOfASuddenCut;
}

bool isSameShot(const Thumbnail& earlier, const Thumbnail& later, const Rect& area) {
    // A flash clips, so only the frame without it can be made to look like the other. That may be either.
    return isShiftedCopy(earlier, later, area) || isShiftedCopy(earlier.withHistogramOf(later, area), later, area) ||
           isShiftedCopy(earlier, later.withHistogramOf(earlier, area), area);
}

}  // namespace

Signature CutDetector::signatureOf(GreyView frame) {
    const Thumbnail thumbnail(frame);
    return signatureOfArea(thumbnail, pictureIn(thumbnail));
}

double CutDetector::changeBetween(const Signature& first, const Signature& second) {
    const double lengths = std::sqrt(dotProduct(first, first) * dotProduct(second, second));
    return lengths > 0 ? 1 - dotProduct(first, second) / lengths : 0;
}

bool CutDetector::isCut(GreyView frame) {
    if (frame.size().area() == 0) return false;
    const Thumbnail current(frame);
    const Rect area = previous_ ? pictureInEither(*previous_, current) : pictureIn(current);
    const Signature signature = signatureOfArea(current, area);
    if (std::sqrt(dotProduct(signature, signature)) < kBlankDeviation * kCells) return false;

    bool cut = false;
    if (previous_) {
        const double change = changeBetween(signatureOfArea(*previous_, area), signature);
        const double limit = std::clamp(kSuddenness * usualChange_, kChangeOfASuddenCut, kChangeOfACut);
        cut = change > limit && !isSameShot(*previous_, current, area);
        usualChange_ = std::midpoint(usualChange_, cut ? std::min(change, kChangeOfACut / kSuddenness) : change);
    }
    previous_ = current;
    return cut;
}

}  // namespace rankface
