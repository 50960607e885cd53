#include "detector/tracking/assignment.hpp"

#include <set>

#include "base/arithmetic.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// By row and column. 0 is no pairing.
using Gains = std::vector<std::vector<double>>;

/// Tries every assignment of the rows from this one on.
double greatestGain(const Gains& gains, int row, std::set<int> taken) {
    if (row == countOf(gains)) return 0;
    double best = greatestGain(gains, row + 1, taken);
    for (int column = 0; column < countOf(gains[row]); ++column) {
        if (!taken.insert(column).second) continue;
        best = std::max(best, gains[row][column] + greatestGain(gains, row + 1, taken));
        taken.erase(column);
    }
    return best;
}

PROPERTY(Assignment, HasTheGreatestGain) {
    Random random(seed);
    const int rows = random.below(6);
    const int columns = random.below(6);
    Gains gains(rows, std::vector<double>(columns));
    std::vector<tracking::Pairing> pairings;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            gains[row][column] = std::max(0, random.below(12) - 3);  // Few values, so that there are ties.
            if (gains[row][column] > 0) pairings.push_back({row, column, gains[row][column]});
        }
    }
    const std::vector<std::optional<int>> assigned = tracking::bestAssignment(rows, columns, pairings);
    std::set<int> taken;
    double gain = 0;
    for (int row = 0; row < rows; ++row) {
        if (const std::optional<int> column = assigned[row]) {
            EXPECT_TRUE(taken.insert(*column).second);
            gain += gains[row][*column];
        }
    }
    EXPECT_EQ(gain, greatestGain(gains, 0, {}));
}

}  // namespace
}  // namespace rankface::test
