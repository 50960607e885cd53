#pragma once

#include "rankface/face.hpp"

namespace rankface {

/// A place where a face may be, on its way from a proposer through the networks to grouping. Many overlap, and most
/// show no face. Those that remain at the end become a `Face`.
struct Candidate : Box {
    double score = 0;  ///< On the scale of whatever looked at it last.
    double angle = 0;  ///< Degrees clockwise by which the box is turned about its centre.
    int number = 0;    ///< For the caller. Grouping gives a face that of its best window.

    [[nodiscard]] static Candidate of(const Face& face) { return {face, face.score, face.angle}; }
    [[nodiscard]] Face asFace() const { return {*this, score, angle}; }
    bool operator==(const Candidate&) const = default;
};

}  // namespace rankface
