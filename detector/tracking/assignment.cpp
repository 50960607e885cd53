// The Hungarian method, by shortest augmenting paths. It looks only at the pairings that are given, so a crowd of
// hundreds, in which each face is near only a few tracks, takes little more time for each face than two people do.

#include "detector/tracking/assignment.hpp"

#include <map>
#include <queue>

namespace rankface::tracking {
namespace {

/// Columns are sold to rows. Each row always holds the column whose gain exceeds its price by the most.
class AssignmentSolver {
public:
    AssignmentSolver(int rows, int columns, const std::vector<Pairing>& pairings)
        : offers_(rows), held_(rows), owners_(columns + rows), prices_(columns + rows) {
        for (const Pairing& pairing : pairings) offers_[pairing.row].push_back(pairing);
        // A spare column for each row, without gain, stands for leaving that row unassigned.
        for (int row = 0; row < rows; ++row) offers_[row].push_back({.row = row, .column = columns + row, .gain = 0});
    }

    /// Gives the row a column, by the cheapest chain of other rows that each move on to another one.
    void add(int row) {
        std::map<int, Path> reached;
        Paths open;
        for (const Pairing& offer : offers_[row]) open.push({-profitOf(offer), offer});
        while (owners_[open.top().last.column] || reached.contains(open.top().last.column)) {
            const Path path = open.top();
            open.pop();
            if (!reached.try_emplace(path.last.column, path).second) continue;
            const int displaced = owners_[path.last.column].value_or(row);
            for (const Pairing& offer : offers_[displaced])
                open.push({path.cost + profitOf(held_[displaced]) - profitOf(offer), offer});
        }
        const Path cheapest = open.top();
        for (const auto& [column, path] : reached) prices_[column] += cheapest.cost - path.cost;

        Pairing taken = cheapest.last;
        while (taken.row != row) {
            const int vacated = held_[taken.row].column;
            give(taken);
            taken = reached.at(vacated).last;
        }
        give(taken);
    }

    [[nodiscard]] int columnOf(int row) const { return held_[row].column; }

private:
    struct Path {
        double cost = 0;
        Pairing last;

        /// Ties are broken in a fixed way, so that every standard library gives the same assignment.
        bool operator>(const Path& other) const {
            return std::tuple(cost, last.column, last.row) > std::tuple(other.cost, other.last.column, other.last.row);
        }
    };
    using Paths = std::priority_queue<Path, std::vector<Path>, std::greater<>>;

    [[nodiscard]] double profitOf(const Pairing& pairing) const { return pairing.gain - prices_[pairing.column]; }

    void give(const Pairing& pairing) {
        held_[pairing.row] = pairing;
        owners_[pairing.column] = pairing.row;
    }

    std::vector<std::vector<Pairing>> offers_;  ///< For each row.
    std::vector<Pairing> held_;                 ///< For each row.
    std::vector<std::optional<int>> owners_;    ///< For each column.
    std::vector<double> prices_;                ///< For each column.
};

}  // namespace

std::vector<std::optional<int>> bestAssignment(int rows, int columns, const std::vector<Pairing>& pairings) {
    AssignmentSolver solver(rows, columns, pairings);
    for (int row = 0; row < rows; ++row) solver.add(row);
    std::vector<std::optional<int>> assigned(rows);
    for (int row = 0; row < rows; ++row) {
        if (solver.columnOf(row) < columns) assigned[row] = solver.columnOf(row);
    }
    return assigned;
}

}  // namespace rankface::tracking
