#include "detector/tracking/cut_detector.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rankface {

CutDetector::Signature CutDetector::signatureOf(GreyView frame) {
    constexpr int kSamples = 3 * kCells;
    Signature signature{};
    for (int y = 0; y < kSamples; ++y) {
        const std::uint8_t* row = frame.row((2 * y + 1) * frame.height / (2 * kSamples));
        for (int x = 0; x < kSamples; ++x) {
            const int value = row[(2 * x + 1) * frame.width / (2 * kSamples)];
            signature[y / 3 * kCells + x / 3] += value;
        }
    }
    const double mean = std::accumulate(signature.begin(), signature.end(), 0.0) / signature.size();
    for (double& cell : signature) cell -= mean;
    return signature;
}

bool CutDetector::isCut(GreyView frame) {
    constexpr double kBlankDeviation = 3 * 9;  // Three grey levels, over a cell's nine samples.
    // A change is 1 less the correlation of two frames. Two scenes can be alike in the large, as with a sky above
    // each, so a smaller change is a cut too if it follows calm frames.
    constexpr double kChangeOfACut = 0.45;
    constexpr double kChangeOfASuddenCut = 0.15;
    constexpr double kSuddenness = 8;
    if (frame.size().area() == 0) return false;
    Signature signature = signatureOf(frame);
    const double length = std::sqrt(std::inner_product(signature.begin(), signature.end(), signature.begin(), 0.0));
    if (length < kBlankDeviation * kCells) return false;
    for (double& cell : signature) cell /= length;

    const double change =
        previous_ ? 1 - std::inner_product(signature.begin(), signature.end(), previous_->begin(), 0.0) : 0;
    const bool cut = change > std::clamp(kSuddenness * usualChange_, kChangeOfASuddenCut, kChangeOfACut);
    if (previous_)
        usualChange_ = std::midpoint(usualChange_, std::min(change, cut ? kChangeOfACut / kSuddenness : change));
    previous_ = signature;
    return cut;
}

}  // namespace rankface
