#include "detector/gl/step_shaders.hpp"

#include <fmt/core.h>

#include "detector/gl/gpu_pyramid.hpp"
#include "detector/gl/list_layouts.hpp"
#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

std::string withLists(std::string_view body) {
    return fmt::format("#define MOST_LISTS {}\n{}\n{}\n{}\n{}", kMostLists, embedded::candidate_glsl,
                       embedded::lattice_glsl, embedded::candidate_list_glsl, body);
}

std::string withSampling(std::string_view body) {
    return withOctaveStore("#define SAMPLES_STORE", fmt::format("{}\n{}", embedded::patch_sampling_glsl, body));
}

nn::gl::EntryPoint sampleTilesEntryPoint() {
    const std::string body = fmt::format("{}\n{}", embedded::cell_tiles_glsl, embedded::sample_tiles_comp);
    return {"sample-tiles",
            fmt::format("{}\n{}\n{}", embedded::candidate_glsl, embedded::lattice_glsl, withSampling(body))};
}

nn::gl::EntryPoint proposeCellsEntryPoint() {
    return {"propose-cells", withLists(fmt::format("{}\n{}\n{}", embedded::cell_tiles_glsl, embedded::face_network_glsl,
                                                   embedded::propose_cells_comp))};
}

nn::gl::EntryPoint sampleLevelsEntryPoint() {
    return {"sample-levels", fmt::format("const int NO_CHROMA = {};\n{}\n{}", FeaturePyramid::kNoChroma,
                                         embedded::candidate_glsl, withSampling(embedded::sample_levels_comp))};
}

nn::gl::EntryPoint proposeAnchorsEntryPoint() {
    return {"propose-anchors",
            withLists(fmt::format("{}\n{}", embedded::face_network_glsl, embedded::propose_anchors_comp))};
}

nn::gl::EntryPoint stepEntryPoint() {
    return {"network-step", withLists(withSampling(fmt::format(
                                "const ivec3 OUTPUT_LENGTHS = ivec3({}, {}, {});\n{}\n{}",
                                LandmarkNetwork::kLandmarkChannels, LandmarkNetwork::kPoseChannels,
                                LandmarkNetwork::kOpeningChannels, embedded::face_network_glsl, embedded::step_comp)))};
}

}  // namespace

StepShaders::StepShaders(const gpu::Device& itsDevice, const Shapes& itsShapes)
    : device(itsDevice),
      shapes(itsShapes),
      resetLists(device, "reset-lists", withLists(embedded::reset_lists_comp)),
      collectWindows(device, "collect-windows",
                     withLists(fmt::format("{}\n{}", embedded::window_list_glsl, embedded::collect_windows_comp))),
      findDuplicates(device, "find-duplicates",
                     withLists(fmt::format("{}\n{}", embedded::duplicates_glsl, embedded::find_duplicates_comp))),
      suppress(device, "suppress",
               withLists(fmt::format("#define LANES {}\n{}\n{}",
                                     std::min(shapes.suppressionLanes, device.limits().groupInvocations),
                                     embedded::duplicates_glsl, embedded::suppress_comp))),
      sampleTiles(sampleTilesEntryPoint()),
      proposeCells(proposeCellsEntryPoint()),
      sampleLevels(sampleLevelsEntryPoint()),
      proposeAnchors(proposeAnchorsEntryPoint()),
      step(stepEntryPoint()),
      resources(device) {}

nn::gl::GpuPatchNetwork& StepShaders::forPatches(const PatchNetwork& network) {
    return patchNetworks.try_emplace(&network, resources, network.network, network.side, shapes.patches).first->second;
}

nn::gl::GpuSlidingNetwork& StepShaders::forSliding(const PatchNetwork& network) {
    return slidingNetworks.try_emplace(&network, resources, network.network, shapes.sliding).first->second;
}

nn::gl::GpuGraph& StepShaders::forPyramid(const FeaturePyramid& network) {
    return graphs.try_emplace(&network, resources, network.graph, shapes.sliding).first->second;
}

void nameChannels(const gpu::Program& program, const BoxChannels& channels) {
    program.set("scoreChannel", channels.scoreChannel);
    program.set("shiftChannel", channels.shiftChannel);
    program.set("scaleChannel", channels.scaleChannel);
    program.set("angleChannel", channels.angleChannel.value_or(-1));
    program.set("fractionShift", channels.fractionShift);
}

}  // namespace rankface::gl
