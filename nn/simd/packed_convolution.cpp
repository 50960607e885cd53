#include "nn/simd/packed_convolution.hpp"

#include <utility>

#include "base/arithmetic.hpp"

namespace rankface::nn::simd {

bool PackedConvolution::passBytes(const Convolution& earlier, const Convolution& next) {
    constexpr int kLargestByte = 255;
    constexpr int kMostInARun = std::numeric_limits<std::int16_t>::max() / kLargestByte;
    constexpr std::size_t kTapsInARun = std::size_t{kWordBytes} * kWordsInARun;
    if (earlier.lowest != 0 || earlier.highest != kLargestByte) return false;
    for (std::span rest(next.weights); !rest.empty(); rest = rest.subspan(next.tapsInARow())) {
        for (auto row = rest.first(next.tapsInARow()); !row.empty();) {
            // The first two taps of each word go to one 16-bit sum, and the last two to another.
            std::array<int, 2> positive{};
            std::array<int, 2> negative{};
            const std::size_t taps = std::min(row.size(), kTapsInARun);
            for (std::size_t tap = 0; tap < taps; ++tap) {
                positive[tap / 2 % 2] += std::max<int>(row[tap], 0);
                negative[tap / 2 % 2] += std::max<int>(-row[tap], 0);
            }
            if (std::max({positive[0], positive[1], negative[0], negative[1]}) >= kMostInARun) return false;
            row = row.subspan(taps);
        }
    }
    return true;
}

PackedConvolution::PackedConvolution(Convolution source, bool bytesIn, bool bytesOut)
    : plain(std::move(source)),
      takesBytes(bytesIn),
      givesBytes(bytesOut),
      wordsInARow(takesBytes ? divideRoundingUp(plain.tapsInARow(), kWordBytes * kWordsInARun) * kWordsInARun
                             : divideRoundingUp(plain.tapsInARow(), 2)),
      biases(plain.biases),
      weightBits(plain.weightBits) {
    const std::size_t groups = divideRoundingUp(plain.outputs, kGroup);
    biases.resize(groups * kGroup);
    weightBits.resize(groups * kGroup);
    lines.resize(groups * plain.kernel * wordsInARow);
    const int tapBytes = takesBytes ? 1 : 2;
    auto weight = plain.weights.begin();
    for (int output = 0; output < plain.outputs; ++output) {
        for (int row = 0; row < plain.kernel; ++row) {
            Line* words = &lines[static_cast<std::size_t>(output / kGroup * plain.kernel + row) * wordsInARow];
            for (int byte = 0; byte < plain.tapsInARow() * tapBytes; byte += tapBytes, ++weight) {
                std::uint8_t* place = &words[byte / kWordBytes].bytes[output % kGroup * kWordBytes + byte % kWordBytes];
                place[0] = static_cast<std::uint8_t>(*weight);
                if (!takesBytes) place[1] = static_cast<std::uint8_t>(*weight >> 8);
            }
        }
    }
}

std::vector<PackedConvolution> packConvolutions(const Network& network) {
    std::vector<PackedConvolution> packed;
    bool bytes = false;
    for (auto step = network.operators.begin(); step != network.operators.end(); ++step) {
        const auto* convolution = std::get_if<Convolution>(&*step);
        if (convolution == nullptr) continue;
        const bool bytesOut = step + 1 != network.operators.end() &&
                              PackedConvolution::passBytes(*convolution, std::get<Convolution>(step[1]));
        packed.emplace_back(*convolution, std::exchange(bytes, bytesOut), bytesOut);
    }
    return packed;
}

}  // namespace rankface::nn::simd
