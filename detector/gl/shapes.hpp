#pragma once

// How the work is divided among invocations. No figure here changes a result.

#include <span>
#include <string_view>

#include "nn/gl/patch_network.hpp"

namespace rankface::gl {

struct Shapes {
    int sumTexelsEach;  ///< How many texels of windowed sums an invocation makes.
    /// The stages at which the cascade's passes end. Listing a window costs about as much as a stage.
    std::span<const int> passEnds;
    /// The windows that a work group of the first pass takes. Long rows read the sums in the order of memory.
    Size firstPassWindows;
    int windowsEach;  ///< For an invocation of a later unrolled pass. With more, there are fewer atomic operations.
    nn::gl::LayerShape sliding;
    nn::gl::GroupShape patches;
    int suppressionLanes;
};

/// A figure of `Shapes` that `bench --tune` tries out.
struct Tunable {
    std::string_view name;
    std::vector<int> choices;
    bool isOfCascade;  ///< It matters little unless a cascade runs alone.
    int (*get)(const Shapes& shapes);
    void (*set)(Shapes& shapes, int choice);
};

const std::vector<Tunable>& tunables();

/// Those of a card or of a software renderer, changed as the device's tuning says.
Shapes shapesFor(const gpu::Device& device);

/// The same with the networks' smallest and simplest shaders, for a driver that has refused the usual ones.
Shapes plainShapesFor(const gpu::Device& device);

}  // namespace rankface::gl
