#pragma once

// Candidates in integers, as the networks take them on every back end.

#include <algorithm>
#include <bit>
#include <vector>

#include "base/arithmetic.hpp"
#include "imaging/sampling.hpp"
#include "rankface/face.hpp"

namespace rankface {
namespace fixed {

using std::abs, std::clamp, std::max, std::min;

/// GLSL's function of this name, for values that are not negative: the index of the highest set bit.
constexpr int findMSB(int value) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
}

#define SHARED inline
#include "detector/candidates/candidate.glsl"
#undef SHARED

}  // namespace fixed

using fixed::Candidate;

/// The square that has the face's centre and its width.
Candidate toCandidate(const Face& face, int group = 0);
Face toFace(const Candidate& candidate);
Sampling toSampling(const fixed::Patch& patch);

/// Evenly spaced candidates of one size, such as the windows of a pyramid level. Its coordinates have 16 fractional
/// bits.
struct Lattice {
    std::int64_t x = 0;
    std::int64_t y = 0;
    /// The step from one column to the next. The step from one row to the next is this, rotated by 90 degrees.
    std::int64_t stepX = 0;
    std::int64_t stepY = 0;
    int side = 0;
    int angle = 0;

    /// `first` is the candidate in column 0 and row 0, and `next` is the centre of that in column 1.
    static Lattice through(const Face& first, FacePoint next);

    /// The same lattice, with its origin moved to this column and row.
    [[nodiscard]] Lattice from(int column, int row) const {
        Lattice moved = *this;
        moved.x += column * stepX - row * stepY;
        moved.y += column * stepY + row * stepX;
        return moved;
    }
    [[nodiscard]] Candidate at(int column, int row, int score, int group, int proposer) const {
        const Lattice moved = from(column, row);
        return {static_cast<int>(moved.x >> 8), static_cast<int>(moved.y >> 8), side, angle, score, group, proposer};
    }
};

/// Non-maximum suppression (NMS). It drops the candidates that score less than `least`, and the duplicates of better
/// ones that are kept. The rest are returned best first.
std::vector<Candidate> suppressOverlaps(std::vector<Candidate> all, int least);

}  // namespace rankface
