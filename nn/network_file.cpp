// The file of a network or a graph is a line with its kind and version, a line of JSON that describes it, and the
// numbers of its layers.

#include <algorithm>

#include "base/bytes.hpp"
#include "base/json.hpp"
#include "nn/graph.hpp"

namespace rankface::nn {
namespace {

// These bound the memory that a file can ask for, and keep every sum and offset within 32 bits.
constexpr std::size_t kMostOperators = 64;
constexpr int kMostChannels = 1024;
constexpr int kLargestInputSide = 128;
constexpr int kLargestStride = 32;
constexpr int kMostActivationBits = 10;
constexpr int kMostWeightBits = 30;

struct FileParts {
    int version = 0;
    JsonField description;
    ByteReader numbers;

    /// `kind` is the word after "rankface" in the first line.
    static FileParts of(std::string_view bytes, std::string_view kind, int latestVersion) {
        const std::string magic = fmt::format("rankface {} ", kind);
        if (!bytes.starts_with(magic)) fail("not a rankface {}", kind);
        bytes.remove_prefix(magic.size());
        const int version = bytes.find('\n') == 1 ? bytes.front() - '0' : 0;
        if (version < 1 || version > latestVersion) fail("the {}'s format is newer than this rankface reads", kind);
        bytes.remove_prefix(2);
        const std::size_t lineLength = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        return {version, JsonField::parse(bytes.substr(0, lineLength)), {bytes.substr(lineLength), "the weights"}};
    }

    [[nodiscard]] int activationBits() const { return description["activationBits"].integer(0, kMostActivationBits); }

    void requireEnd() const {
        if (!numbers.rest().empty()) fail("the file has more weights than its operators take");
    }
};

/// `channels` are those of a result.
Metadata readMetadata(const FileParts& file, int channels) {
    Metadata metadata{.activationBits = file.activationBits()};
    const JsonField outputs = file.description["outputs"];
    for (const std::string& name : outputs.keys()) {
        const int first = outputs[name]["first"].integer(0, channels - 1);
        metadata.outputs[name] = {.first = first, .channels = outputs[name]["channels"].integer(1, channels - first)};
    }
    const JsonField properties = file.description["properties"];
    for (const std::string& name : properties.keys()) metadata.properties[name] = properties[name].number(-1e9, 1e9);
    return metadata;
}

Operator readNormalisation(const JsonField& field, int activationBits) {
    constexpr std::array<std::string_view, 2> kTypes{"rescale", "standardise"};
    if (field["type"].choice(kTypes) == 0) {
        field.allowOnly({"type", "centre", "gain"});
        return Rescale{.centre = field["centre"].integer(0, 255), .gain = field["gain"].integer(1, 128)};
    }
    field.allowOnly({"type", "contrastFloor"});
    return Standardise{.activationBits = activationBits, .contrastFloor = field["contrastFloor"].integer(1, 255)};
}

/// Reads what every version has: the geometry, the ReLU and the biases.
Convolution beginConvolution(const JsonField& field, int inputs, ByteReader& numbers) {
    Convolution convolution{.kernel = field["kernel"].integer(1, 16),
                            .stride = field["stride"].integer(1, 8),
                            .inputs = field["inputs"].integer(inputs, inputs),
                            .outputs = field["outputs"].integer(1, kMostChannels)};
    if (field["rectified"].truth()) convolution.lowest = 0;
    convolution.biases = numbers.readMany<std::int32_t>(convolution.outputs);
    return convolution;
}

template <typename Stored>
void readWeights(Convolution& convolution, ByteReader& numbers) {
    const auto weights = numbers.readMany<Stored>(static_cast<std::size_t>(convolution.outputs) * convolution.taps());
    convolution.weights.assign(weights.begin(), weights.end());
}

Convolution readConvolutionOfVersion1(const JsonField& field, int inputs, ByteReader& numbers) {
    Convolution convolution = beginConvolution(field, inputs, numbers);
    convolution.weightBits.assign(convolution.outputs, field["weightBits"].integer(0, 15));
    readWeights<std::int16_t>(convolution, numbers);
    return convolution;
}

Convolution readConvolution(const JsonField& field, int inputs, ByteReader& numbers) {
    Convolution convolution = beginConvolution(field, inputs, numbers);
    convolution.highest = field["highest"].integer(1, convolution.highest);
    const auto bits = numbers.readMany<std::uint8_t>(convolution.outputs);
    if (std::ranges::max(bits) > kMostWeightBits)
        field.refuse(fmt::format("has weights with more than {} fractional bits", kMostWeightBits));
    convolution.weightBits.assign(bits.begin(), bits.end());
    if (field["weightBytes"].integer(1, 2) == 2) {
        readWeights<std::int16_t>(convolution, numbers);
    } else {
        readWeights<std::int8_t>(convolution, numbers);
    }
    return convolution;
}

Convolution readNetworkConvolution(const JsonField& field, int inputs, FileParts& file) {
    if (field["type"].text() != "convolution") field["type"].refuse("must be convolution, after the first operator");
    if (file.version == 1) {
        field.allowOnly({"type", "kernel", "stride", "inputs", "outputs", "rectified", "weightBits"});
        return readConvolutionOfVersion1(field, inputs, file.numbers);
    }
    field.allowOnly({"type", "kernel", "stride", "inputs", "outputs", "rectified", "weightBytes", "highest"});
    return readConvolution(field, inputs, file.numbers);
}

int readMapNumber(const JsonField& field, const std::vector<FeatureMap>& maps) {
    const int number = field.integer(0, countOf(maps) - 1);
    if (maps[number].isHead) field.refuse("is a head, which no operator may read");
    return number;
}

Convolution readGraphConvolution(const JsonField& field, FeatureMap source, ByteReader& numbers) {
    field.allowOnly({"type", "source", "kernel", "stride", "inputs", "outputs", "rectified", "weightBytes", "highest"});
    Convolution convolution = readConvolution(field, source.channels, numbers);
    if (convolution.kernel > Graph::kLargestKernel)
        field["kernel"].refuse(fmt::format("must be at most {}", Graph::kLargestKernel));
    if (source.stride * convolution.stride > kLargestStride)
        field.refuse(fmt::format("takes the graph past a stride of {}", kLargestStride));
    if (!convolution.hasSmallWeights()) field.refuse("has weights that are too large for 16-bit sums");
    if (convolution.largestSumOfBytes() > Graph::kLargestSum)
        field.refuse("has sums that are too large for 32-bit floats");
    return convolution;
}

Addition readAddition(const JsonField& field, FeatureMap source, const std::vector<FeatureMap>& maps,
                      ByteReader& numbers) {
    field.allowOnly({"type", "source", "addend"});
    Addition addition{.addend = readMapNumber(field["addend"], maps)};
    const FeatureMap addend = maps[addition.addend];
    if (addend.channels != source.channels) field["addend"].refuse("must have as many channels as the source");
    if (addend.stride % source.stride != 0) field["addend"].refuse("must have a multiple of the source's stride");
    addition.sourceGains = numbers.readMany<std::uint8_t>(source.channels);
    addition.addendGains = numbers.readMany<std::uint8_t>(source.channels);
    if (std::max(std::ranges::max(addition.sourceGains), std::ranges::max(addition.addendGains)) > Addition::kUnitGain)
        field.refuse(fmt::format("has a gain above {}", Addition::kUnitGain));
    return addition;
}

/// `maps` are those before it.
Layer readLayer(const JsonField& field, const std::vector<FeatureMap>& maps, ByteReader& numbers) {
    constexpr std::array<std::string_view, 2> kTypes{"convolution", "addition"};
    const bool isConvolution = field["type"].choice(kTypes) == 0;
    const int source = readMapNumber(field["source"], maps);
    if (isConvolution) return {source, readGraphConvolution(field, maps[source], numbers)};
    return {source, readAddition(field, maps[source], maps, numbers)};
}

}  // namespace

Network Network::parse(std::string_view bytes) {
    FileParts file = FileParts::of(bytes, "network", 2);
    const std::vector<JsonField> fields = file.description["operators"].elements(2, kMostOperators);
    Network network;
    network.operators.push_back(readNormalisation(fields.front(), file.activationBits()));
    int channels = 1;
    for (const JsonField& field : std::span(fields).subspan(1)) {
        Convolution convolution = readNetworkConvolution(field, channels, file);
        channels = convolution.outputs;
        network.operators.emplace_back(std::move(convolution));
        if (network.inputSide() > kLargestInputSide || network.stride() > kLargestStride) {
            field.refuse(fmt::format("takes the network past a side of {} pixels or a stride of {}", kLargestInputSide,
                                     kLargestStride));
        }
    }
    file.requireEnd();
    return {readMetadata(file, channels), std::move(network.operators)};
}

Graph Graph::parse(std::string_view bytes) {
    FileParts file = FileParts::of(bytes, "graph", 1);
    Graph graph;
    graph.inputChannels = file.description["inputChannels"].integer(1, kMostChannels);
    int fewestHeadChannels = kMostChannels;
    for (const JsonField& field : file.description["operators"].elements(1, kMostOperators)) {
        graph.layers.push_back(readLayer(field, graph.maps(), file.numbers));
        const FeatureMap result = graph.maps().back();
        if (result.isHead) {
            fewestHeadChannels = std::min(fewestHeadChannels, result.channels);
        } else if (result.channels % kChannelMultiple != 0) {
            field.refuse(fmt::format("gives bytes, so its channels must be a multiple of {}", kChannelMultiple));
        }
    }
    if (!graph.maps().back().isHead) fail("the last operator must be a head");
    file.requireEnd();
    return {readMetadata(file, fewestHeadChannels), graph.inputChannels, std::move(graph.layers)};
}

}  // namespace rankface::nn
