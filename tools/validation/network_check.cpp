#include <fmt/core.h>

#include "detector/cpu/patch_runner.hpp"
#include "detector/gl/shapes.hpp"
#include "detector/model/verifier.hpp"
#include "nn/gl/gpu_graph.hpp"
#include "nn/gl/sliding_network.hpp"
#include "nn/reference/reference.hpp"
#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

/// Parts of the picture at several sizes and angles.
nn::Tensor patchesFor(int side, GreyView picture) {
    constexpr int kPatches = 5;
    Octaves octaves(picture);
    GreyImage patch({side, side});
    nn::Tensor patches({kPatches, side, side, 1});
    for (int index = 0; index < kPatches; ++index) {
        const double centreX = picture.width * 0.44;
        const double centreY = picture.height * (index + 1.0) / (kPatches + 1);
        const double step = 0.2 * (index + 1) * std::min(picture.width, picture.height) / side;
        const double degrees = 10.0 * index;
        octaves.extract(centreX, centreY, step, degrees, patch.view());
        copyToTensor(patch, patches, index);
    }
    return patches;
}

std::string describe(const nn::Operator& step) {
    const auto* convolution = std::get_if<nn::Convolution>(&step);
    if (convolution == nullptr) return std::holds_alternative<nn::Rescale>(step) ? "rescale" : "standardise";
    return fmt::format("convolution {0}x{0}", convolution->kernel);
}

void compareResults(const char* name, int layer, const std::string& operation, const nn::Tensor& found,
                    const nn::Tensor& expected, Section& section) {
    const nn::Shape& shape = expected.shape();
    const auto [gpu, truth] = std::ranges::mismatch(found.values(), expected.values());
    const bool equal = gpu == found.values().end();
    section.rows.push_back({{"network", name},
                            {"layer", layer},
                            {"operator", operation},
                            {"result", fmt::format("{}x{}x{}", shape.width, shape.height, shape.channels)},
                            {"values compared", countOf(expected.values())},
                            {"equal to the reference", equal}});
    if (equal) return;
    const auto [pixel, channel] = std::div(static_cast<int>(gpu - found.values().begin()), shape.channels);
    const auto [row, x] = std::div(pixel, shape.width);
    const auto [patch, y] = std::div(row, shape.height);
    section.fallShort(
        fmt::format("{}, layer {}: first difference at ({}, {}) of patch {}, channel {}: {}, where {} is right", name,
                    layer, x, y, patch, channel, *gpu, *truth));
}

/// `runOnGpu` gives the result of so many layers.
void compareLayers(const char* name, const PatchNetwork& network, const nn::Tensor& patches,
                   const std::function<nn::Tensor(int)>& runOnGpu, Section& section) {
    nn::Tensor expected = patches;
    for (int layer = 0; layer < countOf(network.network.operators); ++layer) {
        const nn::Operator& step = network.network.operators[layer];
        expected = std::visit([&](const auto& which) { return nn::reference::forward(which, expected); }, step);
        compareResults(name, layer, describe(step), runOnGpu(layer), expected, section);
    }
}

void noteTooLarge(const char* name, Section& section) {
    section.facts.push_back({name, "too large for this device, so the CPU runs it"});
}

void checkOnPatches(const char* name, const PatchNetwork& network, GreyView picture,
                    nn::gl::NetworkResources& resources, Section& section) {
    const nn::Tensor patches = patchesFor(network.side, picture);
    nn::gl::GpuPatchNetwork onGpu(resources, network.network, network.side, gl::shapesFor(resources.device()).patches);
    if (onGpu.mostPatches() < patches.shape().count) return noteTooLarge(name, section);
    section.facts.push_back(
        {fmt::format("{}: multiplications in a row for one invocation", name), onGpu.longestChain()});
    compareLayers(
        name, network, patches, [&](int layers) { return onGpu.run(patches, layers); }, section);
}

void checkSliding(const char* name, const PatchNetwork& network, GreyView picture, nn::gl::NetworkResources& resources,
                  Section& section) {
    constexpr Size kCells{3, 3};
    nn::gl::GpuSlidingNetwork onGpu(resources, network.network, gl::shapesFor(resources.device()).sliding);
    const nn::Tensor patches = patchesFor(onGpu.pixelsFor(kCells).width, picture);
    if (!onGpu.run(patches, 0)) return noteTooLarge(name, section);
    compareLayers(
        name, network, patches, [&](int layers) { return onGpu.run(patches, layers).value_or(nn::Tensor()); }, section);
}

/// Each channel of the graph's input shows another part of the picture.
void checkGraph(const char* name, const nn::Graph& graph, GreyView picture, nn::gl::NetworkResources& resources,
                Section& section) {
    constexpr int kSide = 44;
    nn::gl::GpuGraph onGpu(resources, graph, gl::shapesFor(resources.device()).sliding);
    if (!onGpu.takes({kSide, kSide})) return noteTooLarge(name, section);
    const nn::Tensor patches = patchesFor(kSide, picture);
    nn::ByteTensor input({1, kSide, kSide, graph.inputChannels});
    for (int pixel = 0; pixel < input.shape().pixels(); ++pixel) {
        for (int channel = 0; channel < graph.inputChannels; ++channel) {
            const nn::Activation level = *patches.at(channel % patches.shape().count, 0, pixel);
            input.at(0, 0, pixel)[channel] = static_cast<std::uint8_t>(level);
        }
    }
    const std::vector<nn::Tensor> found = onGpu.run(input);
    const std::vector<nn::Tensor> expected = nn::reference::run(graph, input);
    const std::vector<nn::FeatureMap> maps = graph.maps();
    std::size_t head = 0;
    for (int layer = 0; layer < countOf(graph.layers); ++layer) {
        if (!maps[layer + 1].isHead) continue;
        compareResults(name, layer, "head", found[head], expected[head], section);
        ++head;
    }
}

bool isProposer(const Verifier& verifier, const FaceNetwork& network) {
    return std::ranges::any_of(verifier.presets, [&](const PresetPlan& plan) {
        return std::ranges::any_of(plan.sliders,
                                   [&](const SlidingProposer& slider) { return &*slider.network == &network; });
    });
}

}  // namespace

void checkNetworks(const gpu::Device& device, const Verifier* verifier, GreyView picture, Section& section) {
    if (verifier == nullptr) {
        section.facts.push_back({"note", "this cascade runs alone, without networks"});
        section.skipped = true;
        return;
    }
    nn::gl::NetworkResources resources(device);
    if (verifier->featurePyramid) checkGraph("pyramid", verifier->featurePyramid->graph, picture, resources, section);
    for (const auto& [name, network] : verifier->networks) {
        const auto check = isProposer(*verifier, *network) ? checkSliding : checkOnPatches;
        check(name.c_str(), *network, picture, resources, section);
    }
    if (verifier->landmarks) checkOnPatches("landmarks", *verifier->landmarks, picture, resources, section);
    section.skipped = section.rows.empty();
}

}  // namespace rankface::validation
