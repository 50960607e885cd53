#include "nn/simd/packed_convolution.hpp"

#include <numeric>

#include "base/arithmetic.hpp"

namespace rankface::nn::simd {
namespace {

// On x86, products of bytes are at best twice as quick as the 16-bit ones that Winograd's algorithm needs. ARM's dot
// products are four times as quick, which is all that the algorithm saves.
#ifdef __ARM_FEATURE_DOTPROD
constexpr bool kWinogradPays = false;
#else
constexpr bool kWinogradPays = true;
#endif

int wordsInARowOf(const Convolution& convolution, ValueType input) {
    if (input == ValueType::int16) return divideRoundingUp(convolution.tapsInARow(), 2);
    return divideRoundingUp(convolution.tapsInARow(), Convolution::kTapsInARun) * PackedConvolution::kWordsInARun;
}

std::vector<std::int32_t> biasesForSignedTapsOf(const Convolution& convolution) {
    std::vector<std::int32_t> biases;
    auto weights = convolution.weights.begin();
    for (const std::int64_t bias : convolution.biases) {
        const std::int64_t weightSum = std::accumulate(weights, weights + convolution.taps(), std::int64_t{0});
        biases.push_back(static_cast<std::int32_t>(bias + 128 * weightSum));
        weights += convolution.taps();
    }
    return biases;
}

}  // namespace

PackedConvolution::PackedConvolution(Convolution source, ValueType input, ValueType output)
    : plain(std::move(source)),
      inputType(input),
      outputType(output),
      wordsInARow(wordsInARowOf(plain, input)),
      biases(plain.biases),
      biasesForSignedTaps(biasesForSignedTapsOf(plain)),
      weightBits(plain.weightBits) {
    const std::size_t groups = divideRoundingUp(plain.outputs, kGroup);
    biases.resize(groups * kGroup);
    biasesForSignedTaps.resize(groups * kGroup);
    weightBits.resize(groups * kGroup);
    lines.resize(groups * plain.kernel * wordsInARow);
    const int tapBytes = sizeOf(input);
    auto weight = plain.weights.begin();
    for (int channel = 0; channel < plain.outputs; ++channel) {
        const int laneStart = channel % kGroup * kWordBytes;
        for (int row = 0; row < plain.kernel; ++row) {
            Line* words = &lines[static_cast<std::size_t>(channel / kGroup * plain.kernel + row) * wordsInARow];
            for (int byte = 0; byte < plain.tapsInARow() * tapBytes; byte += tapBytes, ++weight) {
                std::uint8_t* place = &words[byte / kWordBytes].weights[laneStart + byte % kWordBytes];
                place[0] = static_cast<std::uint8_t>(*weight);
                if (input == ValueType::int16) place[1] = static_cast<std::uint8_t>(*weight >> 8);
            }
        }
    }
    const bool keepsToBytes = input == ValueType::byte && output == ValueType::byte;
    if (kWinogradPays && keepsToBytes && WinogradWeights::suits(plain)) winograd.emplace(plain);
}

std::vector<PackedConvolution> packConvolutions(const Network& network) {
    std::vector<PackedConvolution> packed;
    ValueType input = ValueType::int16;
    for (auto step = network.operators.begin(); step != network.operators.end(); ++step) {
        const auto* convolution = std::get_if<Convolution>(&*step);
        if (convolution == nullptr) continue;
        const bool isLast = step + 1 == network.operators.end();
        const bool passesBytes =
            !isLast && convolution->givesBytes() && std::get<Convolution>(step[1]).hasSmallWeights();
        const ValueType output = passesBytes ? ValueType::byte : ValueType::int16;
        packed.emplace_back(*convolution, input, output);
        input = output;
    }
    return packed;
}

}  // namespace rankface::nn::simd
