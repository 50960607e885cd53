#include "nn/gl/sliding_network.hpp"

#include <fmt/core.h>

#include "embedded/nn.hpp"

namespace rankface::nn::gl {
namespace {

/// A level of a 4K frame is one picture with so many cells each way.
constexpr int kMostCells = 512;
constexpr std::int64_t kMostActivationBytes = std::int64_t{64} << 20;
enum SlidingBinding { kTarget, kSource, kWeightsOrLevels, kPictures };

}  // namespace

GpuSlidingNetwork::GpuSlidingNetwork(NetworkResources& resources, const Network& network, LayerShape shape)
    : resources_(resources), packed_(network, shape), layerPrograms_(packed_.layers.size()) {
    const std::vector<std::int32_t> block = packed_.weightBlock();
    const bool weightsFit =
        std::cmp_less_equal(std::span(block).size_bytes(), resources.device().limits().storageBytes);
    if (!weightsFit || costOf(pixelsFor({1, 1})).bytes > mostBytes()) return;
    weights_.write(std::span(block));
    // Growing stops before the sizes of a huge network could overflow.
    mostCells_ = 1;
    while (mostCells_ < kMostCells && isAffordable(costOf(pixelsFor({2 * mostCells_, 2 * mostCells_}))))
        mostCells_ *= 2;
}

Size GpuSlidingNetwork::pixelsFor(Size cells) const {
    const int stride = packed_.network.stride();
    const int side = packed_.network.inputSide();
    return {(cells.width - 1) * stride + side, (cells.height - 1) * stride + side};
}

GpuSlidingNetwork::Cost GpuSlidingNetwork::costOf(Size picture) const {
    int words = packed_.wordsAfter(0, picture);
    std::int64_t multiplyAdds = 0;
    for (int layer = 0; layer < countOf(packed_.layers); ++layer) {
        words = std::max(words, packed_.wordsAfter(layer + 1, picture));
        multiplyAdds = std::max(multiplyAdds, packed_.multiplyAddsOf(layer, picture));
    }
    return {.bytes = std::int64_t{sizeof(std::uint32_t)} * words, .multiplyAdds = multiplyAdds};
}

std::int64_t GpuSlidingNetwork::mostBytes() const {
    return std::min(resources_.device().limits().storageBytes, kMostActivationBytes);
}

bool GpuSlidingNetwork::isAffordable(Cost cost) const {
    return cost.bytes <= mostBytes() && cost.multiplyAdds <= resources_.device().options().multiplyAddsInADispatch;
}

const gpu::Program& GpuSlidingNetwork::loader(const EntryPoint& entryPoint) {
    return resources_.program(
        entryPoint, {embedded::sliding_picture_glsl, embedded::picture_table_glsl, embedded::sliding_input_glsl});
}

const gpu::Program& GpuSlidingNetwork::reader(const EntryPoint& entryPoint) {
    return resources_.program(
        entryPoint, {embedded::sliding_picture_glsl, embedded::picture_table_glsl, embedded::sliding_output_glsl});
}

const gpu::Program& GpuSlidingNetwork::programOfLayer(int number) {
    if (layerPrograms_[number] != nullptr) return *layerPrograms_[number];
    std::string name = "network-layer";
    std::string layer = "layers[layerNumber]";
    if (packed_.shape.specialised) {
        name += fmt::format("-{}-of-{}px", number + 1, packed_.network.inputSide());
        layer = packed_.layers[number].source();
    }
    const std::string source =
        fmt::format("#define LAYER {}\n{}\n{}\n{}\n{}", layer, packed_.convolutionSource(),
                    embedded::sliding_picture_glsl, embedded::picture_table_glsl, embedded::sliding_layer_comp);
    layerPrograms_[number] = &resources_.program(name, source);
    return *layerPrograms_[number];
}

int GpuSlidingNetwork::layOut(std::span<const Size> pictures) {
    Cost total;
    for (pictureCount_ = 0; pictureCount_ < countOf(pictures); ++pictureCount_) {
        const Cost cost = costOf(pictures[pictureCount_]);
        total.bytes += cost.bytes;
        total.multiplyAdds += cost.multiplyAdds;
        if (pictureCount_ > 0 && !isAffordable(total)) break;
    }
    pictures_.clear();
    groupCounts_.clear();
    for (int stage = 0; stage < countOf(packed_.layers) + 2; ++stage) layOutStage(stage, pictures.first(pictureCount_));
    return pictureCount_;
}

void GpuSlidingNetwork::layOutStage(int stage, std::span<const Size> pictures) {
    const int layerCount = countOf(packed_.layers);
    int groups = 0;
    int inputPlace = 0;
    int outputPlace = 0;
    for (const Size picture : pictures) {
        const Shape made = packed_.shapeAfter(std::min(stage, layerCount), picture);
        const int inputPitch = stage > 0 ? packed_.pitchAfter(stage - 1, picture) : 0;
        pictures_.push_back({groups, inputPlace, inputPitch, outputPlace, made.width, made.height});
        if (stage > 0) inputPlace += packed_.wordsAfter(stage - 1, picture);
        if (stage <= layerCount) outputPlace += packed_.wordsAfter(stage, picture);

        if (stage == 0) {
            groups += divideRoundingUp(packed_.wordsAfter(0, picture), gpu::kGroupSize);
        } else if (stage <= layerCount) {
            const PackedLayer& layer = packed_.layers[stage - 1];
            groups += divideRoundingUp(layer.columnsOf({made.width, made.height}), gpu::kGroupSize) * layer.planes;
        } else {
            groups += divideRoundingUp(made.pixels(), gpu::kGroupSize);
        }
    }
    groupCounts_.push_back(groups);
    resources_.activations(stage).reserve(sizeof(std::uint32_t) * outputPlace);
}

void GpuSlidingNetwork::dispatch(const gpu::Program& program, int stage) {
    table_.bind(kPictures, pictures_);
    program.set("firstPicture", stage * pictureCount_);
    program.set("pictureCount", pictureCount_);
    program.dispatch(groupCounts_[stage]);
}

void GpuSlidingNetwork::load(const gpu::Program& loader) {
    const auto& rescale = std::get<Rescale>(packed_.network.operators.front());
    resources_.activations(0).bindStorage(kTarget);
    loader.set("pixelsInAWord", packed_.pixelsInAWord());
    loader.set("rescale", {rescale.centre, rescale.gain});
    dispatch(loader, 0);
}

void GpuSlidingNetwork::runLayers(int layerCount) {
    weights_.bindStorage(kWeightsOrLevels);
    for (int number = 0; number < layerCount; ++number) {
        const gpu::Program& program = programOfLayer(number);
        resources_.activations(number).bindStorage(kSource);
        resources_.activations(number + 1).bindStorage(kTarget);
        program.set("layerNumber", number);
        dispatch(program, number + 1);
    }
}

void GpuSlidingNetwork::read(const gpu::Program& reader) {
    const int layerCount = countOf(packed_.layers);
    resources_.activations(layerCount).bindStorage(kSource);
    reader.set("wordsInACell", packed_.layers.back().wordsInAPixel());
    dispatch(reader, layerCount + 1);
}

std::optional<Tensor> GpuSlidingNetwork::run(const Tensor& levels, int layerCount) {
    const Shape shape = levels.shape();
    const Size size{shape.width, shape.height};
    if (mostCells_ == 0 || costOf(size).bytes > mostBytes()) return std::nullopt;
    if (layOut(std::vector(shape.count, size)) < shape.count) return std::nullopt;
    const std::vector<std::int32_t> wideLevels(levels.values().begin(), levels.values().end());
    gpu::Buffer input;
    input.write(std::span(wideLevels));
    input.bindStorage(kWeightsOrLevels);
    const gpu::Program& program = loader({"network-check-input", std::string(embedded::check_sliding_comp)});
    program.set("size", {size.width, size.height});
    load(program);
    runLayers(layerCount);
    std::vector<std::uint32_t> words(static_cast<std::size_t>(packed_.wordsAfter(layerCount, size)) * shape.count);
    resources_.activations(layerCount).read(std::span(words));
    return packed_.unpacked(words, layerCount, shape);
}

}  // namespace rankface::nn::gl
