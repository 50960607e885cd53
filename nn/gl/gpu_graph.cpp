#include "nn/gl/gpu_graph.hpp"

#include <utility>

#include "base/fail.hpp"
#include "embedded/nn.hpp"

namespace rankface::nn::gl {
namespace {

/// A feature map is stored as planes of so many channels, one plane after another.
constexpr int kPlaneChannels = 8;

/// A place in the buffer of feature maps holds a pixel of a plane of bytes, or half a pixel of a head's plane.
constexpr std::int64_t kBytesInAPlace = 8;
/// A batch's feature maps may take a good part of a small card's memory, but not all of it.
constexpr std::int64_t kMostMapBytes = std::int64_t{512} << 20;

enum GraphBinding { kGraphWeights, kGraphMaps, kGraphConstants, kGraphPictures };

std::string withPictures(std::string_view body) {
    return fmt::format("{}\n{}\n{}", embedded::graph_maps_glsl, embedded::picture_table_glsl, body);
}

int planesOf(int channels) {
    return divideRoundingUp(channels, kPlaneChannels);
}

/// `SHAPE` in graph_convolution.comp.
std::array<int, 4> shapeOf(const Convolution& convolution) {
    return {convolution.kernel, convolution.stride, planesOf(convolution.inputs), convolution.givesBytes() ? 0 : 1};
}

Shape shapeOf(const FeatureMap& map, Size input) {
    return map.shapeFor({.count = 1, .height = input.height, .width = input.width});
}

Size sizeOf(const FeatureMap& map, Size input) {
    const Shape shape = shapeOf(map, input);
    return {shape.width, shape.height};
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

Tensor downloadHead(const gpu::Buffer& buffer, std::int64_t place, Shape shape) {
    std::vector<Activation> values(valuesInPlanes(shape));
    buffer.read(std::span(values), static_cast<std::size_t>(place * kBytesInAPlace));
    Tensor head(shape);
    for (int pixel = 0; pixel < shape.pixels(); ++pixel) {
        for (int channel = 0; channel < shape.channels; ++channel)
            head.at(0, 0, pixel)[channel] = values[indexInPlanes(shape, pixel, channel)];
    }
    return head;
}

}  // namespace

GpuGraph::GpuGraph(NetworkResources& resources, const Graph& graph, LayerShape shape)
    : resources_(resources), graph_(graph), maps_(graph.maps()), shape_(shape), stages_(1) {
    for (const Layer& layer : graph_.layers)
        std::visit([this](const auto& operation) { addLayer(operation); }, layer.operation);
    stages_.emplace_back();
}

void GpuGraph::addLayer(const Convolution& convolution) {
    std::string name = "network-layer";
    std::string shape = "anyShape";
    if (shape_.specialised) {
        const auto [kernel, stride, inputPlanes, isHead] = shapeOf(convolution);
        name += fmt::format("-{}", layers_.size());
        shape = fmt::format("ivec4({}, {}, {}, {})", kernel, stride, inputPlanes, isHead);
    }
    const std::string source = fmt::format("#define PIXELS_EACH {}\n#define SHAPE {}\n{}", shape_.pixelsEach, shape,
                                           withPictures(embedded::graph_convolution_comp));
    layers_.push_back({.program = &resources_.program(name, source),
                       .constants = uploadConstants(convolution.biases, convolution.weightBits)});
    stages_.push_back({.planes = planesOf(convolution.outputs),
                       .pixelsInAGroup = gpu::kGroupSize * shape_.pixelsEach,
                       .multiplyAddsInAPixel = convolution.taps() * convolution.outputs});

    const std::vector<float> weights = weightsInPlanes(convolution);
    const std::int64_t mostBytes = resources_.device().limits().storageBytes;
    weightsFit_ = weightsFit_ && std::cmp_less_equal(std::span(weights).size_bytes(), mostBytes);
    if (weightsFit_) layers_.back().weights.write(std::span(weights));
}

void GpuGraph::addLayer(const Addition& addition) {
    const std::string source =
        fmt::format("#define GAIN_BITS {}\n{}", Addition::kGainBits, withPictures(embedded::graph_addition_comp));
    layers_.push_back({.program = &resources_.program("network-layer-addition", source),
                       .constants = uploadConstants(addition.sourceGains, addition.addendGains)});
    const int channels = countOf(addition.sourceGains);
    stages_.push_back({.planes = planesOf(channels), .multiplyAddsInAPixel = 2 * channels});
}

const gpu::Program& GpuGraph::loader(const EntryPoint& entryPoint) {
    return resources_.program(entryPoint,
                              {embedded::graph_maps_glsl, embedded::picture_table_glsl, embedded::graph_input_glsl});
}

const gpu::Program& GpuGraph::reader(const EntryPoint& entryPoint) {
    return resources_.program(entryPoint,
                              {embedded::graph_maps_glsl, embedded::picture_table_glsl, embedded::graph_output_glsl});
}

std::vector<std::int64_t> GpuGraph::placesOf(Size input, std::int64_t start) const {
    std::vector<std::int64_t> places{start};
    for (const FeatureMap& map : maps_)
        places.push_back(places.back() + sizeOf(map, input).area() * planesOf(map.channels) * (map.isHead ? 2 : 1));
    return places;
}

bool GpuGraph::hasRoomUpTo(std::int64_t place) const {
    return place * kBytesInAPlace <= std::min(resources_.device().limits().storageBytes, kMostMapBytes);
}

bool GpuGraph::takes(Size input) const {
    return weightsFit_ && hasRoomUpTo(placesOf(input, 0).back());
}

void GpuGraph::append(Stage& stage, Picture picture) {
    if (stage.pictureCount++ == 0) stage.firstPicture = countOf(pictures_);
    picture.firstGroup = stage.groups;
    stage.groups += divideRoundingUp(static_cast<int>(picture.resultSize.area()), stage.pixelsInAGroup);
    pictures_.push_back(picture);
}

int GpuGraph::layOut(std::span<const Size> inputs) {
    std::vector<std::vector<std::int64_t>> places;
    std::int64_t end = 0;
    for (const Size input : inputs) {
        std::vector<std::int64_t> next = placesOf(input, end);
        if (!places.empty() && !hasRoomUpTo(next.back())) break;
        end = next.back();
        places.push_back(std::move(next));
    }
    resources_.activations(0).reserve(static_cast<std::size_t>(end * kBytesInAPlace));

    const auto pictureOf = [&](int input, int map) {
        Picture picture{.resultPlace = static_cast<int>(places[input][map]),
                        .resultSize = sizeOf(maps_[map], inputs[input])};
        if (map == 0) return picture;
        const Layer& layer = graph_.layers[map - 1];
        picture.sourcePlace = static_cast<int>(places[input][layer.source]);
        picture.sourceSize = sizeOf(maps_[layer.source], inputs[input]);
        if (const auto* addition = std::get_if<Addition>(&layer.operation))
            picture.addendPlace = static_cast<int>(places[input][addition->addend]);
        return picture;
    };
    pictures_.clear();
    for (Stage& stage : stages_) {
        stage.pictureCount = 0;
        stage.groups = 0;
    }
    for (int map = 0; map < countOf(maps_); ++map) {
        for (int input = 0; input < countOf(places); ++input) append(stages_[map], pictureOf(input, map));
    }
    for (int input = 0; input < countOf(places); ++input) {
        for (int map = 0; map < countOf(maps_); ++map) {
            if (maps_[map].isHead) append(stages_.back(), pictureOf(input, map));
        }
    }
    return countOf(places);
}

void GpuGraph::dispatch(const gpu::Program& program, const Stage& stage) {
    resources_.activations(0).bindStorage(kGraphMaps);
    table_.bind(kGraphPictures, pictures_);
    program.set("firstPicture", stage.firstPicture);
    program.set("pictureCount", stage.pictureCount);

    const gpu::Device& device = resources_.device();
    const std::int64_t affordable =
        device.options().multiplyAddsInADispatch / stage.multiplyAddsInAPixel / stage.pixelsInAGroup;
    const auto atOnce = static_cast<int>(std::clamp<std::int64_t>(affordable, 1, device.limits().groupsPerDimension));
    for (int first = 0; first < stage.groups; first += atOnce) {
        program.set("groupOffset", first);
        program.dispatchGrid(std::min(atOnce, stage.groups - first), stage.planes);
    }
}

void GpuGraph::runLayers() {
    for (std::size_t number = 0; number < layers_.size(); ++number) {
        const Layer& layer = graph_.layers[number];
        const gpu::Program& program = *layers_[number].program;
        if (const auto* convolution = std::get_if<Convolution>(&layer.operation)) {
            layers_[number].weights.bindStorage(kGraphWeights);
            program.set("anyShape", shapeOf(*convolution));
            program.set("range", {convolution->lowest, convolution->highest});
        } else {
            program.set("upsampling", upsamplingOf(layer, maps_));
        }
        layers_[number].constants.bindStorage(kGraphConstants);
        dispatch(program, stages_[number + 1]);
    }
}

std::vector<Tensor> GpuGraph::run(const ByteTensor& input) {
    graph_.checkInput(input.shape());
    const Size size{input.shape().width, input.shape().height};
    if (!takes(size)) fail("the GPU has no room for the graph on an input of {}x{}", size.width, size.height);
    layOut(std::array{size});
    uploadPicture(input, resources_.activations(0));
    runLayers();
    const std::vector<std::int64_t> places = placesOf(size, 0);
    std::vector<Tensor> heads;
    for (std::size_t map = 0; map < maps_.size(); ++map) {
        if (!maps_[map].isHead) continue;
        heads.push_back(downloadHead(resources_.activations(0), places[map], shapeOf(maps_[map], size)));
    }
    return heads;
}

}  // namespace rankface::nn::gl
