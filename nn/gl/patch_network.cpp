#include "nn/gl/patch_network.hpp"

#include <fmt/core.h>

#include "base/arithmetic.hpp"
#include "embedded/nn.hpp"

namespace rankface::nn::gl {
namespace {

constexpr int kWordBytes = sizeof(std::uint32_t);
/// With more shared memory for each, a GPU could run fewer work groups at once.
constexpr int kMostSharedBytes = 32'768;
/// Shared memory that is kept free for the shader's variables outside the arena.
constexpr int kOtherSharedBytes = 64;
constexpr std::int64_t kMostArenaBytes = std::int64_t{256} << 20;
enum PatchBinding { kLevels, kResults, kWeights, kArenas };

int tasksOf(const PackedLayer& layer) {
    return layer.columnsOf({layer.outputSide, layer.outputSide}) * layer.planes * layer.parts;
}

/// The most parts that divide the layer's rows evenly, and still give each lane at most one task.
int mostParts(const PackedLayer& layer, int lanes) {
    int parts = std::clamp(lanes / tasksOf(layer), 1, layer.wordsInARow);
    while (layer.wordsInARow % parts != 0) --parts;
    return parts;
}

}  // namespace

GpuPatchNetwork::GpuPatchNetwork(NetworkResources& resources, const Network& network, int side, GroupShape shape)
    : resources_(resources),
      packed_(network, shape.layers),
      size_{side, side},
      lanes_(std::min(shape.lanes, resources.device().limits().groupInvocations)) {
    layOutArena();
    for (int number = 0; number < countOf(packed_.layers); ++number) {
        const PackedLayer& layer = packed_.layers[number];
        multiplyAdds_ += packed_.multiplyAddsOf(number, size_);
        const int tapsEach = layer.kernel * layer.wordsInARow / layer.parts * (layer.takesBytes != 0 ? 4 : 2);
        longestChain_ += std::int64_t{divideRoundingUp(tasksOf(layer), lanes_)} * tapsEach * 8 * layer.pixelsEach;
    }
    const std::vector<std::int32_t> block = packed_.weightBlock();
    const gpu::Limits& limits = resources.device().limits();
    if (std::ssize(block) * kWordBytes > limits.storageBytes) return;
    weights_.write(std::span(block));
    const std::int64_t arenasInABuffer = std::min(limits.storageBytes, kMostArenaBytes) / kWordBytes / arenaWords_;
    mostPatches_ = hasSharedArena_ ? limits.groupsPerDimension : static_cast<int>(arenasInABuffer);
}

/// Puts a layer's input at one end of the arena and its result at the other. A layer with too few results to keep all
/// lanes busy is split into parts, if their sums fit between the two.
void GpuPatchNetwork::layOutArena() {
    const auto wordsAfter = [&](int layerCount) { return packed_.wordsAfter(layerCount, size_); };
    const int layerCount = countOf(packed_.layers);
    for (int number = 0; number < layerCount; ++number)
        arenaWords_ = std::max(arenaWords_, wordsAfter(number) + wordsAfter(number + 1));
    const int sharedBytes = std::min(resources_.device().limits().sharedBytes, kMostSharedBytes);
    const int sharedWords = (sharedBytes - kOtherSharedBytes) / kWordBytes;
    hasSharedArena_ = arenaWords_ <= sharedWords;
    // The shader that reads a table serves all networks, so its arena has one size.
    if (hasSharedArena_ && !packed_.shape.specialised) arenaWords_ = sharedWords;

    for (int number = 0; number < layerCount; ++number) {
        PackedLayer& layer = packed_.layers[number];
        const int inputWords = wordsAfter(number);
        const int outputWords = wordsAfter(number + 1);
        const bool isInputAtStart = number % 2 == 0;
        layer.inputPitch = packed_.pitchAfter(number, size_);
        layer.outputSide = packed_.shapeAfter(number + 1, size_).width;
        layer.inputPlace = isInputAtStart ? 0 : arenaWords_ - inputWords;
        layer.outputPlace = isInputAtStart ? arenaWords_ - outputWords : 0;
        layer.sumPlace = isInputAtStart ? inputWords : outputWords;
        const int side = layer.outputSide;
        // The shortest columns of which just as few cover the result.
        if (packed_.shape.specialised)
            layer.pixelsEach = divideRoundingUp(side, divideRoundingUp(side, layer.pixelsEach));
        const bool sumsFit = inputWords + side * side * layer.planes * 8 + outputWords <= arenaWords_;
        if (sumsFit) layer.parts = mostParts(layer, lanes_);
    }
}

int GpuPatchNetwork::patchesInADispatch() const {
    const std::int64_t affordable = resources_.device().options().multiplyAddsInADispatch / multiplyAdds_;
    return static_cast<int>(std::min<std::int64_t>(std::max<std::int64_t>(affordable, 1), mostPatches_));
}

std::string GpuPatchNetwork::sourceWith(const EntryPoint& entryPoint) const {
    std::string source = fmt::format("#define LANES {}\n", lanes_);
    if (hasSharedArena_) source += fmt::format("#define SHARED_WORDS {}\n", arenaWords_);
    source += fmt::format("{}\n{}\nvoid runLayers() {{\n", packed_.convolutionSource(), embedded::patch_network_glsl);
    if (packed_.shape.specialised) {
        for (int number = 0; number < countOf(packed_.layers); ++number)
            source += fmt::format("    if (layerCount > {}) convolve({});\n", number, packed_.layers[number].source());
    } else {
        source +=
            "    for (int number = 0; number < layerCount; ++number) {\n"
            "        Layer layer = layers[number];\n"
            "        convolve(layer);\n"
            "    }\n";
    }
    return fmt::format("{}}}\n\n{}", source, entryPoint.source);
}

const gpu::Program& GpuPatchNetwork::prepare(const EntryPoint& entryPoint, int patches) {
    if (!programs_.contains(entryPoint.name)) {
        // A generated shader is named after its network's size, in thousands of multiply-adds.
        const std::string size = packed_.shape.specialised ? fmt::format("-{}k", multiplyAdds_ / 1000) : "";
        const std::string name = entryPoint.name + size + (hasSharedArena_ ? "" : "-large");
        programs_.emplace(entryPoint.name, &resources_.program(name, sourceWith(entryPoint)));
    }
    const gpu::Program& program = *programs_.at(entryPoint.name);
    if (!hasSharedArena_) {
        resources_.activations(0).reserve(std::size_t{kWordBytes} * arenaWords_ * patches);
        resources_.activations(0).bindStorage(kArenas);
    }
    weights_.bindStorage(kWeights);
    program.set("arenaWords", arenaWords_);
    program.set("layerCount", countOf(packed_.layers));
    program.set("picture", {size_.width, packed_.pitchAfter(0, size_), packed_.pixelsInAWord()});
    program.set("resultPlace", packed_.layers.back().outputPlace);
    program.set("two", 2);
    const Operator& normalisation = packed_.network.operators.front();
    const auto* standardise = std::get_if<Standardise>(&normalisation);
    program.set("standardises", standardise != nullptr ? 1 : 0);
    if (standardise != nullptr) {
        program.set("pixelSettings", {standardise->activationBits, standardise->contrastFloor});
    } else {
        const auto& rescale = std::get<Rescale>(normalisation);
        program.set("pixelSettings", {rescale.centre, rescale.gain});
    }
    return program;
}

Tensor GpuPatchNetwork::run(const Tensor& levels, int layerCount) {
    const int patches = levels.shape().count;
    const int resultWords = packed_.wordsAfter(layerCount, size_);
    const std::vector<std::int32_t> wideLevels(levels.values().begin(), levels.values().end());
    std::vector<std::uint32_t> words(static_cast<std::size_t>(resultWords) * patches);
    gpu::Buffer input;
    gpu::Buffer output;
    input.write(std::span(wideLevels));
    output.reserve(std::span(words).size_bytes());
    input.bindStorage(kLevels);
    output.bindStorage(kResults);
    const gpu::Program& program = prepare({"network-check", std::string(embedded::check_patches_comp)}, patches);
    program.set("layerCount", layerCount);
    program.set("resultPlace", layerCount > 0 ? packed_.layers[layerCount - 1].outputPlace : 0);
    program.set("resultWords", resultWords);
    program.dispatch(patches);
    output.read(std::span(words));
    return packed_.unpacked(words, layerCount, levels.shape());
}

}  // namespace rankface::nn::gl
