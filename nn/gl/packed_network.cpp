#include "nn/gl/packed_network.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>

#include "base/arithmetic.hpp"
#include "embedded/nn.hpp"
#include "nn/graph.hpp"

namespace rankface::nn::gl {
namespace {

constexpr int kChannelsInAPlane = 8;
constexpr int kWordsInAVector = 4;
/// As many as a network file may have. With this number, the table ends at a whole vector.
constexpr int kMostLayers = 64;
constexpr int kWordsInALayer = sizeof(PackedLayer) / sizeof(std::int32_t);

const Convolution& convolutionAt(const Network& network, int layer) {
    return std::get<Convolution>(network.operators.at(layer + 1));
}

/// Whether the layer's input is bytes, its weights fit into bytes, and floats can hold every sum of their products.
bool takesBytes(const Network& network, int layer) {
    if (layer == 0 || layer + 1 == countOf(network.operators)) return false;
    const Convolution& convolution = convolutionAt(network, layer);
    const auto [least, most] = std::ranges::minmax(convolution.weights);
    return convolutionAt(network, layer - 1).givesBytes() && std::in_range<std::int8_t>(least) &&
           std::in_range<std::int8_t>(most) && convolution.largestSumOfBytes() <= Graph::kLargestSum;
}

/// Looks up weights by where their inputs are stored. What only pads a row or a plane has a weight of 0.
struct StoredWeights {
    const Convolution& convolution;
    int valuesInAPixel;

    [[nodiscard]] int at(int output, int row, int value) const {
        const auto [column, input] = std::div(value, valuesInAPixel);
        if (output >= convolution.outputs || column >= convolution.kernel || input >= convolution.inputs) return 0;
        const int tap = row * convolution.tapsInARow() + column * convolution.inputs + input;
        return convolution.weights[static_cast<std::size_t>(output) * convolution.taps() + tap];
    }
};

/// The bits of the half float that equals a weight of eight bits.
std::uint32_t asHalfFloat(int weight) {
    constexpr std::uint32_t kExponentShift = (127 - 15) << 10;
    const auto single = std::bit_cast<std::uint32_t>(static_cast<float>(std::abs(weight)));
    const std::uint32_t magnitude = weight == 0 ? 0 : (single >> 13) - kExponentShift;
    return weight < 0 ? magnitude | 0x8000 : magnitude;
}

/// How the weights of a layer are stored.
struct WeightFormat {
    int bits;
    bool isFloat;

    [[nodiscard]] std::uint32_t encoded(int weight) const {
        if (!isFloat) return static_cast<std::uint32_t>(weight) & ((1U << bits) - 1);
        return bits == 16 ? asHalfFloat(weight) : std::bit_cast<std::uint32_t>(static_cast<float>(weight));
    }

    /// The weights must fill whole words.
    void append(std::span<const int> weights, std::vector<std::int32_t>& words) const {
        for (int index = 0; index < countOf(weights); ++index) {
            const int shift = index * bits % 32;
            if (shift == 0) words.push_back(0);
            words.back() |= static_cast<std::int32_t>(encoded(weights[index]) << shift);
        }
    }
};

PackedLayer packLayer(const Network& network, int number, LayerShape shape, std::vector<std::int32_t>& words) {
    const Convolution& convolution = convolutionAt(network, number);
    const bool isOfBytes = takesBytes(network, number);
    const int valuesInAWord = isOfBytes ? 4 : 2;
    const int valuesInAGreyPixel = convolution.stride % 2 == 0 ? 1 : 2;
    const int valuesInAPixel = number == 0 ? valuesInAGreyPixel : roundUp(convolution.inputs, kChannelsInAPlane);
    const PackedLayer layer{.kernel = convolution.kernel,
                            .stride = convolution.stride,
                            .wordsInARow = divideRoundingUp(convolution.kernel * valuesInAPixel, valuesInAWord),
                            .wordsInAStep = convolution.stride * valuesInAPixel / valuesInAWord,
                            .takesBytes = isOfBytes ? 1 : 0,
                            .givesBytes = takesBytes(network, number + 1) ? 1 : 0,
                            .planes = divideRoundingUp(convolution.outputs, kChannelsInAPlane),
                            .firstWeight = countOf(words) / kWordsInAVector,
                            .lowest = convolution.lowest,
                            .highest = convolution.highest,
                            .pixelsEach = shape.pixelsEach};
    const WeightFormat format{.bits = isOfBytes ? shape.weightBits : 16, .isFloat = isOfBytes && shape.weightBits > 8};
    const StoredWeights weights{convolution, valuesInAPixel};
    for (int first = 0; first < convolution.outputs; first += kChannelsInAPlane) {
        for (const auto* numbers : {&convolution.biases, &convolution.weightBits}) {
            for (int output = first; output < first + kChannelsInAPlane; ++output)
                words.push_back(output < convolution.outputs ? (*numbers)[output] : 0);
        }
        std::vector<int> inOrder;
        for (int index = 0; index < layer.kernel * layer.wordsInARow; ++index) {
            const auto [row, word] = std::div(index, layer.wordsInARow);
            for (int output = first; output < first + kChannelsInAPlane; ++output) {
                for (int tap = 0; tap < valuesInAWord; ++tap)
                    inOrder.push_back(weights.at(output, row, valuesInAWord * word + tap));
            }
        }
        format.append(inOrder, words);
    }
    return layer;
}

}  // namespace

int PackedLayer::columnsOf(Size result) const {
    return result.width * (result.height < pixelsEach ? result.height : divideRoundingUp(result.height, pixelsEach));
}

std::string PackedLayer::source() const {
    return fmt::format("Layer({})", fmt::join(std::bit_cast<std::array<std::int32_t, kWordsInALayer>>(*this), ", "));
}

PackedNetwork::PackedNetwork(const Network& source, LayerShape itsShape) : network(source), shape(itsShape) {
    for (int layer = 0; layer + 1 < countOf(network.operators); ++layer)
        layers.push_back(packLayer(network, layer, shape, weights));
}

std::string PackedNetwork::convolutionSource() const {
    return fmt::format(
        "#define PIXELS_EACH {}\n#define WEIGHT_BITS {}\n#define SPECIALISED {}\n#define MOST_LAYERS {}\n{}",
        shape.pixelsEach, shape.weightBits, shape.specialised, kMostLayers, embedded::convolution_glsl);
}

std::vector<std::int32_t> PackedNetwork::weightBlock() const {
    std::vector<std::int32_t> block(std::size_t{kMostLayers} * kWordsInALayer);
    std::memcpy(block.data(), layers.data(), layers.size() * sizeof(PackedLayer));
    block.insert(block.end(), weights.begin(), weights.end());
    return block;
}

Shape PackedNetwork::shapeAfter(int layerCount, Size picture) const {
    Shape result{1, picture.height, picture.width, 1};
    for (int layer = 0; layer < layerCount; ++layer) result = convolutionAt(network, layer).outputFor(result);
    return result;
}

int PackedNetwork::pitchAfter(int layerCount, Size picture) const {
    if (layerCount == 0) return divideRoundingUp(picture.width, pixelsInAWord());
    return shapeAfter(layerCount, picture).width * layers[layerCount - 1].wordsInAPixel();
}

int PackedNetwork::wordsAfter(int layerCount, Size picture) const {
    return shapeAfter(layerCount, picture).height * pitchAfter(layerCount, picture);
}

std::int64_t PackedNetwork::multiplyAddsOf(int layer, Size picture) const {
    return static_cast<std::int64_t>(shapeAfter(layer + 1, picture).values()) * convolutionAt(network, layer).taps();
}

Tensor PackedNetwork::unpacked(std::span<const std::uint32_t> words, int layerCount, Shape pictures) const {
    const Size size{pictures.width, pictures.height};
    Shape all = shapeAfter(layerCount, size);
    all.count = pictures.count;
    const bool isOfBytes = layerCount > 0 && layers[layerCount - 1].givesBytes != 0;
    const int valuesInAPixel = layerCount > 0 ? layers[layerCount - 1].planes * kChannelsInAPlane : 2 / pixelsInAWord();
    const std::size_t pitch = pitchAfter(layerCount, size);
    Tensor result(all);
    auto value = result.values().begin();
    for (int row = 0; row < all.count * all.height; ++row) {
        for (int index = 0; index < all.valuesInARow(); ++index) {
            const int stored = index / all.channels * valuesInAPixel + index % all.channels;
            const std::uint32_t word = words[row * pitch + stored / (isOfBytes ? 4 : 2)];
            *value++ = static_cast<Activation>(isOfBytes ? word >> (stored % 4 * 8) & 255 : word >> (stored % 2 * 16));
        }
    }
    return result;
}

}  // namespace rankface::nn::gl
