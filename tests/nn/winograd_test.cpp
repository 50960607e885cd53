#include <hwy/targets.h>

#include "nn/reference/reference.hpp"
#include "nn/simd/winograd_kernel.hpp"
#include "tests/nn/random_networks.hpp"

namespace rankface::test {
namespace {

using nn::simd::WinogradWeights;

nn::Convolution threeByThree(int inputs, int outputs, int weightBits) {
    nn::Convolution convolution{
        .kernel = 3, .inputs = inputs, .outputs = outputs, .lowest = 0, .highest = nn::kLargestByte};
    convolution.weightBits.assign(outputs, weightBits);
    convolution.biases.assign(outputs, 128 << weightBits);
    convolution.weights.resize(static_cast<std::size_t>(outputs) * convolution.taps());
    return convolution;
}

/// Runs the algorithm on every vector target, also on ARM with dot products, which would not choose it.
void expectTheReferencesResult(const nn::Convolution& convolution, const nn::Tensor& input) {
    ASSERT_TRUE(WinogradWeights::suits(convolution));
    const nn::Tensor expected = nn::reference::forward(convolution, input);
    const nn::Shape from = input.shape();
    const nn::Shape to = expected.shape();
    const std::vector<std::uint8_t> taps(input.values().begin(), input.values().end());
    nn::simd::PackedConvolution packed(convolution, nn::simd::ValueType::byte, nn::simd::ValueType::byte);
    packed.winograd.emplace(convolution);
    std::vector<std::int32_t> scratch;
    forEachVectorTarget([&] {
        if (hwy::SupportedTargets() == HWY_SCALAR) return;
        std::vector<std::uint8_t> results(to.values());
        ASSERT_TRUE(nn::simd::convolveByWinograd(packed, {taps.data(), from.valuesInARow(), from.valuesInAPicture()},
                                                 {results.data(), to.valuesInARow(), to.valuesInAPicture()}, to,
                                                 scratch));
        EXPECT_TRUE(std::ranges::equal(results, expected.values()));
    });
}

PROPERTY(Winograd, EqualsTheReferenceWhateverIsLeftOfTheLastTiles) {
    Random random(seed);
    nn::Convolution convolution = threeByThree(16 * anyFrom(1, 2, random), 16 * anyFrom(1, 2, random), 10);
    for (std::int16_t& weight : convolution.weights) weight = static_cast<std::int16_t>(anyFrom(-127, 127, random));
    for (std::int32_t& bias : convolution.biases) bias += random.below(1024);
    const nn::Shape shape{anyFrom(1, 2, random), anyFrom(13, 16, random), anyFrom(13, 16, random), convolution.inputs};
    expectTheReferencesResult(convolution, randomTensor(shape, 0, nn::kLargestByte, random));
}

TEST(Winograd, IsExactWhereItsSumsWrapAround) {
    for (const int sign : {1, -1}) {
        nn::Convolution convolution = threeByThree(112, 16, 0);
        std::ranges::fill(convolution.weights, sign * 127);
        std::ranges::fill(convolution.biases, 77 - sign * convolution.largestSumOfBytes());
        nn::Tensor white({1, 14, 14, convolution.inputs});
        std::ranges::fill(white.values(), nn::kLargestByte);
        ASSERT_EQ(*nn::reference::forward(convolution, white).at(0), 77);
        expectTheReferencesResult(convolution, white);
    }
}

TEST(Winograd, IsExactForBlackAndWhitePixels) {
    // They give the largest transformed taps.
    Random random(1);
    nn::Convolution convolution = threeByThree(16, 16, 12);
    for (std::int16_t& weight : convolution.weights) weight = random.chance(0.5) ? 127 : -127;
    nn::Tensor input = randomTensor({1, 42, 42, 16}, 0, 1, random);
    for (nn::Activation& value : input.values()) value *= nn::kLargestByte;
    expectTheReferencesResult(convolution, input);
}

TEST(Winograd, DoesNotSuitSumsThatItWouldGetWrong) {
    nn::Convolution convolution = threeByThree(128, 16, 0);
    std::ranges::fill(convolution.weights, 114);
    EXPECT_TRUE(WinogradWeights::suits(convolution));
    std::ranges::fill(convolution.weights, 115);
    EXPECT_FALSE(WinogradWeights::suits(convolution));
}

}  // namespace
}  // namespace rankface::test
