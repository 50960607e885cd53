#pragma once

#include "detector/gl/shapes.hpp"
#include "detector/model/feature_pyramid.hpp"
#include "nn/gl/gpu_graph.hpp"
#include "nn/gl/sliding_network.hpp"

namespace rankface::gl {

/// Each shader has the lists as its first storage block, and its own uses for the next two.
enum ListBinding { kLists, kSecond, kThird };

/// The shaders that take candidates from the proposers through the steps, and their memory. All jobs share that memory,
/// since the GPU runs them one after another. Make, use and destroy it with the device's context current.
struct StepShaders {
    /// Throws `gpu::ShaderRefused`.
    StepShaders(const gpu::Device& itsDevice, const Shapes& itsShapes);

    nn::gl::GpuPatchNetwork& forPatches(const PatchNetwork& network);
    nn::gl::GpuSlidingNetwork& forSliding(const PatchNetwork& network);
    nn::gl::GpuGraph& forPyramid(const FeaturePyramid& network);

    const gpu::Device& device;
    Shapes shapes;
    gpu::Program resetLists;
    gpu::Program collectWindows;
    gpu::Program findDuplicates;
    gpu::Program suppress;
    nn::gl::EntryPoint sampleTiles;
    nn::gl::EntryPoint proposeCells;
    nn::gl::EntryPoint sampleLevels;
    nn::gl::EntryPoint proposeAnchors;
    nn::gl::EntryPoint step;
    nn::gl::NetworkResources resources;
    std::map<const PatchNetwork*, nn::gl::GpuPatchNetwork> patchNetworks;
    std::map<const PatchNetwork*, nn::gl::GpuSlidingNetwork> slidingNetworks;
    std::map<const FeaturePyramid*, nn::gl::GpuGraph> graphs;
    gpu::Buffer lists;       ///< As candidate_list.glsl describes them.
    gpu::Buffer dispatches;  ///< For each list, the arguments that start a work group for each of its candidates.
    gpu::Buffer duplicates;
    gpu::Buffer landmarks;
    gpu::Table start;
    gpu::Table atlasTiles;
    gpu::Table cellTiles;
    gpu::Table levelPlaces;
    gpu::Table anchors;
};

/// Sets the uniforms of face_network.glsl.
void nameChannels(const gpu::Program& program, const BoxChannels& channels);

}  // namespace rankface::gl
