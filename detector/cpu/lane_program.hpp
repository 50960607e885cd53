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

/// Lanes hold margins, not scores: the score less the lowest one that a living window can have at that stage.
/// Rejection is then the sign bit, and 16 bits last for as long as a window is in doubt.
struct alignas(16) LaneStage {
    /// What outcomes 1 and up add to the margin beyond what outcome 0 does, split into bytes for the shuffles.
    std::array<std::uint8_t, 32> gainLow{};
    std::array<std::uint8_t, 32> gainHigh{};
    std::int16_t firstGain = 0;
    /// With a larger margin, this stage could overflow a lane or accept the window, so it goes on alone.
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
