#include "nn/gl/gpu_network.hpp"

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
/// With more shared memory for each, a GPU could run fewer work groups at once.
constexpr int kMostSharedBytes = 32'768;
/// Shared memory that is kept free for the shader's variables outside the arena.
constexpr int kOtherSharedBytes = 64;
constexpr std::int64_t kMostArenaBytes = std::int64_t{256} << 20;
/// The shader divides indices by way of floats, which is exact only up to this.
constexpr std::int64_t kMostArenaVectors = 1 << 19;
enum Binding { kLevels, kResults, kWeights, kArenas };

/// The struct of the same name in network.glsl explains the members.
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

/// The size of a picture, or of a layer's result, in the arena.
struct Footprint {
    int pixels;
    int vectors;
};

/// The 16 bits of the weight for a tap, where taps are counted as `tapsOf` in network.glsl goes through them. The
/// outputs and the taps that only fill up a vector have weights of 0.
std::uint32_t packedWeight(const Convolution& convolution, bool isFirst, int output, int tap) {
    const int positions = convolution.kernel * convolution.kernel;
    const int entry = tap / kInAVector;
    const int position = isFirst ? tap : entry % positions;
    const int input = isFirst ? 0 : entry / positions * kInAVector + tap % kInAVector;
    if (output >= convolution.outputs || position >= positions || input >= convolution.inputs) return 0;
    const std::size_t index = (static_cast<std::size_t>(output) * positions + position) * convolution.inputs + input;
    return static_cast<std::uint16_t>(convolution.weights[index]);
}

/// Appends the layer's biases, shifts and weights to `words`.
LayerLayout packLayer(const Convolution& convolution, bool isFirst, std::vector<std::int32_t>& words) {
    const int positions = convolution.kernel * convolution.kernel;
    const int inputPlanes = divideRoundingUp(convolution.inputs, kInAVector);
    const LayerLayout layer{.kernel = convolution.kernel,
                            .stride = convolution.stride,
                            .entries = isFirst ? divideRoundingUp(positions, kInAVector) : positions * inputPlanes,
                            .outputPlanes = divideRoundingUp(convolution.outputs, kInAVector),
                            .firstWeight = countOf(words) / 4,
                            .lowest = convolution.lowest,
                            .highest = convolution.highest};
    for (int first = 0; first < convolution.outputs; first += kInAVector) {
        for (const auto* numbers : {&convolution.biases, &convolution.weightBits}) {
            for (int output = first; output < first + kInAVector; ++output)
                words.push_back(output < convolution.outputs ? (*numbers)[output] : 0);
        }
        for (int tap = 0; tap < layer.entries * kInAVector; ++tap) {
            for (int output = first; output < first + 4; ++output) {
                const std::uint32_t low = packedWeight(convolution, isFirst, output, tap);
                const std::uint32_t high = packedWeight(convolution, isFirst, output + 4, tap);
                words.push_back(static_cast<std::int32_t>(low | high << 16));
            }
        }
    }
    return layer;
}

/// Puts a layer's input at one end of the arena and its result at the other. A layer with too few results to keep all
/// lanes busy splits its taps into parts, as far as their partial sums fit between the two.
void placeInArena(LayerLayout& layer, int tasks, Footprint input, Footprint result, bool isInputAtStart,
                  int arenaVectors, int lanes) {
    const int partsThatFit = (arenaVectors - input.vectors - result.vectors) / (2 * result.vectors);
    layer.parts = std::max(1, std::min({lanes / tasks, layer.entries, partsThatFit, kMostParts}));
    layer.inputPlace = isInputAtStart ? 0 : arenaVectors - input.vectors;
    layer.outputPlace = isInputAtStart ? arenaVectors - result.vectors : 0;
    layer.partialSumPlace = isInputAtStart ? input.vectors : result.vectors;
}

}  // namespace

NetworkResources::NetworkResources(const gpu::Device& device, GroupShape shape)
    : device_(device),
      shape_{.lanes = std::min(shape.lanes, device.limits().groupInvocations), .pixelsEach = shape.pixelsEach},
      sharedVectors_((std::min(device.limits().sharedBytes, kMostSharedBytes) - kOtherSharedBytes) / kVectorBytes) {}

GpuNetwork::GpuNetwork(NetworkResources& resources, const Network& network, int side)
    : resources_(resources), network_(network), arenaVectors_(resources.sharedVectors_) {
    std::vector<LayerLayout> layers;
    std::vector<std::int32_t> words;
    std::vector<Footprint> footprints{{.pixels = side * side, .vectors = divideRoundingUp(side * side, 4)}};
    Shape shape{1, side, side, 1};
    for (const Operator& step : std::span(network.operators).subspan(1)) {
        const auto& convolution = std::get<Convolution>(step);
        layers.push_back(packLayer(convolution, layers.empty(), words));
        shape = convolution.outputFor(shape);
        const Footprint result{.pixels = shape.pixels(), .vectors = shape.pixels() * layers.back().outputPlanes};
        arenaVectors_ = std::max(arenaVectors_, footprints.back().vectors + result.vectors);
        footprints.push_back(result);
        multiplyAdds_ += static_cast<std::int64_t>(shape.values()) * convolution.taps();
    }

    const auto [lanes, pixelsEach] = resources.shape_;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        LayerLayout& layer = layers[index];
        const int tasks = divideRoundingUp(footprints[index + 1].pixels, pixelsEach) * layer.outputPlanes;
        const bool isInputAtStart = index % 2 == 0;
        placeInArena(layer, tasks, footprints[index], footprints[index + 1], isInputAtStart, arenaVectors_, lanes);
        const std::int64_t tasksEach = divideRoundingUp(tasks * layer.parts, lanes);
        const int entriesEach = divideRoundingUp(layer.entries, layer.parts);
        longestChain_ += tasksEach * entriesEach * kInAVector * kInAVector * pixelsEach;
    }

    std::vector<std::int32_t> content(kMostLayers * sizeof(LayerLayout) / sizeof(std::int32_t));
    std::memcpy(content.data(), layers.data(), layers.size() * sizeof(LayerLayout));
    content.insert(content.end(), words.begin(), words.end());
    const gpu::Limits& limits = resources.device_.limits();
    if (std::ssize(content) * 4 > limits.storageBytes || arenaVectors_ > kMostArenaVectors) return;
    weights_.write(std::span(content));
    const std::int64_t arenasInABuffer = std::min(limits.storageBytes, kMostArenaBytes) / kVectorBytes / arenaVectors_;
    mostPictures_ = hasSharedArena() ? limits.groupsPerDimension : static_cast<int>(arenasInABuffer);
}

int GpuNetwork::picturesInADispatch() const {
    const std::int64_t affordable = resources_.device_.options().multiplyAddsInADispatch / multiplyAdds_;
    return static_cast<int>(std::min<std::int64_t>(std::max<std::int64_t>(affordable, 1), mostPictures_));
}

const gpu::Program& GpuNetwork::programFor(const EntryPoint& entryPoint) const {
    const std::string name = entryPoint.name + (hasSharedArena() ? "" : "-large");
    if (const auto known = resources_.programs_.find(name); known != resources_.programs_.end()) return known->second;
    std::string source = fmt::format("#define LANES {}\n#define PIXELS_EACH {}\n#define MOST_LAYERS {}\n",
                                     resources_.shape_.lanes, resources_.shape_.pixelsEach, kMostLayers);
    if (hasSharedArena()) source += fmt::format("#define SHARED_VECTORS {}\n", arenaVectors_);
    source += fmt::format("{}\n{}", embedded::network_glsl, entryPoint.source);
    return resources_.programs_.try_emplace(name, resources_.device_, name, source).first->second;
}

const gpu::Program& GpuNetwork::prepare(const EntryPoint& entryPoint, int pictures) const {
    const gpu::Program& program = programFor(entryPoint);
    if (!hasSharedArena()) {
        resources_.arenas_.reserve(std::size_t{kVectorBytes} * arenaVectors_ * pictures);
        resources_.arenas_.bindStorage(kArenas);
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

Tensor GpuNetwork::run(const Tensor& levels, std::size_t steps) const {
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
