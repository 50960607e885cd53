#pragma once

#include <optional>
#include <vector>

namespace rankface::tracking {

/// What it is worth to give a column to a row.
struct Pairing {
    int row = 0;
    int column = 0;
    double gain = 0;  ///< Above 0.
};

/// Solves the linear assignment problem: of these pairings, it chooses those with the greatest sum of gains in which no
/// row and no column occurs twice. Returns the column of each row, if it gets one.
std::vector<std::optional<int>> bestAssignment(int rows, int columns, const std::vector<Pairing>& pairings);

}  // namespace rankface::tracking
