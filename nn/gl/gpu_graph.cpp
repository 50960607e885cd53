#include "nn/gl/gpu_graph.hpp"

#include <utility>

#include "base/fail.hpp"
#include "embedded/nn.hpp"

namespace rankface::nn::gl {
namespace {

/// A feature map is stored as planes of so many channels, one plane after another.
constexpr int kPlaneChannels = 8;

enum class GraphBinding { source, weightsOrAddend, constants, result };

void bindAs(GraphBinding binding, const gpu::Buffer& buffer) {
    buffer.bindStorage(static_cast<int>(binding));
}

int planesOf(int channels) {
    return divideRoundingUp(channels, kPlaneChannels);
}

std::size_t valuesInPlanes(Shape shape) {
    return static_cast<std::size_t>(shape.pixels()) * planesOf(shape.channels) * kPlaneChannels;
}

std::size_t indexInPlanes(Shape shape, int pixel, int channel) {
    const std::size_t plane = channel / kPlaneChannels;
    return (plane * shape.pixels() + pixel) * kPlaneChannels + channel % kPlaneChannels;
}

/// In the order in which graph_convolution.comp reads them. Channels that only fill up a plane have zeros.
std::vector<float> weightsInPlanes(const Convolution& convolution) {
    const int positions = convolution.kernel * convolution.kernel;
    const int paddedInputs = planesOf(convolution.inputs) * kPlaneChannels;
    const Shape layout{.count = 1, .height = positions, .width = paddedInputs, .channels = convolution.outputs};
    std::vector<float> weights(valuesInPlanes(layout));
    auto weight = convolution.weights.begin();
    for (int output = 0; output < convolution.outputs; ++output) {
        for (int position = 0; position < positions; ++position) {
            for (int input = 0; input < convolution.inputs; ++input)
                weights[indexInPlanes(layout, position * paddedInputs + input, output)] = *weight++;
        }
    }
    return weights;
}

/// For each plane, the numbers of its channels from the first list, and then those from the second.
template <typename Number>
gpu::Buffer uploadConstants(const std::vector<Number>& first, const std::vector<Number>& second) {
    const Shape layout{.count = 1, .height = 1, .width = 2, .channels = countOf(first)};
    std::vector<std::int32_t> constants(valuesInPlanes(layout));
    for (int channel = 0; channel < layout.channels; ++channel) {
        constants[indexInPlanes(layout, 0, channel)] = first[channel];
        constants[indexInPlanes(layout, 1, channel)] = second[channel];
    }
    gpu::Buffer buffer;
    buffer.write(std::span(constants));
    return buffer;
}

void uploadPicture(const ByteTensor& picture, gpu::Buffer& buffer) {
    const Shape shape = picture.shape();
    std::vector<std::uint8_t> bytes(valuesInPlanes(shape));
    for (int pixel = 0; pixel < shape.pixels(); ++pixel) {
        for (int channel = 0; channel < shape.channels; ++channel)
            bytes[indexInPlanes(shape, pixel, channel)] = picture.at(0, 0, pixel)[channel];
    }
    buffer.write(std::span(bytes));
}

Tensor downloadHead(const gpu::Buffer& buffer, Shape shape) {
    std::vector<std::int32_t> values(valuesInPlanes(shape));
    buffer.read(std::span(values));
    Tensor head(shape);
    for (int pixel = 0; pixel < shape.pixels(); ++pixel) {
        for (int channel = 0; channel < shape.channels; ++channel)
            head.at(0, 0, pixel)[channel] = static_cast<Activation>(values[indexInPlanes(shape, pixel, channel)]);
    }
    return head;
}

}  // namespace

GpuGraph::GpuGraph(const gpu::Device& device, const Graph& graph, int pixelsEach)
    : device_(device), graph_(graph), maps_(graph.maps()), pixelsEach_(pixelsEach), buffers_(maps_.size()) {
    for (const Layer& layer : graph_.layers) {
        if (const auto* addition = std::get_if<Addition>(&layer.operation)) {
            layers_.push_back(compile(*addition, upsamplingOf(layer, maps_)));
        } else {
            layers_.push_back(compile(std::get<Convolution>(layer.operation)));
        }
    }
}

GpuGraph::GpuLayer GpuGraph::compile(const Convolution& convolution) {
    const std::string source = fmt::format(
        "#define KERNEL {}\n#define STRIDE {}\n#define PADDING {}\n#define INPUT_PLANES {}\n#define PIXELS_EACH {}\n"
        "#define LOWEST {}\n#define HIGHEST {}\n{}\n{}",
        convolution.kernel, convolution.stride, paddingOf(convolution), planesOf(convolution.inputs), pixelsEach_,
        convolution.lowest, convolution.highest, convolution.givesBytes() ? "" : "#define IS_HEAD",
        embedded::graph_convolution_comp);
    GpuLayer layer{.program = &programFor("graph-convolution", source),
                   .pixelsInAGroup = gpu::kGroupSize * pixelsEach_,
                   .multiplyAddsInAPixel = convolution.taps() * convolution.outputs,
                   .constants = uploadConstants(convolution.biases, convolution.weightBits)};
    const std::vector<float> weights = weightsInPlanes(convolution);
    requireRoomFor(std::span(weights).size_bytes());
    layer.weights.write(std::span(weights));
    return layer;
}

GpuGraph::GpuLayer GpuGraph::compile(const Addition& addition, int upsampling) {
    const std::string source = fmt::format("#define GAIN_BITS {}\n#define UPSAMPLING {}\n{}", Addition::kGainBits,
                                           upsampling, embedded::graph_addition_comp);
    return {.program = &programFor("graph-addition", source),
            .multiplyAddsInAPixel = 2 * countOf(addition.sourceGains),
            .constants = uploadConstants(addition.sourceGains, addition.addendGains)};
}

const gpu::Program& GpuGraph::programFor(const std::string& name, const std::string& source) {
    return programs_.try_emplace(source, device_, fmt::format("{}-{}", name, layers_.size()), source).first->second;
}

void GpuGraph::requireRoomFor(std::size_t bytes) const {
    if (std::cmp_greater(bytes, device_.limits().storageBytes))
        fail("a layer needs a buffer of {} bytes, and the GPU allows {}", bytes, device_.limits().storageBytes);
}

std::vector<Tensor> GpuGraph::run(const ByteTensor& input) {
    graph_.checkInput(input.shape());
    reserveMaps(input.shape());
    uploadPicture(input, buffers_.front());
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) dispatch(layer, input.shape());
    std::vector<Tensor> heads;
    for (std::size_t map = 0; map < maps_.size(); ++map) {
        if (maps_[map].isHead) heads.push_back(downloadHead(buffers_[map], maps_[map].shapeFor(input.shape())));
    }
    return heads;
}

void GpuGraph::reserveMaps(Shape input) {
    for (std::size_t map = 0; map < maps_.size(); ++map) {
        const std::size_t valueBytes = maps_[map].isHead ? sizeof(std::int32_t) : 1;
        const std::size_t bytes = valuesInPlanes(maps_[map].shapeFor(input)) * valueBytes;
        requireRoomFor(bytes);
        buffers_[map].reserve(bytes);
    }
}

void GpuGraph::dispatch(std::size_t layer, Shape input) const {
    const GpuLayer& compiled = layers_[layer];
    const int source = graph_.layers[layer].source;
    const auto* addition = std::get_if<Addition>(&graph_.layers[layer].operation);
    bindAs(GraphBinding::source, buffers_[source]);
    bindAs(GraphBinding::weightsOrAddend, addition != nullptr ? buffers_[addition->addend] : compiled.weights);
    bindAs(GraphBinding::constants, compiled.constants);
    bindAs(GraphBinding::result, buffers_[layer + 1]);

    const Shape from = maps_[source].shapeFor(input);
    const Shape to = maps_[layer + 1].shapeFor(input);
    compiled.program->set("sourceSize", {from.width, from.height});
    compiled.program->set("resultSize", {to.width, to.height});

    const int groups = divideRoundingUp(to.pixels(), compiled.pixelsInAGroup);
    const std::int64_t affordable =
        device_.options().multiplyAddsInADispatch / compiled.multiplyAddsInAPixel / compiled.pixelsInAGroup;
    const auto atOnce = static_cast<int>(std::clamp<std::int64_t>(affordable, 1, device_.limits().groupsPerDimension));
    for (int first = 0; first < groups; first += atOnce) {
        compiled.program->set("firstPixel", first * compiled.pixelsInAGroup);
        compiled.program->dispatchGrid(std::min(atOnce, groups - first), planesOf(to.channels));
    }
}

}  // namespace rankface::nn::gl
