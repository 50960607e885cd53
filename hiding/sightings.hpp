#pragma once

// Arithmetic on the sightings of a track.

#include <optional>

#include "rankface/findings.hpp"

namespace rankface::hiding {

/// Times are stored to the microsecond, so two that are this close are the same frame.
inline constexpr double kSameTime = 2e-6;

/// The step from one part of a split track to the other. No two frames are so close.
inline constexpr double kSplitGap = 5 * kSameTime;

inline bool spans(const Track& track, double time) {
    return time >= track.start() - kSameTime && time <= track.end() + kSameTime;
}

/// Where the track has its face at a time, or nothing before its start and after its end.
std::optional<Sighting> sightingAt(const Track& track, double time);

/// The part of a track between two times, with a sighting at each end. It has none if the track lies outside them.
Track partOf(const Track& track, double start, double end);

/// The sighting that shows the face best, for a thumbnail or to know the person by.
const Sighting& clearest(const Track& track);

/// Rounded as a project file has it, so that a project gives the same masks before and after it is saved.
Sighting asStored(Sighting sighting);

/// Drops the sightings that even movement between their neighbours gives back to within `tolerance` face widths.
std::vector<Sighting> simplified(const std::vector<Sighting>& sightings, double tolerance);

/// How far a box may stray from its sightings. It is well inside the margin of a mask.
inline constexpr double kPathTolerance = 0.03;

}  // namespace rankface::hiding
