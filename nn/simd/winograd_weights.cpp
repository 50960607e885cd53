#include "nn/simd/winograd_weights.hpp"

#include "base/vectorised.hpp"

namespace rankface::nn::simd {
namespace {

using WinogradLine = WinogradWeights::Line;
constexpr int kKernelSide = 3;
using KernelLines = std::array<WinogradLine, kKernelSide>;

/// 24 times the usual matrix G. Its last row is only 6 times the usual one, so that the weights fit in 16 bits, and the
/// transform of the results makes up for that.
constexpr std::array<std::array<std::int16_t, kKernelSide>, WinogradWeights::kPatchSide> kWeightTransform{
    {{6, 0, 0}, {-4, -4, -4}, {-4, 4, -4}, {1, 2, 4}, {1, -2, 4}, {0, 0, 6}}};

WinogradLine weightedSum(const KernelLines& terms, const std::array<std::int16_t, kKernelSide>& factors) {
    WinogradLine sum;
    for (std::size_t lane = 0; lane < sum.weights.size(); ++lane) {
        sum.weights[lane] =
            static_cast<std::int16_t>(factors[0] * terms[0].weights[lane] + factors[1] * terms[1].weights[lane] +
                                      factors[2] * terms[2].weights[lane]);
    }
    return sum;
}

/// The rows of the squares that join a group of outputs to a pair of inputs.
std::array<KernelLines, kKernelSide> squaresOf(const Convolution& convolution, int firstOutput, int firstInput) {
    std::array<KernelLines, kKernelSide> rows;
    for (std::size_t output = 0; output < kGroup; ++output) {
        const std::int16_t* pair = &convolution.weights[(firstOutput + output) * convolution.taps() + firstInput];
        for (KernelLines& row : rows) {
            for (WinogradLine& line : row) {
                line.weights[2 * output] = pair[0];
                line.weights[2 * output + 1] = pair[1];
                pair += convolution.inputs;
            }
        }
    }
    return rows;
}

/// Writes a line for each position, `pitch` lines apart.
RANKFACE_VECTORISED void transformSquares(const std::array<KernelLines, kKernelSide>& rows, WinogradLine* first,
                                          std::ptrdiff_t pitch) {
    for (std::ptrdiff_t x = 0; x < WinogradWeights::kPatchSide; ++x) {
        const KernelLines column{weightedSum(rows[0], kWeightTransform[x]), weightedSum(rows[1], kWeightTransform[x]),
                                 weightedSum(rows[2], kWeightTransform[x])};
        for (std::ptrdiff_t y = 0; y < WinogradWeights::kPatchSide; ++y)
            first[(y * WinogradWeights::kPatchSide + x) * pitch] = weightedSum(column, kWeightTransform[y]);
    }
}

}  // namespace

bool WinogradWeights::suits(const Convolution& convolution) {
    constexpr int kMostPairsOfChannels = 64 * 96;
    // The factor 9 of the gain can be undone after a sum has wrapped around, but the factor 64 cannot.
    constexpr std::int64_t kLargestExactSum = std::numeric_limits<std::int32_t>::max() / (kGain / 9);
    const bool hasTheShape = convolution.kernel == kKernelSide && convolution.stride == 1;
    const bool fillsGroups = convolution.inputs % kGroup == 0 && convolution.outputs % kGroup == 0;
    return hasTheShape && fillsGroups && convolution.inputs * convolution.outputs <= kMostPairsOfChannels &&
           convolution.largestSumOfBytes() <= kLargestExactSum;
}

WinogradWeights::WinogradWeights(const Convolution& convolution) {
    const std::ptrdiff_t pairs = convolution.inputs / 2;
    lines.resize(convolution.outputs / kGroup * pairs * kPositions);
    for (int output = 0; output < convolution.outputs; output += kGroup) {
        Line* group = &lines[output / kGroup * pairs * kPositions];
        for (int pair = 0; pair < pairs; ++pair)
            transformSquares(squaresOf(convolution, output, 2 * pair), group + pair, pairs);
    }
}

}  // namespace rankface::nn::simd
