#include "nn/operators.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace rankface::nn {
namespace {

/// The positive and the negative weights of a set, added up apart.
class WeightSums {
public:
    void add(int weight) {
        positive_ += std::max(weight, 0);
        negative_ += std::max(-weight, 0);
    }
    [[nodiscard]] std::int64_t larger() const { return std::max(positive_, negative_); }

private:
    std::int64_t positive_ = 0;
    std::int64_t negative_ = 0;
};

bool isSmallRun(std::span<const std::int16_t> run) {
    constexpr int kMostInAGroup = 127;
    std::array<WeightSums, 2> groups;
    for (std::size_t tap = 0; tap < run.size(); ++tap) groups[tap / 2 % 2].add(run[tap]);
    return groups[0].larger() <= kMostInAGroup && groups[1].larger() <= kMostInAGroup;
}

}  // namespace

Standardise::Line Standardise::lineFor(std::int64_t count, std::int64_t sum, std::int64_t squares) const {
    // gl/network.glsl repeats these steps in 32 bits, which hold each of them for a picture of up to 128×128 pixels.
    // That is why the mean is split into a whole part and a fraction in 256ths.
    const std::int64_t whole = sum / count;
    const std::int64_t fraction = (sum - whole * count) * 256 / count;
    const std::int64_t spread = squares - 2 * whole * sum + whole * whole * count;
    const std::int64_t variance = std::max<std::int64_t>(0, spread * 256 / count - (fraction * fraction >> 8));
    const auto deviation = static_cast<int>(std::sqrt(static_cast<double>(variance << 8)));
    const int gain = (65536 << activationBits) / (deviation + 256 * contrastFloor);
    return {.gain = gain, .offset = static_cast<int>(128 - whole * gain - (fraction * gain >> 8))};
}

bool Convolution::hasSmallWeights() const {
    for (std::size_t rowStart = 0; rowStart < weights.size(); rowStart += tapsInARow()) {
        for (int tap = 0; tap < tapsInARow(); tap += kTapsInARun) {
            const int length = std::min(kTapsInARun, tapsInARow() - tap);
            if (!isSmallRun(std::span(weights).subspan(rowStart + tap, length))) return false;
        }
    }
    return true;
}

std::int64_t Convolution::largestSumOfBytes() const {
    std::int64_t largest = 0;
    for (std::size_t first = 0; first < weights.size(); first += taps()) {
        WeightSums sums;
        for (const int weight : std::span(weights).subspan(first, taps())) sums.add(weight);
        largest = std::max(largest, sums.larger() * kLargestByte);
    }
    return largest;
}

}  // namespace rankface::nn
