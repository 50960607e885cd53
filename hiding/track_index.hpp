#pragma once

#include <map>

#include "rankface/findings.hpp"

namespace rankface::hiding {

/// Finds the tracks that span a time without looking at all the others.
class TrackIndex {
public:
    TrackIndex() = default;
    explicit TrackIndex(const std::vector<Track>& tracks);

    /// A track may grow shorter afterwards, or lose all its sightings, but not longer.
    void add(const Track& track, int number);
    /// In the order of `tracks`, which must be those that were added, each at its number.
    [[nodiscard]] std::vector<const Track*> at(double time, const std::vector<Track>& tracks) const;

private:
    /// The tracks' numbers by their start, in classes by the power of two that their length stays below. A track that
    /// spans a time starts at most that long before it.
    std::map<double, std::multimap<double, int>> byLength_;
};

}  // namespace rankface::hiding
