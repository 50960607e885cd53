#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "nn/gl/gpu_graph.hpp"
#include "nn/reference/reference.hpp"
#include "nn/simd/graph_executor.hpp"
#include "tests/nn/random_networks.hpp"

namespace rankface::test {
namespace {

/// Its weights are small, and its results spread over the range of a byte, so that neither clamp hides a fault.
nn::Convolution randomGraphConvolution(int inputs, bool isHead, Random& random) {
    nn::Convolution convolution{.kernel = anyFrom(1, nn::Graph::kLargestKernel, random),
                                .stride = random.chance(0.6) ? 1 : anyFrom(2, 3, random),
                                .inputs = inputs,
                                .outputs = isHead ? anyFrom(1, 20, random) : 16 * anyFrom(1, 4, random)};
    if (!isHead) {
        convolution.lowest = 0;
        convolution.highest = nn::kLargestByte;
    }
    const int usualBits = 3 + (std::ilogb(convolution.taps()) + 1) / 2;
    for (int output = 0; output < convolution.outputs; ++output) {
        const int bits = usualBits + random.below(3);
        convolution.weightBits.push_back(isHead ? random.below(8) : bits);
        convolution.biases.push_back(random.below(160 << bits));
        for (int tap = 0; tap < convolution.taps(); ++tap)
            convolution.weights.push_back(static_cast<std::int16_t>(anyFrom(-15, 15, random)));
    }
    return convolution;
}

/// Adds one of the maps that fit the source, which the source itself always does.
nn::Addition randomAddition(nn::FeatureMap source, const std::vector<nn::FeatureMap>& maps, Random& random) {
    std::vector<int> fitting;
    for (int map = 1; map < countOf(maps); ++map) {
        if (!maps[map].isHead && maps[map].channels == source.channels && maps[map].stride % source.stride == 0)
            fitting.push_back(map);
    }
    nn::Addition addition{.addend = random.chance(0.5) ? fitting.back() : fitting[random.below(countOf(fitting))]};
    for (int channel = 0; channel < source.channels; ++channel) {
        addition.sourceGains.push_back(static_cast<std::uint8_t>(anyFrom(0, nn::Addition::kUnitGain, random)));
        addition.addendGains.push_back(static_cast<std::uint8_t>(anyFrom(0, nn::Addition::kUnitGain, random)));
    }
    return addition;
}

/// Each map that no layer reads gets a head, so that every layer counts towards a result.
nn::Graph randomGraph(int hiddenLayers, Random& random) {
    nn::Graph graph;
    graph.inputChannels = anyFrom(1, 9, random);
    std::vector<bool> isRead(hiddenLayers + 1);
    for (int layer = 0; layer < hiddenLayers; ++layer) {
        const std::vector<nn::FeatureMap> maps = graph.maps();
        const int source = random.chance(0.5) ? layer : random.below(layer + 1);
        isRead[source] = true;
        if (source > 0 && random.chance(0.5)) {
            graph.layers.push_back({source, randomAddition(maps[source], maps, random)});
        } else {
            graph.layers.push_back({source, randomGraphConvolution(maps[source].channels, false, random)});
        }
    }
    for (int map = 0; map <= hiddenLayers; ++map) {
        if (!isRead[map])
            graph.layers.push_back({map, randomGraphConvolution(graph.maps()[map].channels, true, random)});
    }
    return graph;
}

nn::ByteTensor randomInput(const nn::Graph& graph, int largestSide, Random& random) {
    const nn::Shape shape{1, anyFrom(1, largestSide, random), anyFrom(1, largestSide, random), graph.inputChannels};
    return randomTensor<std::uint8_t>(shape, 0, nn::kLargestByte, random);
}

bool areEqual(const std::vector<nn::Tensor>& first, const std::vector<nn::Tensor>& second) {
    return std::ranges::equal(first, second, [](const nn::Tensor& one, const nn::Tensor& other) {
        return one.shape() == other.shape() && valuesOf(one) == valuesOf(other);
    });
}

PROPERTY(Graph, VectorCodeEqualsTheReferenceInBandsOfAnyHeight) {
    static nn::simd::GraphWorkspace workspace;  // What earlier graphs left in it must not matter.
    Random random(seed);
    const nn::Graph graph = randomGraph(random.below(9), random);
    const nn::ByteTensor input = randomInput(graph, 17, random);
    const std::vector<nn::Tensor> expected = nn::reference::run(graph, input);
    const int bandPixels = 1 << random.below(9);
    forEachConvolutionKernel([&] {
        nn::simd::GraphExecutor(graph, bandPixels).run(input, workspace);
        ASSERT_TRUE(areEqual(workspace.heads, expected));
    });
}

TEST(Graph, ThreadsThatShareItsRowsGiveTheSameNumbers) {
    const nn::Graph graph = nn::Graph::parse(readFile(sourceFile("classifiers/pyramid.net"), 8 * kMebibyte));
    Random random(1);
    const nn::ByteTensor input = randomTensor<std::uint8_t>({1, 171, 210, 6}, 0, nn::kLargestByte, random);
    const nn::simd::GraphExecutor executor(graph, /*bandPixels=*/8000);
    nn::simd::GraphWorkspace alone;
    executor.run(input, alone);

    const auto copyRows = [&](int top, ImageView<std::uint8_t> rows) {
        for (int y = 0; y < rows.height; ++y) std::copy_n(input.at(0, top + y), rows.width, rows.row(y));
    };
    ThreadPool pool(3);
    nn::simd::GraphWorkspace shared;
    executor.run(input.shape(), copyRows, shared, pool);
    EXPECT_TRUE(areEqual(shared.heads, alone.heads));
}

/// A convolution to 16 channels, a coarser one, their sum, and a head. It has each operator in its least simple form.
nn::Graph randomTopDownGraph(Random& random) {
    nn::Graph graph;
    graph.inputChannels = 6;
    graph.layers.push_back({0, randomGraphConvolution(6, false, random)});
    const int channels = graph.maps().back().channels;
    nn::Convolution coarse;
    while (coarse.stride == 1 || coarse.outputs != channels) coarse = randomGraphConvolution(channels, false, random);
    graph.layers.push_back({1, coarse});
    nn::Addition sum = randomAddition(graph.maps()[1], graph.maps(), random);
    sum.addend = 2;
    graph.layers.push_back({1, sum});
    graph.layers.push_back({3, randomGraphConvolution(channels, true, random)});
    return graph;
}

TEST(Graph, ShadersEqualTheReference) {
    // Compiling takes most of the time, so there are few graphs, and each gets several pictures.
    Random random(1);
    for (const gpu::DeviceOptions& options :
         {gpu::DeviceOptions{.api = gpu::Api::desktop},
          gpu::DeviceOptions{.api = gpu::Api::es, .minimumLimits = true, .multiplyAddsInADispatch = 1}}) {
        const gpu::Device device(options);
        const gpu::CurrentContext current(device);
        nn::gl::NetworkResources resources(device);
        for (const bool specialised : {true, false}) {
            const nn::Graph graph = specialised ? randomTopDownGraph(random) : randomGraph(6, random);
            nn::gl::GpuGraph onGpu(resources, graph, {.pixelsEach = anyFrom(1, 4, random), .specialised = specialised});
            for (const int largestSide : {2, 48, 9, 48}) {
                const nn::ByteTensor input = randomInput(graph, largestSide, random);
                ASSERT_TRUE(areEqual(onGpu.run(input), nn::reference::run(graph, input)));
            }
        }
    }
}

/// One head that adds up all its taps with the same weight.
nn::Graph summingGraph(int kernel, int stride, int channels, std::int16_t weight) {
    nn::Convolution head{.kernel = kernel, .stride = stride, .inputs = channels, .weightBits = {0}, .biases = {0}};
    head.weights.assign(head.taps(), weight);
    nn::Graph graph;
    graph.inputChannels = channels;
    graph.layers.push_back({0, head});
    return graph;
}

nn::ByteTensor filled(nn::Shape shape, std::uint8_t value) {
    nn::ByteTensor tensor(shape);
    std::ranges::fill(tensor.values(), value);
    return tensor;
}

TEST(Graph, ShadersAreExactUpToTheLargestSum) {
    nn::Graph graph = summingGraph(3, 1, 487, 15);
    auto& head = std::get<nn::Convolution>(graph.layers[0].operation);
    const std::int64_t sum = head.largestSumOfBytes();
    ASSERT_THAT(sum, AllOf(testing::Gt(nn::Graph::kLargestSum * 0.999), testing::Le(nn::Graph::kLargestSum)));
    head.biases[0] = static_cast<std::int32_t>(7 - sum);
    const gpu::CurrentContext current(*devices().front());
    nn::gl::NetworkResources resources(*devices().front());
    const nn::Tensor result = nn::gl::GpuGraph(resources, graph, {}).run(filled({1, 3, 3, 487}, 255)).front();
    EXPECT_EQ(*result.at(0, 1, 1), 7);
}

TEST(Graph, APictureThatIsTooLargeForTheGpuIsRefused) {
    const gpu::Device& leastDevice = *devices().back();
    const gpu::CurrentContext current(leastDevice);
    nn::gl::NetworkResources resources(leastDevice);
    const nn::Graph graph = summingGraph(1, 1, 1, 1);
    nn::gl::GpuGraph onGpu(resources, graph, {});
    EXPECT_TRUE(onGpu.takes({1024, 512}));
    EXPECT_THAT(errorOf([&] {
                    std::ignore = onGpu.run(nn::ByteTensor({1, 1024, 1024, 1}));
                }),
                HasSubstr("no room for the graph on an input of 1024x1024"));
}

TEST(Graph, ZerosSurroundEveryMap) {
    const nn::ByteTensor ones = filled({1, 3, 3, 1}, 1);
    const auto sumsOf = [&](int kernel, int stride) {
        return valuesOf(nn::reference::run(summingGraph(kernel, stride, 1, 1), ones).front());
    };
    EXPECT_THAT(sumsOf(3, 1), ElementsAre(4, 6, 4, 6, 9, 6, 4, 6, 4));
    EXPECT_THAT(sumsOf(3, 2), ElementsAre(4, 4, 4, 4));
    EXPECT_THAT(sumsOf(2, 2), ElementsAre(4, 2, 2, 1));
}

TEST(Graph, AnAdditionUpsamplesRoundsAndSaturates) {
    nn::Convolution copy{.weightBits = {0}, .biases = {0}, .weights = {1}};
    nn::Convolution everySecond = copy;
    everySecond.stride = 2;
    everySecond.lowest = 0;
    everySecond.highest = nn::kLargestByte;
    nn::Graph graph;
    graph.layers = {
        {0, everySecond}, {0, nn::Addition{.addend = 1, .sourceGains = {128}, .addendGains = {64}}}, {2, copy}};
    nn::ByteTensor row({1, 1, 5, 1});
    std::ranges::copy(std::array<std::uint8_t, 5>{11, 20, 200, 40, 50}, row.at(0));
    EXPECT_THAT(valuesOf(nn::reference::run(graph, row).front()), ElementsAre(17, 26, 255, 140, 75));
}

TEST(Graph, AnInputOfTheWrongShapeIsRefused) {
    const nn::simd::GraphExecutor executor(summingGraph(1, 1, 6, 1));
    nn::simd::GraphWorkspace workspace;
    for (const nn::Shape shape : {nn::Shape{1, 4, 4, 1}, nn::Shape{2, 4, 4, 6}, nn::Shape{1, 4, 0, 6}}) {
        EXPECT_THAT(errorOf([&] { executor.run(nn::ByteTensor(shape), workspace); }),
                    HasSubstr("takes one picture with 6 channels"));
    }
}

const std::string kGraphDescription =
    "rankface graph 1\n"
    R"({"activationBits": 8, "inputChannels": 6, "operators": [)"
    R"({"type": "convolution", "source": 0, "kernel": 2, "stride": 2, "inputs": 6, "outputs": 16, )"
    R"("weightBytes": 1, "rectified": true, "highest": 255}, )"
    R"({"type": "convolution", "source": 1, "kernel": 1, "stride": 4, "inputs": 16, "outputs": 16, )"
    R"("weightBytes": 1, "rectified": true, "highest": 255}, )"
    R"({"type": "addition", "source": 1, "addend": 2}, )"
    R"({"type": "convolution", "source": 3, "kernel": 3, "stride": 1, "inputs": 16, "outputs": 2, )"
    R"("weightBytes": 1, "rectified": false, "highest": 32767}], )"
    R"("outputs": {"shift": {"first": 0, "channels": 2}}, "properties": {}})"
    "\n";
constexpr std::size_t kBeforeTheGains = 16 * (5 + 24) + 16 * (5 + 16);
const std::string kGraphFile = kGraphDescription + std::string(kBeforeTheGains + 32 + 2 * std::size_t{5 + 144}, '\1');

TEST(GraphFile, GivesTheMapsOfItsLayers) {
    const nn::Graph graph = nn::Graph::parse(kGraphFile);
    using testing::FieldsAre;
    EXPECT_THAT(graph.maps(), ElementsAre(FieldsAre(1, 6, false), FieldsAre(2, 16, false), FieldsAre(8, 16, false),
                                          FieldsAre(2, 16, false), FieldsAre(2, 2, true)));
    EXPECT_EQ(graph.output("shift", 2).first, 0);
}

TEST(GraphFile, RefusalsNameTheCause) {
    for (const auto& [from, to, expected] : std::vector<std::array<const char*, 3>>{
             {"graph 1", "network 2", "not a rankface graph"},
             {"graph 1", "graph 2", "newer"},
             {"addition", "product", "operators[2].type must be one of convolution, addition"},
             {"\"source\": 3", "\"source\": 4", "operators[3].source must be a number from 0 to 3"},
             {"\"addend\": 2", "\"addend\": 0", "as many channels as the source"},
             {R"("source": 1, "addend": 2)", R"("source": 2, "addend": 1)", "a multiple of the source's stride"},
             {"\"highest\": 255", "\"highest\": 256", "operators[1].source is a head"},
             {R"("inputs": 6, "outputs": 16)", R"("inputs": 6, "outputs": 8)", "a multiple of 16"},
             {"\"kernel\": 2", "\"kernel\": 4", "cut short"},
             {R"("kernel": 2, "stride": 2, "inputs": 6, "outputs": 16)",
              R"("kernel": 4, "stride": 2, "inputs": 6, "outputs": 1)", "kernel must be at most 3"},
             {"\"stride\": 1", "\"stride\": 8, \"padding\": 1", "has \"padding\""},
             {"\"kernel\": 3", "\"kernel\": 2", "more weights"},
             {"\"channels\": 2", "\"channels\": 3", "outputs.shift.channels"}}) {
        const std::string bytes = replaceAll(kGraphFile, from, to);
        EXPECT_THAT(errorOf([&] { nn::Graph::parse(bytes); }), HasSubstr(expected));
    }
}

TEST(GraphFile, NumbersThatAnExecutorWouldGetWrongAreRefused) {
    const auto errorWith = [](std::size_t index, char byte) {
        std::string bytes = kGraphFile;
        bytes[kGraphDescription.size() + index] = byte;
        return errorOf([&] { nn::Graph::parse(bytes); });
    };
    EXPECT_THAT(errorWith(kBeforeTheGains - 1, 127), HasSubstr("operators[1] has weights that are too large"));
    EXPECT_THAT(errorWith(kBeforeTheGains, '\x81'), HasSubstr("operators[2] has a gain above 128"));
}

TEST(GraphFile, SumsThatAFloatCannotHoldAreRefused) {
    const auto errorWith = [](int channels) {
        const std::string description =
            R"({"activationBits": 8, "inputChannels": N, "operators": [{"type": "convolution", "source": 0, "kernel": 3, )"
            R"("stride": 1, "inputs": N, "outputs": 1, "weightBytes": 1, "rectified": false, "highest": 32767}], )"
            R"("outputs": {}, "properties": {}})";
        const std::string bytes = "rankface graph 1\n" + replaceAll(description, "N", std::to_string(channels)) + "\n" +
                                  std::string(5 + 9 * channels, 15);
        return errorOf([&] { nn::Graph::parse(bytes); });
    };
    EXPECT_EQ(errorWith(487), "no error");
    EXPECT_THAT(errorWith(488), HasSubstr("too large for 32-bit floats"));
}

TEST(GraphFile, AFileThatIsCutAnywhereIsRefused) {
    for (std::size_t length = 0; length < kGraphFile.size(); ++length)
        EXPECT_THROW(nn::Graph::parse(kGraphFile.substr(0, length)), Error) << length;
}

}  // namespace
}  // namespace rankface::test
