#include <numeric>

#include "gpu/device_owned.hpp"
#include "nn/gl/gl_executor.hpp"
#include "nn/reference/reference.hpp"
#include "nn/simd/simd_executor.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

int anyFrom(int lowest, int highest, Random& random) {
    return lowest + random.below(highest - lowest + 1);
}

nn::Tensor randomTensor(nn::Shape shape, int lowest, int highest, Random& random) {
    nn::Tensor tensor(shape);
    for (nn::Activation& value : tensor.values()) value = static_cast<nn::Activation>(anyFrom(lowest, highest, random));
    return tensor;
}

/// Grey levels of any contrast, from flat to the whole range.
nn::Tensor randomLevels(Random& random) {
    const int darkest = random.below(256);
    const int side = random.chance(0.1) ? 260 : 40;  // Large ones need more than 32 bits for their squares.
    return randomTensor({anyFrom(1, 3, random), anyFrom(1, side, random), anyFrom(1, side, random), 1}, darkest,
                        anyFrom(darkest, 255, random), random);
}

std::vector<nn::Activation> valuesOf(const nn::Tensor& tensor) {
    return {tensor.values().begin(), tensor.values().end()};
}

/// Whether the vector code gives the reference's result on every instruction set.
bool agreesEverywhere(const nn::Operator& step, const nn::Tensor& input) {
    const nn::Tensor expected =
        std::visit([&](const auto& which) { return nn::reference::forward(which, input); }, step);
    bool agrees = true;
    forEachVectorTarget([&] {
        nn::Workspace workspace{input, {}, {}};
        nn::simd::makeExecutor({.operators = {step}})->run(workspace);
        agrees &= workspace.values.shape() == expected.shape() && valuesOf(workspace.values) == valuesOf(expected);
    });
    return agrees;
}

PROPERTY(Operators, RescaleEqualsTheReference) {
    Random random(seed);
    ASSERT_TRUE(agreesEverywhere(nn::Rescale{random.below(256), anyFrom(1, 128, random)}, randomLevels(random)));
}

PROPERTY(Operators, StandardiseEqualsTheReference) {
    Random random(seed);
    ASSERT_TRUE(agreesEverywhere(nn::Standardise{random.below(11), anyFrom(1, 9, random)}, randomLevels(random)));
}

nn::Convolution randomConvolution(int inputs, int most, Random& random) {
    nn::Convolution convolution{.kernel = anyFrom(1, 4, random),
                                .stride = anyFrom(1, 3, random),
                                .inputs = inputs,
                                .outputs = anyFrom(1, 70, random),
                                .weightBits = random.below(16),
                                .rectified = random.chance(0.5)};
    for (int output = 0; output < convolution.outputs; ++output) {
        convolution.biases.push_back(anyFrom(-most, most, random) * most);
        for (int tap = 0; tap < convolution.taps(); ++tap)
            convolution.weights.push_back(static_cast<std::int16_t>(anyFrom(-most - 1, most, random)));
    }
    return convolution;
}

/// Some numbers are small enough to stay in range, and some saturate or wrap around.
int anyLargest(Random& random) {
    return (1 << anyFrom(2, 15, random)) - 1;
}

PROPERTY(Operators, ShadersEqualTheReferenceInEveryLayer) {
    static const std::shared_ptr<gpu::Device>& device = devices().back();
    static const std::array workspaces{
        gpu::makeOnDevice<nn::gl::Workspace>(device, *device, nn::gl::GroupShape{256, 2}),
        gpu::makeOnDevice<nn::gl::Workspace>(device, *device, nn::gl::GroupShape{32, 4})};
    Random random(seed);
    const nn::Convolution first = randomConvolution(1, anyLargest(random), random);
    const nn::Network network{.operators = {random.chance(0.5)
                                                ? nn::Operator(nn::Rescale{random.below(256), anyFrom(1, 128, random)})
                                                : nn::Standardise{random.below(11), anyFrom(1, 9, random)},
                                            first, randomConvolution(first.outputs, anyLargest(random), random)}};
    const int darkest = random.below(256);
    const bool large = random.chance(0.1);
    const int side = large ? 128 : network.inputSide() + random.below(random.chance(0.2) ? 24 : 4);
    const nn::Tensor levels =
        randomTensor({anyFrom(1, 3, random), side, side, 1}, darkest, anyFrom(darkest, 255, random), random);
    const gpu::CurrentContext current(*device);
    const nn::gl::Executor executor(*workspaces.at(seed % 2), network, side);
    nn::Tensor expected = levels;
    for (std::size_t step = 0; step < (large ? 1 : 3); ++step) {
        expected = std::visit([&](const auto& which) { return nn::reference::forward(which, expected); },
                              network.operators[step]);
        ASSERT_TRUE(valuesOf(executor.run(levels, step + 1)) == valuesOf(expected));
    }
}

PROPERTY(Operators, ConvolutionEqualsTheReference) {
    Random random(seed);
    const int most = anyLargest(random);
    const nn::Convolution convolution = randomConvolution(anyFrom(1, 19, random), most, random);
    const nn::Shape shape{anyFrom(1, 3, random), convolution.kernel + random.below(8),
                          convolution.kernel + random.below(8), convolution.inputs};
    ASSERT_TRUE(agreesEverywhere(convolution, randomTensor(shape, -most - 1, most, random)));
}

TEST(Operators, TheReferenceGivesWhatIsWorkedOutOnPaper) {
    nn::Tensor levels({1, 2, 3, 1});
    std::ranges::copy(std::array{10, 10, 30, 30, 10, 30}, levels.at(0));
    EXPECT_THAT(valuesOf(nn::reference::forward(nn::Rescale{20, 3}, levels)), ElementsAre(-30, -30, 30, 30, -30, 30));
    // The mean is 20 and the deviation 10, so each level is ±10 / (10 + 6), which is 160 / 256.
    EXPECT_THAT(valuesOf(nn::reference::forward(nn::Standardise{8, 6}, levels)),
                ElementsAre(-160, -160, 160, 160, -160, 160));

    nn::Convolution convolution{
        .kernel = 2, .outputs = 2, .weightBits = 1, .biases = {1, 0}, .weights = {1, 2, 3, 4, 1, -1, 0, 0}};
    EXPECT_THAT(valuesOf(nn::reference::forward(convolution, levels)), ElementsAre(80, 0, 110, -10));
    convolution.rectified = true;
    convolution.biases[0] = 1 << 20;
    EXPECT_THAT(valuesOf(nn::reference::forward(convolution, levels)), ElementsAre(32767, 0, 32767, 0));
}

}  // namespace
}  // namespace rankface::test
