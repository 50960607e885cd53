#pragma once

#include <functional>
#include <vector>

#include "base/arithmetic.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface {

/// A spatial index that keeps non-maximum suppression from comparing every box with every other. Each box is listed in
/// the cells of a uniform grid that it covers. Boxes are numbered from 0, in the order in which they are added.
class BoxGrid {
public:
    /// Starts empty, with a grid that suits the boxes of `all`, which `boxOf` gives.
    template <typename Thing, typename BoxOf = std::identity>
    explicit BoxGrid(const std::vector<Thing>& all, BoxOf boxOf = {}) {
        double right = 0;
        double bottom = 0;
        for (const Thing& thing : all) {
            const Box face = boxOf(thing);
            right = std::max(right, face.x + face.w);
            bottom = std::max(bottom, face.y + face.h);
        }
        constexpr double kSmallestCell = 32;
        constexpr double kMostCellsInARow = 4096;
        const double sideForOneBoxEach = std::sqrt(right * bottom / (countOf(all) + 1));
        cellSide_ = std::max({kSmallestCell, sideForOneBoxEach, std::max(right, bottom) / kMostCellsInARow});
        grid_ = {static_cast<int>(right / cellSide_) + 1, static_cast<int>(bottom / cellSide_) + 1};
        firstInCell_.assign(static_cast<std::size_t>(grid_.area()), -1);
    }

    void add(const Box& face) {
        for (int y = row(face.y); y <= row(face.y + face.h); ++y) {
            for (int x = column(face.x); x <= column(face.x + face.w); ++x) {
                int& first = firstInCell_[y * grid_.width + x];
                entries_.push_back({.number = count_, .next = first});
                first = countOf(entries_) - 1;
            }
        }
        ++count_;
    }

    /// Looks at the boxes in the cells that `area` covers, and returns the lowest number that `matches`, or −1.
    template <typename Matches>
    [[nodiscard]] int find(const Box& area, Matches matches) const {
        int best = -1;
        for (int y = row(area.y); y <= row(area.y + area.h); ++y) {
            for (int x = column(area.x); x <= column(area.x + area.w); ++x) {
                for (int entry = firstInCell_[y * grid_.width + x]; entry >= 0; entry = entries_[entry].next) {
                    const int number = entries_[entry].number;
                    if ((best < 0 || number < best) && matches(number)) best = number;
                }
            }
        }
        return best;
    }

private:
    /// The boxes of a cell are a linked list of these, which ends with −1.
    struct Entry {
        int number;
        int next;
    };

    [[nodiscard]] int column(double x) const { return std::clamp(static_cast<int>(x / cellSide_), 0, grid_.width - 1); }
    [[nodiscard]] int row(double y) const { return std::clamp(static_cast<int>(y / cellSide_), 0, grid_.height - 1); }

    int count_ = 0;
    double cellSide_;
    Size grid_;
    std::vector<int> firstInCell_;
    std::vector<Entry> entries_;
};

}  // namespace rankface
