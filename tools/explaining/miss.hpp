#pragma once

// Why a search did not find a face, and what would.

#include "detector/search/settings.hpp"

namespace rankface::explaining {

struct Explanation {
    std::optional<Face> found{};  ///< Set if the search does find the face.
    /// What lost it: "region", "size", "cascade", "proposer", "step N" counted from 0, "grouping" or "threshold".
    std::string step{};
    /// The face's score in that step, and the score that it needed. For "size" they are widths. It is unset if the
    /// face was not lost to a limit.
    std::optional<std::pair<double, double>> hadAndNeeded{};
    /// Options that have been tried on this picture, and find the face. They apply on top of the given ones.
    std::optional<NamedOptions> remedy{};
    std::string sentence{};
};

/// Says why the face that is roughly in `box` is not found. The picture is searched several times, on the CPU.
/// Throws as `Pipeline` does, and `UsageError` for a box that has no size or lies outside the picture.
Explanation explain(const Model& model, const DetectionSettings& settings, const Picture& picture, const Box& box);

}  // namespace rankface::explaining
