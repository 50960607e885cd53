#pragma once

#include <vector>

namespace rankface::evaluation {

struct AssignedPair {
    int row = 0;
    int column = 0;
};

/// Solves the assignment problem by the Hungarian method: it pairs rows with columns, one to one, so that the sum of
/// `gains[row][column]` is largest. All rows have the same length, and there are as many pairs as the shorter side has.
std::vector<AssignedPair> bestAssignment(const std::vector<std::vector<double>>& gains);

}  // namespace rankface::evaluation
