#pragma once

// A cascade rearranged so that the lanes of a vector are neighbouring windows.
//
// A tile is split into stride × stride phases, by position modulo the stride. Within one phase, neighbouring
// windows are neighbouring elements, so a block's values for a whole vector of windows are one unaligned load.

#include <array>
#include <cstdint>
#include <vector>

#include "detector/cascade/cascade.hpp"

namespace rankface::simd {

/// The values of one block size, at the positions of one phase.
struct SumPlane {
    Size block;
    int phaseX = 0;
    int phaseY = 0;

    bool operator==(const SumPlane&) const = default;
};

/// A lane holds a window's margin: its score, minus the lowest score that a window can have at that stage without being
/// rejected. So the sign bit shows rejection, and 16 bits are enough for as long as a window is in doubt.
struct alignas(16) LaneStage {
    /// A gain is what an outcome adds to the margin. These are the low and the high bytes of the gains of the outcomes
    /// from 1 on, relative to `firstGain`, which is that of outcome 0. They are tables for byte shuffles.
    std::array<std::uint8_t, 32> gainLow{};
    std::array<std::uint8_t, 32> gainHigh{};
    std::int16_t firstGain = 0;
    /// With a larger margin, this stage could overflow a lane or accept the window. Scalar code then takes over.
    std::int16_t headroom = 0;
    std::int32_t blockCount = 0;
};

struct LaneProgram {
    explicit LaneProgram(Cascade source);

    Cascade cascade;
    std::vector<SumPlane> planes;
    std::vector<LaneStage> stages;
    /// The score that margin 0 stands for before each stage, and after the last.
    std::vector<Score> floors;

    /// Where each stage finds its blocks: `kMaxBlocks` entries a stage, A and B first.
    std::vector<std::int32_t> blockPlane;
    std::vector<std::int32_t> blockRow;
    std::vector<std::int32_t> blockColumn;
};

}  // namespace rankface::simd
