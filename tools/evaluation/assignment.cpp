#include "tools/evaluation/assignment.hpp"

#include <limits>

#include "base/arithmetic.hpp"

namespace rankface::evaluation {
namespace {

constexpr int kNone = -1;
constexpr double kUnreached = std::numeric_limits<double>::infinity();

/// Adds one row after another. Each takes the cheapest chain of rows that give up their column for another one, which
/// Dijkstra's algorithm finds. A cost is the negated gain. The potentials keep the reduced costs from being negative.
class HungarianMethod {
public:
    /// There must be at least as many columns as rows.
    explicit HungarianMethod(const std::vector<std::vector<double>>& gains)
        : gains_(gains),
          columns_(countOf(gains.front())),
          rowPotential_(gains.size()),
          columnPotential_(columns_ + 1),
          rowOf_(columns_ + 1, kNone) {
        for (int row = 0; row < countOf(gains); ++row) addRow(row);
    }

    [[nodiscard]] std::vector<AssignedPair> pairs() const {
        std::vector<AssignedPair> pairs;
        for (int column = 0; column < columns_; ++column) {
            if (rowOf_[column] != kNone) pairs.push_back({rowOf_[column], column});
        }
        return pairs;
    }

private:
    void addRow(int newRow) {
        const int start = columns_;  // An extra column, which holds the new row until that has a real one.
        rowOf_[start] = newRow;
        std::vector<double> distance(columns_ + 1, kUnreached);
        std::vector<int> previous(columns_ + 1, start);
        std::vector<bool> isVisited(columns_ + 1);
        int current = start;
        while (rowOf_[current] != kNone) {
            isVisited[current] = true;
            const int row = rowOf_[current];
            int nearest = kNone;
            for (int column = 0; column < columns_; ++column) {
                if (isVisited[column]) continue;
                const double reducedCost = -gains_[row][column] - rowPotential_[row] - columnPotential_[column];
                if (reducedCost < distance[column]) {
                    distance[column] = reducedCost;
                    previous[column] = current;
                }
                if (nearest == kNone || distance[column] < distance[nearest]) nearest = column;
            }
            const double step = distance[nearest];
            for (int column = 0; column <= columns_; ++column) {
                if (isVisited[column]) {
                    rowPotential_[rowOf_[column]] += step;
                    columnPotential_[column] -= step;
                } else {
                    distance[column] -= step;
                }
            }
            current = nearest;
        }
        // A free column has been reached. Each row on the way there moves on by one column.
        for (; current != start; current = previous[current]) rowOf_[current] = rowOf_[previous[current]];
    }

    const std::vector<std::vector<double>>& gains_;
    int columns_;
    std::vector<double> rowPotential_;
    std::vector<double> columnPotential_;
    std::vector<int> rowOf_;
};

}  // namespace

std::vector<AssignedPair> bestAssignment(const std::vector<std::vector<double>>& gains) {
    if (gains.empty() || gains.front().empty()) return {};
    if (gains.size() <= gains.front().size()) return HungarianMethod(gains).pairs();

    std::vector<std::vector<double>> transposed(gains.front().size());
    for (const std::vector<double>& row : gains) {
        for (std::size_t column = 0; column < row.size(); ++column) transposed[column].push_back(row[column]);
    }
    std::vector<AssignedPair> pairs = HungarianMethod(transposed).pairs();
    for (AssignedPair& pair : pairs) std::swap(pair.row, pair.column);
    return pairs;
}

}  // namespace rankface::evaluation
