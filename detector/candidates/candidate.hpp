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

/// As GLSL has it, for a value that is not negative.
constexpr int findMSB(int value) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
}

#define SHARED inline
#include "detector/candidates/candidate.glsl"
#undef SHARED

}  // namespace fixed

using fixed::Candidate;

/// The square on the face's width.
Candidate toCandidate(const Face& face, int group = 0);
Face toFace(const Candidate& candidate);
Sampling toSampling(const fixed::Patch& patch);

/// Evenly spaced candidates of one size, such as the windows of a pyramid level. Places have 16 fractional bits here.
struct Lattice {
    std::int64_t x = 0;
    std::int64_t y = 0;
    /// One column on moves by this, and one row down by the same turned a right angle.
    std::int64_t acrossX = 0;
    std::int64_t acrossY = 0;
    int side = 0;
    int angle = 0;

    /// `first` is the candidate in column 0 and row 0, and `next` is the centre of that in column 1.
    static Lattice through(const Face& first, FacePoint next);

    /// The same candidates, counted from another of them.
    [[nodiscard]] Lattice from(int column, int row) const {
        return {
            x + column * acrossX - row * acrossY, y + column * acrossY + row * acrossX, acrossX, acrossY, side, angle};
    }
    [[nodiscard]] Candidate at(int column, int row, int score, int group, int proposer) const {
        const Lattice moved = from(column, row);
        return {static_cast<int>(moved.x >> 8), static_cast<int>(moved.y >> 8), side, angle, score, group, proposer};
    }
};

/// Non-maximum suppression: best first, without those that score less than `least` or that duplicate a better one
/// which is kept.
std::vector<Candidate> suppressOverlaps(std::vector<Candidate> all, int least);

}  // namespace rankface
