#include "detector/tracking/cut_detector.hpp"

#include <cmath>
#include <numeric>

namespace rankface {

bool CutDetector::isCut(GreyView frame) {
    constexpr int kSamples = 3 * kCells;
    constexpr double kBlankDeviation = 3 * 9;  // Three grey levels, over a cell's nine samples.
    constexpr double kSameSceneCorrelation = 0.55;
    if (frame.size().area() == 0) return false;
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
    const double length = std::sqrt(std::inner_product(signature.begin(), signature.end(), signature.begin(), 0.0));
    if (length < kBlankDeviation * kCells) return false;
    for (double& cell : signature) cell /= length;

    const bool cut = previous_ && std::inner_product(signature.begin(), signature.end(), previous_->begin(), 0.0) <
                                      kSameSceneCorrelation;
    previous_ = signature;
    return cut;
}

}  // namespace rankface
