#pragma once

// From tracks to the faces and the masks of one frame.

#include <functional>
#include <map>
#include <span>

#include "rankface/findings.hpp"
#include "rankface/masks.hpp"

namespace rankface::hiding {

using IsKept = std::function<bool(int id)>;

/// By id, from which time on a person is hidden although they are kept, because they crossed someone who is not.
using MixUps = std::map<int, double>;

MixUps mixUpsOf(const std::vector<Doubt>& doubts, const IsKept& isKept);

/// From when to when a track is hidden even if its person is kept.
std::vector<std::pair<double, double>> mixedUpTimesOf(const Track& track, const MixUps& mixUps);

/// The masks at one time. This is the one function that decides what is hidden.
Masks masksOf(std::span<const Track* const> tracks, double time, const IsKept& isKept, const MixUps& mixUps);
/// The same for the few findings around one frame, which no project holds.
Masks masksOf(const Findings& findings, double time, const IsKept& isKept);

/// The faces of the tracks at one time, in order of id.
std::vector<Face> facesOf(std::span<const Track* const> tracks, double time);
std::vector<Face> facesOf(const Findings& findings, double time);

}  // namespace rankface::hiding
