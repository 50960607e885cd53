#pragma once

// Candidates in integers, as the networks take them on every back end.

#include <algorithm>
#include <bit>
#include <vector>

#include "base/arithmetic.hpp"
#include "detector/candidate.hpp"
#include "imaging/sampling.hpp"

namespace rankface {
namespace spots {

using std::abs, std::clamp, std::max, std::min;

/// As GLSL has it, for a value that is not negative.
constexpr int findMSB(int value) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
}

#define SHARED inline
#include "detector/verifier/spot.glsl"
#undef SHARED

}  // namespace spots

using spots::Spot;

/// The square on the candidate's width.
Spot toSpot(const Candidate& candidate, int group = 0);
Candidate toCandidate(const Spot& spot);
Sampling toSampling(const spots::Cut& cut);

/// Evenly spaced spots of one size, such as the windows of a pyramid level. Places have 16 fractional bits here.
struct Lattice {
    std::int64_t x = 0;
    std::int64_t y = 0;
    /// One column on moves by this, and one row down by the same turned a right angle.
    std::int64_t acrossX = 0;
    std::int64_t acrossY = 0;
    int side = 0;
    int angle = 0;

    /// `first` is the spot in column 0 and row 0, and `next` is the centre of that in column 1.
    static Lattice through(const Candidate& first, FacePoint next);

    /// The same spots, counted from another of them.
    [[nodiscard]] Lattice from(int column, int row) const {
        return {
            x + column * acrossX - row * acrossY, y + column * acrossY + row * acrossX, acrossX, acrossY, side, angle};
    }
    [[nodiscard]] Spot at(int column, int row, int score, int group) const {
        const Lattice moved = from(column, row);
        return {static_cast<int>(moved.x >> 8), static_cast<int>(moved.y >> 8), side, angle, score, group};
    }
};

/// Non-maximum suppression: best first, without those that score less than `least` or that have a better rival which
/// is kept.
std::vector<Spot> withoutRivals(std::vector<Spot> all, int least);

}  // namespace rankface
