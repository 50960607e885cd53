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
/// Gives the rounded mean instead. It subtracts 128, since not every processor can compare unsigned bytes.
void sumTaps(const std::uint8_t* pixels, std::span<const std::int32_t> taps, int count, std::int8_t* target);

/// A tile whose block sums are ready. Its rows follow each other without a gap, so a vector may span the end of a row.
struct TileScan {
    const LaneProgram& program;
    const void* sums = nullptr;             ///< 8-bit or 16-bit elements, as the precision says.
    const std::int32_t* offsets = nullptr;  ///< Where in `sums` the first window finds each block of each stage.
    const std::int8_t* outside = nullptr;  ///< −1 in columns where no window starts, else 0. It runs on past the row.
    int pitch = 0;
    Tile tile;
};

/// Appends the windows that no stage rejects.
void scanTile(const TileScan& scan, std::vector<Window>& found);

/// The instruction set in use, such as "AVX2".
std::string vectorTarget();

}  // namespace rankface::simd
