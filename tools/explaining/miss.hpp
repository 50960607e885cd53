#pragma once

// Why a search did not find a face, and what would.

#include "detector/search/settings.hpp"

namespace rankface::explaining {

struct Explanation {
    std::optional<Face> found{};  ///< Set if the search does find the face.
    /// What lost it: "region", "size", "cascade", "proposer", "step N" counted from 0, "grouping" or "threshold".
    std::string step{};
    /// What it had there, and what it needed: scores, or for "size" widths. Unset where no number decides.
    std::optional<std::pair<double, double>> hadAndNeeded{};
    /// Options that have been tried on this picture, and find it. They are added to those given, or replace them.
    std::optional<NamedOptions> remedy{};
    std::string sentence{};
};

/// `box` is roughly the face, in the picture's pixels. It searches several times, on the CPU, and keeps nothing. Throws
/// as `Pipeline` does, and `UsageError` for a box that has no size or lies outside the picture.
Explanation explain(const Model& model, const DetectionSettings& settings, const Picture& picture, const Box& box);

}  // namespace rankface::explaining
