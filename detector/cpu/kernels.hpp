#pragma once

// The inner loops of the CPU back end, dispatched at run time to the vectors that the processor has.

#include <span>
#include <string>

#include "detector/cascade/scan_plan.hpp"
#include "detector/cpu/lane_program.hpp"

namespace rankface::simd {

/// The kernels read and write up to this many elements past the counts that they are given.
inline constexpr int kOverrun = 128;

/// Copies every `stride`-th pixel of a row to each of `stride` phases, which lie `phaseSize` apart.
void splitPhases(const std::uint8_t* row, int stride, int countPerPhase, std::uint8_t* phases,
                 std::ptrdiff_t phaseSize);

/// target[i] is the sum of pixels[i + tap] over the taps.
void sumTaps(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int16_t* target);
/// The rounded mean instead, less 128, since not every processor compares unsigned bytes.
void sumTaps(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int8_t* target);

/// A tile whose sum planes are ready. Rows follow each other without a gap, so vectors run across their ends.
struct TileScan {
    const LaneProgram& program;
    const void* sums = nullptr;             ///< 8-bit or 16-bit elements, as the precision says.
    const std::int32_t* offsets = nullptr;  ///< Of each block of each stage in `sums`, for the first window.
    const std::int8_t* outside = nullptr;   ///< For a row and a vector more: −1 where no window starts, else 0.
    int pitch = 0;
    Tile tile;
};

/// Appends the windows that no stage rejects.
void scanTile(const TileScan& scan, std::vector<Window>& found);

/// The instruction set in use, such as "AVX2".
std::string vectorTarget();

}  // namespace rankface::simd
