// A network file is a line with its version, a line of JSON that describes it, and the numbers of its convolutions.

#include "base/bytes.hpp"
#include "base/json.hpp"
#include "nn/network.hpp"

namespace rankface::nn {
namespace {

constexpr std::string_view kNetworkMagic = "rankface network ";

// These bound the memory that a file can ask for, and keep every sum and offset within 32 bits.
constexpr std::size_t kMostOperators = 64;
constexpr int kMostChannels = 1024;
constexpr int kLargestInputSide = 128;
constexpr int kLargestStride = 32;
constexpr int kMostActivationBits = 10;
constexpr int kMostWeightBits = 30;

Operator readPixelOperator(const JsonField& field, int activationBits) {
    constexpr std::array<std::string_view, 2> kTypes{"rescale", "standardise"};
    if (field["type"].choice(kTypes) == 0) {
        field.allowOnly({"type", "centre", "gain"});
        return Rescale{field["centre"].integer(0, 255), field["gain"].integer(1, 128)};
    }
    field.allowOnly({"type", "contrastFloor"});
    return Standardise{activationBits, field["contrastFloor"].integer(1, 255)};
}

Convolution readConvolution(const JsonField& field, int version, int inputs, ByteReader& numbers) {
    if (field["type"].text() != "convolution") field["type"].refuse("must be convolution, after the first operator");
    if (version == 1)
        field.allowOnly({"type", "kernel", "stride", "inputs", "outputs", "rectified", "weightBits"});
    else
        field.allowOnly({"type", "kernel", "stride", "inputs", "outputs", "rectified", "weightBytes", "highest"});
    Convolution convolution{.kernel = field["kernel"].integer(1, 16),
                            .stride = field["stride"].integer(1, 8),
                            .inputs = field["inputs"].integer(inputs, inputs),
                            .outputs = field["outputs"].integer(1, kMostChannels)};
    if (field["rectified"].truth()) convolution.lowest = 0;
    const auto outputs = static_cast<std::size_t>(convolution.outputs);
    convolution.biases = numbers.readMany<std::int32_t>(outputs);
    if (version == 1) {
        convolution.weightBits.assign(outputs, field["weightBits"].integer(0, 15));
    } else {
        convolution.highest = field["highest"].integer(1, convolution.highest);
        const auto bits = numbers.readMany<std::uint8_t>(outputs);
        if (std::ranges::max(bits) > kMostWeightBits)
            field.refuse(fmt::format("has weights with more than {} fractional bits", kMostWeightBits));
        convolution.weightBits.assign(bits.begin(), bits.end());
    }
    if (version == 1 || field["weightBytes"].integer(1, 2) == 2) {
        convolution.weights = numbers.readMany<std::int16_t>(outputs * convolution.taps());
    } else {
        const auto weights = numbers.readMany<std::int8_t>(outputs * convolution.taps());
        convolution.weights.assign(weights.begin(), weights.end());
    }
    return convolution;
}

}  // namespace

Network Network::parse(std::string_view bytes) {
    if (!bytes.starts_with(kNetworkMagic)) fail("not a rankface network");
    bytes.remove_prefix(kNetworkMagic.size());
    if (!bytes.starts_with("1\n") && !bytes.starts_with("2\n"))
        fail("the network's format is newer than this rankface reads");
    const int version = bytes.front() - '0';
    bytes.remove_prefix(2);
    const std::size_t lineLength = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
    const JsonField description = JsonField::parse(bytes.substr(0, lineLength));
    ByteReader numbers(bytes.substr(lineLength), "the weights");

    Network network{.activationBits = description["activationBits"].integer(0, kMostActivationBits)};
    int channels = 1;
    for (const JsonField& field : description["operators"].elements(2, kMostOperators)) {
        if (network.operators.empty()) {
            network.operators.push_back(readPixelOperator(field, network.activationBits));
            continue;
        }
        Convolution convolution = readConvolution(field, version, channels, numbers);
        channels = convolution.outputs;
        network.operators.emplace_back(std::move(convolution));
        if (network.inputSide() > kLargestInputSide || network.stride() > kLargestStride) {
            field.refuse(fmt::format("takes the network past a side of {} pixels or a stride of {}", kLargestInputSide,
                                     kLargestStride));
        }
    }
    if (!numbers.rest().empty()) fail("the file has more weights than its operators take");

    for (const std::string& name : description["outputs"].keys()) {
        const JsonField output = description["outputs"][name];
        const int first = output["first"].integer(0, channels - 1);
        network.outputs[name] = {first, output["channels"].integer(1, channels - first)};
    }
    for (const std::string& name : description["properties"].keys())
        network.properties[name] = description["properties"][name].number(-1e9, 1e9);
    return network;
}

}  // namespace rankface::nn
