#include <numeric>

#include "gpu/device_owned.hpp"
#include "nn/gl/patch_network.hpp"
#include "nn/gl/sliding_network.hpp"
#include "nn/reference/reference.hpp"
#include "nn/simd/simd_executor.hpp"
#include "tests/nn/random_networks.hpp"

namespace rankface::test {
namespace {

/// Grey levels of any contrast, from flat to the whole range.
nn::Tensor randomLevels(Random& random) {
    const int darkest = random.below(256);
    const int side = random.chance(0.1) ? 260 : 40;  // Large ones need more than 32 bits for their squares.
    return randomTensor({anyFrom(1, 3, random), anyFrom(1, side, random), anyFrom(1, side, random), 1}, darkest,
                        anyFrom(darkest, 255, random), random);
}

nn::Network networkOf(std::vector<nn::Operator> steps) {
    return {nn::Metadata(), std::move(steps)};
}

/// Whether the vector code gives the reference's result on every instruction set.
bool agreesEverywhere(const std::vector<nn::Operator>& steps, const nn::Tensor& input) {
    nn::Workspace expected{input, {}, {}};
    nn::reference::makeExecutor(networkOf(steps))->run(expected);
    bool agrees = true;
    forEachConvolutionKernel([&] {
        nn::Workspace workspace{input, {}, {}};
        nn::simd::makeExecutor(networkOf(steps))->run(workspace);
        agrees &= workspace.values.shape() == expected.values.shape() &&
                  valuesOf(workspace.values) == valuesOf(expected.values);
    });
    return agrees;
}

PROPERTY(Operators, RescaleEqualsTheReference) {
    Random random(seed);
    ASSERT_TRUE(agreesEverywhere({nn::Rescale{random.below(256), anyFrom(1, 128, random)}}, randomLevels(random)));
}

PROPERTY(Operators, StandardiseEqualsTheReference) {
    Random random(seed);
    ASSERT_TRUE(agreesEverywhere({nn::Standardise{random.below(11), anyFrom(1, 9, random)}}, randomLevels(random)));
}

nn::Convolution randomConvolution(int inputs, int most, Random& random) {
    nn::Convolution convolution{.kernel = anyFrom(1, 4, random),
                                .stride = anyFrom(1, 3, random),
                                .inputs = inputs,
                                .outputs = anyFrom(1, 70, random)};
    if (random.chance(0.5)) convolution.lowest = 0;
    if (random.chance(0.3)) convolution.highest = anyFrom(1, 1000, random);
    for (int output = 0; output < convolution.outputs; ++output) {
        convolution.weightBits.push_back(random.below(20));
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

/// Its first layer gives bytes to the second in half of the cases, and then the second often adds floats.
nn::Network randomNetwork(const nn::Operator& normalisation, Random& random) {
    nn::Convolution first = randomConvolution(1, anyLargest(random), random);
    const bool givesBytes = random.chance(0.5);
    if (givesBytes) {
        first.lowest = 0;
        first.highest = nn::kLargestByte;
    }
    const int most = givesBytes && random.chance(0.8) ? 127 : anyLargest(random);
    return networkOf({normalisation, first, randomConvolution(first.outputs, most, random)});
}

/// A generated shader is compiled anew for each network, so only a few cases get one.
nn::gl::LayerShape layerShapeFor(std::uint64_t seed) {
    constexpr std::array kWeightBits{8, 16, 32};
    return {.pixelsEach = 2 + static_cast<int>(seed % 3),
            .weightBits = kWeightBits.at(seed % 3),
            .specialised = seed % 13 == 0};
}

nn::gl::NetworkResources& sharedResources() {
    static const auto resources = gpu::makeOnDevice<nn::gl::NetworkResources>(devices().back(), *devices().back());
    return *resources;
}

nn::Tensor referenceAfter(int layerCount, const nn::Network& network, nn::Tensor values) {
    for (const nn::Operator& step : std::span(network.operators).first(layerCount + 1))
        values = std::visit([&](const auto& which) { return nn::reference::forward(which, values); }, step);
    return values;
}

PROPERTY(Operators, ShadersForPatchesEqualTheReferenceInEveryLayer) {
    Random random(seed);
    nn::Operator normalisation = nn::Rescale{random.below(256), anyFrom(1, 128, random)};
    if (random.chance(0.5)) normalisation = nn::Standardise{random.below(11), anyFrom(1, 9, random)};
    const nn::Network network = randomNetwork(normalisation, random);
    const int darkest = random.below(256);
    const bool large = random.chance(0.1);
    const int side = large ? 128 : network.inputSide() + random.below(random.chance(0.2) ? 24 : 4);
    const nn::Tensor levels =
        randomTensor({anyFrom(1, 3, random), side, side, 1}, darkest, anyFrom(darkest, 255, random), random);
    const gpu::CurrentContext current(*devices().back());
    nn::gl::GpuPatchNetwork onGpu(sharedResources(), network, side,
                                  {.lanes = seed % 3 == 0 ? 32 : 256, .layers = layerShapeFor(seed)});
    for (int layers = 0; layers <= (large ? 0 : 2); ++layers)
        ASSERT_TRUE(valuesOf(onGpu.run(levels, layers)) == valuesOf(referenceAfter(layers, network, levels)));
}

PROPERTY(Operators, ShadersThatSlideEqualTheReferenceInEveryLayer) {
    Random random(seed);
    const nn::Network network = randomNetwork(nn::Rescale{random.below(256), anyFrom(1, 128, random)}, random);
    const nn::Shape shape{anyFrom(1, 3, random), network.inputSide() + random.below(20),
                          network.inputSide() + random.below(40), 1};
    const nn::Tensor levels = randomTensor(shape, 0, 255, random);
    const gpu::CurrentContext current(*devices().back());
    nn::gl::GpuSlidingNetwork onGpu(sharedResources(), network, layerShapeFor(seed));
    for (int layers = 0; layers <= 2; ++layers) {
        const nn::Tensor found = onGpu.run(levels, layers).value_or(nn::Tensor());
        ASSERT_TRUE(valuesOf(found) == valuesOf(referenceAfter(layers, network, levels)));
    }
}

TEST(Operators, ALayerWhoseSumsAFloatCannotHoldStaysInIntegers) {
    const auto takesBytes = [](int channels) {
        const auto wide = static_cast<std::size_t>(channels);
        const nn::Convolution first{.outputs = channels,
                                    .lowest = 0,
                                    .highest = nn::kLargestByte,
                                    .weightBits = std::vector(wide, 0),
                                    .biases = std::vector(wide, 0),
                                    .weights = std::vector<std::int16_t>(wide, 1)};
        const nn::Convolution second{
            .inputs = channels, .weightBits = {0}, .biases = {0}, .weights = std::vector<std::int16_t>(wide, 127)};
        const nn::Network network = networkOf({nn::Rescale{}, first, second});
        return nn::gl::PackedNetwork(network, {}).layers.back().takesBytes != 0;
    };
    // 2^24 lies between 518 and 519 times 255 × 127.
    EXPECT_TRUE(takesBytes(518));
    EXPECT_FALSE(takesBytes(519));
}

PROPERTY(Operators, ConvolutionEqualsTheReference) {
    Random random(seed);
    const int most = anyLargest(random);
    const nn::Convolution convolution = randomConvolution(anyFrom(1, 19, random), most, random);
    const nn::Shape shape{anyFrom(1, 3, random), convolution.kernel + random.below(8),
                          convolution.kernel + random.below(8), convolution.inputs};
    ASSERT_TRUE(agreesEverywhere({convolution}, randomTensor(shape, -most - 1, most, random)));
}

PROPERTY(Operators, ConvolutionsThatPassBytesEqualTheReference) {
    Random random(seed);
    std::vector<nn::Operator> steps;
    for (int inputs = 1; steps.size() < 3; inputs = std::get<nn::Convolution>(steps.back()).outputs) {
        // Up to 14, a run cannot overflow. Above that it may, and then the layer must take 16 bits.
        nn::Convolution convolution =
            randomConvolution(inputs, random.chance(0.7) ? 14 : anyFrom(15, 60, random), random);
        convolution.stride = std::min(convolution.stride, 2);
        convolution.lowest = 0;
        convolution.highest = 255;
        for (std::int32_t& bits : convolution.weightBits) bits %= 8;
        steps.emplace_back(std::move(convolution));
    }
    const int side = networkOf(steps).inputSide();
    const nn::Shape shape{anyFrom(1, 2, random), side + random.below(6), side + random.below(12), 1};
    ASSERT_TRUE(agreesEverywhere(steps, randomTensor(shape, -300, 300, random)));
}

TEST(Operators, ARunOfBytesIsRightUpToItsLimitAndBeyond) {
    const nn::Convolution bright{.outputs = 16,
                                 .lowest = 0,
                                 .highest = 255,
                                 .weightBits = std::vector(16, 0),
                                 .biases = std::vector(16, 255),
                                 .weights = std::vector<std::int16_t>(16, 0)};
    for (const int last : {15, 16, 17, -15, -16, -17}) {
        nn::Convolution next{.inputs = 16, .weightBits = {4}, .biases = {0}};
        next.weights.assign(15, last > 0 ? 16 : -16);
        next.weights.push_back(static_cast<std::int16_t>(last));
        next.weights[13] = next.weights.back();
        EXPECT_EQ(next.hasSmallWeights(), std::abs(last) == 15);
        EXPECT_TRUE(agreesEverywhere({bright, next}, nn::Tensor({1, 3, 3, 1}))) << last;
    }
}

TEST(Operators, TheReferenceGivesWhatIsWorkedOutOnPaper) {
    nn::Tensor levels({1, 2, 3, 1});
    std::ranges::copy(std::array{10, 10, 30, 30, 10, 30}, levels.at(0));
    EXPECT_THAT(valuesOf(nn::reference::forward(nn::Rescale{20, 3}, levels)), ElementsAre(-30, -30, 30, 30, -30, 30));
    // The mean is 20 and the deviation 10, so each level is ±10 / (10 + 6), which is 160 / 256.
    EXPECT_THAT(valuesOf(nn::reference::forward(nn::Standardise{8, 6}, levels)),
                ElementsAre(-160, -160, 160, 160, -160, 160));

    nn::Convolution convolution{
        .kernel = 2, .outputs = 2, .weightBits = {1, 1}, .biases = {1, 0}, .weights = {1, 2, 3, 4, 1, -1, 0, 0}};
    EXPECT_THAT(valuesOf(nn::reference::forward(convolution, levels)), ElementsAre(80, 0, 110, -10));
    convolution.lowest = 0;
    convolution.biases[0] = 1 << 20;
    EXPECT_THAT(valuesOf(nn::reference::forward(convolution, levels)), ElementsAre(32767, 0, 32767, 0));
    convolution.highest = 255;
    convolution.biases = {1, 100};
    convolution.weightBits = {0, 2};
    EXPECT_THAT(valuesOf(nn::reference::forward(convolution, levels)), ElementsAre(161, 25, 221, 20));
}

}  // namespace
}  // namespace rankface::test
