#include <fmt/core.h>

#include "detector/cpu/patch_runner.hpp"
#include "detector/gl/shapes.hpp"
#include "detector/model/verifier.hpp"
#include "nn/gl/gpu_network.hpp"
#include "nn/reference/reference.hpp"
#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

/// Parts of the picture at several sizes and angles. They are a little larger than the network needs, so that its last
/// layers have more than one pixel too.
nn::Tensor patchesFor(const PatchNetwork& network, GreyView picture) {
    constexpr int kPatches = 5;
    const int side = std::min(network.side + network.network.stride(), std::max(network.side, 128));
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

void checkLayers(const char* name, const PatchNetwork& network, GreyView picture, nn::gl::NetworkResources& resources,
                 Section& section) {
    const nn::Tensor patches = patchesFor(network, picture);
    const nn::gl::GpuNetwork onGpu(resources, network.network, patches.shape().width);
    if (onGpu.mostPictures() < patches.shape().count) {
        section.facts.push_back({name, "too large for this device, so the CPU runs it"});
        return;
    }
    section.facts.push_back({fmt::format("{}: multiplications in a row for one invocation", name),
                             nn::gl::GpuNetwork(resources, network.network, network.side).longestChain()});
    nn::Tensor expected = patches;
    for (std::size_t layer = 0; layer < network.network.operators.size(); ++layer) {
        const nn::Operator& step = network.network.operators[layer];
        expected = std::visit([&](const auto& which) { return nn::reference::forward(which, expected); }, step);
        const nn::Tensor found = onGpu.run(patches, layer + 1);
        const nn::Shape& shape = expected.shape();
        const auto [gpu, truth] = std::ranges::mismatch(found.values(), expected.values());
        const bool equal = gpu == found.values().end();
        section.rows.push_back({{"network", name},
                                {"layer", static_cast<int>(layer)},
                                {"operator", describe(step)},
                                {"result", fmt::format("{}x{}x{}", shape.width, shape.height, shape.channels)},
                                {"values compared", countOf(expected.values())},
                                {"equal to the reference", equal}});
        if (equal) continue;
        const auto [pixel, channel] = std::div(static_cast<int>(gpu - found.values().begin()), shape.channels);
        const auto [row, x] = std::div(pixel, shape.width);
        const auto [patch, y] = std::div(row, shape.height);
        section.fallShort(
            fmt::format("{}, layer {}: first difference at ({}, {}) of patch {}, channel {}: {}, where {} is right",
                        name, layer, x, y, patch, channel, *gpu, *truth));
    }
}

}  // namespace

void checkNetworks(const gpu::Device& device, const Verifier* verifier, GreyView picture, Section& section) {
    if (verifier == nullptr) {
        section.facts.push_back({"note", "this cascade runs alone, without networks"});
        section.skipped = true;
        return;
    }
    nn::gl::NetworkResources resources(device, gl::shapesFor(device).network);
    for (const auto& [name, network] : verifier->networks)
        checkLayers(name.c_str(), *network, picture, resources, section);
    if (verifier->landmarks) checkLayers("landmarks", *verifier->landmarks, picture, resources, section);
    section.skipped = section.rows.empty();
}

}  // namespace rankface::validation
