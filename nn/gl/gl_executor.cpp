#include "nn/gl/gl_executor.hpp"

#include <fmt/core.h>

#include <cstring>

#include "base/arithmetic.hpp"
#include "embedded/nn.hpp"

namespace rankface::nn::gl {
namespace {

constexpr int kVectorBytes = 16;
constexpr int kInAVector = 8;  // Activations or weights.
constexpr int kMostLayers = 64;
constexpr int kMostParts = 64;
constexpr int kMostSharedBytes = 32'768 - 64;  // More would let fewer groups run at once. The rest is for two sums.
constexpr std::int64_t kMostArenaBytes = std::int64_t{256} << 20;
/// Within this, the shader's divisions by way of floats are exact.
constexpr std::int64_t kMostArenaVectors = 1 << 19;
enum Binding { kLevels, kResults, kWeights, kArenas };

/// `LayerLayout` in network.glsl, which explains it.
struct LayerLayout {
    int kernel;
    int stride;
    int entries;
    int outputPlanes;
    int firstWeight;
    int lowest;
    int highest;
    int parts = 1;
    int inputPlace = 0;
    int outputPlace = 0;
    int partialSumPlace = 0;
    int unused = 0;
};

/// Appends the weights to `words`, in the order in which network.glsl goes through the taps.
LayerLayout packLayer(const Convolution& convolution, bool isFirst, std::vector<std::int32_t>& words) {
    const int square = convolution.kernel * convolution.kernel;
    const LayerLayout layer{
        convolution.kernel,
        convolution.stride,
        isFirst ? divideRoundingUp(square, kInAVector) : square * divideRoundingUp(convolution.inputs, kInAVector),
        divideRoundingUp(convolution.outputs, kInAVector),
        countOf(words) / 4,
        convolution.lowest,
        convolution.highest};
    const auto weightOf = [&](int output, int tap) -> std::uint32_t {
        const int place = isFirst ? tap : tap / kInAVector % square;
        const int input = isFirst ? 0 : tap / kInAVector / square * kInAVector + tap % kInAVector;
        if (output >= convolution.outputs || place >= square || input >= convolution.inputs) return 0;
        return static_cast<std::uint16_t>(
            convolution.weights[(static_cast<std::size_t>(output) * square + place) * convolution.inputs + input]);
    };
    for (int first = 0; first < convolution.outputs; first += kInAVector) {
        for (const auto* numbers : {&convolution.biases, &convolution.weightBits}) {
            for (int output = first; output < first + kInAVector; ++output)
                words.push_back(output < convolution.outputs ? (*numbers)[output] : 0);
        }
        for (int tap = 0; tap < layer.entries * kInAVector; ++tap) {
            for (int output = first; output < first + 4; ++output)
                words.push_back(static_cast<std::int32_t>(weightOf(output, tap) | weightOf(output + 4, tap) << 16));
        }
    }
    return layer;
}

}  // namespace

Workspace::Workspace(const gpu::Device& device, GroupShape shape)
    : device_(device),
      shape_{std::min(shape.lanes, device.limits().groupInvocations), shape.pixelsEach},
      sharedVectors_(std::min(device.limits().sharedBytes - 64, kMostSharedBytes) / kVectorBytes) {}

Executor::Executor(Workspace& workspace, const Network& network, int side) : workspace_(workspace), network_(network) {
    std::vector<LayerLayout> layers;
    std::vector<std::int32_t> words;
    std::vector<int> pixels{side * side};
    std::vector<int> vectors{
        divideRoundingUp(side * side, 4)};  // The picture's, and then those of each layer's result.
    Shape shape{1, side, side, 1};
    for (const Operator& step : std::span(network.operators).subspan(1)) {
        layers.push_back(packLayer(std::get<Convolution>(step), layers.empty(), words));
        shape = std::get<Convolution>(step).outputFor(shape);
        pixels.push_back(shape.pixels());
        vectors.push_back(shape.pixels() * layers.back().outputPlanes);
        arenaVectors_ = std::max(arenaVectors_, vectors.back() + vectors[vectors.size() - 2]);
    }
    // Results go to the two ends of the arena in turn. A small layer has room for partial sums between them.
    arenaVectors_ = std::max(arenaVectors_, workspace.sharedVectors_);
    const auto [lanes, pixelsEach] = workspace.shape_;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        LayerLayout& layer = layers[index];
        const int inputs = vectors[index];
        const int outputs = vectors[index + 1];
        const bool upwards = index % 2 == 0;
        const int tasks = divideRoundingUp(pixels[index + 1], pixelsEach) * layer.outputPlanes;
        const int fitting = (arenaVectors_ - inputs - outputs) / (2 * outputs);
        layer.parts = std::max(1, std::min({lanes / tasks, layer.entries, fitting, kMostParts}));
        layer.inputPlace = upwards ? 0 : arenaVectors_ - inputs;
        layer.outputPlace = upwards ? arenaVectors_ - outputs : 0;
        layer.partialSumPlace = upwards ? inputs : outputs;
        longestChain_ += std::int64_t{divideRoundingUp(tasks * layer.parts, lanes)} *
                         divideRoundingUp(layer.entries, layer.parts) * kInAVector * kInAVector * pixelsEach;
    }

    std::vector<std::int32_t> content(kMostLayers * sizeof(LayerLayout) / sizeof(std::int32_t));
    std::memcpy(content.data(), layers.data(), layers.size() * sizeof(LayerLayout));
    content.insert(content.end(), words.begin(), words.end());
    const gpu::Limits& limits = workspace.device_.limits();
    if (std::ssize(content) * 4 > limits.storageBytes || arenaVectors_ > kMostArenaVectors) return;
    weights_.write(std::span(content));
    mostPictures_ =
        arenaVectors_ == workspace.sharedVectors_
            ? limits.groupsPerDimension
            : static_cast<int>(std::min(limits.storageBytes, kMostArenaBytes) / kVectorBytes / arenaVectors_);
}

const gpu::Program& Executor::prepare(const EntryPoint& entryPoint, int pictures) const {
    const bool isShared = arenaVectors_ == workspace_.sharedVectors_;
    const std::pair key(entryPoint.name, isShared);
    if (!workspace_.programs_.contains(key)) {
        workspace_.programs_.try_emplace(
            key, workspace_.device_, entryPoint.name + (isShared ? "" : "-large"),
            fmt::format("#define LANES {}\n#define PIXELS_EACH {}\n#define MOST_LAYERS {}\n{}\n{}\n{}",
                        workspace_.shape_.lanes, workspace_.shape_.pixelsEach, kMostLayers,
                        isShared ? fmt::format("#define SHARED_VECTORS {}", arenaVectors_) : "", embedded::network_glsl,
                        entryPoint.source));
    }
    const gpu::Program& program = workspace_.programs_.at(key);
    if (!isShared) {
        workspace_.arenas_.reserve(std::size_t{kVectorBytes} * arenaVectors_ * pictures);
        workspace_.arenas_.bindStorage(kArenas);
    }
    weights_.bindStorage(kWeights);
    program.set("arenaVectors", arenaVectors_);
    program.set("layerCount", countOf(network_.operators) - 1);
    program.set("two", 2);
    const auto* standardise = std::get_if<Standardise>(&network_.operators.front());
    program.set("standardises", standardise != nullptr ? 1 : 0);
    if (standardise != nullptr) {
        program.set("pixelSettings", {standardise->activationBits, standardise->contrastFloor});
    } else {
        const auto& rescale = std::get<Rescale>(network_.operators.front());
        program.set("pixelSettings", {rescale.centre, rescale.gain});
    }
    return program;
}

Tensor Executor::run(const Tensor& levels, std::size_t steps) const {
    Shape shape = levels.shape();
    for (std::size_t step = 1; step < steps; ++step)
        shape = std::get<Convolution>(network_.operators[step]).outputFor(shape);
    std::vector<std::int32_t> words(levels.values().begin(), levels.values().end());
    gpu::Buffer input;
    gpu::Buffer output;
    input.write(std::span(words));
    words.resize(shape.values());
    output.reserve(std::span(words).size_bytes());
    input.bindStorage(kLevels);
    output.bindStorage(kResults);
    const gpu::Program& program = prepare({"network", std::string(embedded::run_tensor_comp)}, shape.count);
    program.set("layerCount", static_cast<int>(steps) - 1);
    program.set("side", levels.shape().width);
    program.set("channels", shape.channels);
    program.dispatch(shape.count);
    output.read(std::span(words));
    Tensor result(shape);
    std::ranges::transform(words, result.values().begin(), [](int value) { return static_cast<Activation>(value); });
    return result;
}

}  // namespace rankface::nn::gl
