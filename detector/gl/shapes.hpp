#pragma once

// How the work is divided among invocations. No figure here changes a result.

#include <array>
#include <span>

#include "nn/gl/gpu_network.hpp"
#include "rankface/image.hpp"

namespace rankface::gl {

struct Shapes {
    int sumTexelsEach;  ///< How many texels of windowed sums an invocation makes.
    /// The stages at which the cascade's passes end. Listing a window costs about as much as a stage.
    std::span<const int> passEnds;
    /// The windows that a work group of the first pass takes. Long rows read the sums in the order of memory.
    Size firstPassWindows;
    int windowsEach;  ///< For an invocation of a later unrolled pass. With more, there are fewer atomic operations.
    int tileSide;     ///< Of a sliding network's tiles in pixels, without the margin by which they overlap.
    nn::gl::GroupShape network;
    int suppressionLanes;
};

/// A card has thousands of lanes, each of them slow, and pays for every dispatch: it wants many short invocations.
inline constexpr std::array kPassEndsOnACard{2, 6, 16, 48, 96, 256};
inline constexpr Shapes kCardShapes{.sumTexelsEach = 4,
                                    .passEnds = kPassEndsOnACard,
                                    .firstPassWindows = {32, 8},
                                    .windowsEach = 1,
                                    .tileSide = 64,
                                    .network = {.lanes = 256, .pixelsEach = 2},
                                    .suppressionLanes = 512};

/// A software renderer pays for starting each invocation, and for each fetch: it wants few long ones.
inline constexpr std::array kPassEndsInSoftware{2, 4, 7, 11, 16, 28, 48, 96, 256};
inline constexpr Shapes kSoftwareShapes{.sumTexelsEach = 32,
                                        .passEnds = kPassEndsInSoftware,
                                        .firstPassWindows = {256, 8},
                                        .windowsEach = 8,
                                        .tileSide = 96,
                                        .network = {.lanes = 32, .pixelsEach = 4},
                                        .suppressionLanes = 64};

inline const Shapes& shapesFor(const gpu::Device& device) {
    return device.countsAsCard() ? kCardShapes : kSoftwareShapes;
}

}  // namespace rankface::gl
