#pragma once

// From the doubts that an analysis leaves to the places that someone must look at.

#include "hiding/edited.hpp"

namespace rankface::hiding {

/// Doubts that lie so close in time and place that one look settles them.
struct DoubtfulPlace {
    Doubt doubt;  ///< The most urgent, with a box around them all.
    std::vector<Doubt> parts;
};

/// What is still open in a source, given the edits, in order of time.
std::vector<DoubtfulPlace> openPlaces(const Edited& edited, int source);

}  // namespace rankface::hiding
