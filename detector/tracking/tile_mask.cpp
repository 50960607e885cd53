#include "detector/tracking/tile_mask.hpp"

#include <numeric>

#include "detector/faces/geometry.hpp"

namespace rankface::tracking {
namespace {

/// Either may be empty.
Rect joined(const Rect& a, const Rect& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return enclosingRect(boxAround(toBox(a), toBox(b)));
}

/// Covers the marked tiles with rectangles, by cutting along a row or a column for as long as that saves area.
class TileCover {
public:
    /// The margin is in tiles.
    TileCover(GreyView tiles, double margin) : tiles_(tiles), margin_(margin) {}

    void addPart(const Rect& part, std::vector<Rect>& cover) const {
        // Around the marked tiles of each row, and of each column.
        std::vector<Rect> rows(part.height);
        std::vector<Rect> columns(part.width);
        for (int y = 0; y < part.height; ++y) {
            for (int x = 0; x < part.width; ++x) {
                if (tiles_.at(part.x + x, part.y + y) == 0) continue;
                const Rect tile{part.x + x, part.y + y, 1, 1};
                if (rows[y].empty()) rows[y] = tile;
                if (columns[x].empty()) columns[x] = tile;
                rows[y].width = tile.x + 1 - rows[y].x;
                columns[x].height = tile.y + 1 - columns[x].y;
            }
        }
        const Cut best = std::min(cheapestCut(rows), cheapestCut(columns),
                                  [](const Cut& a, const Cut& b) { return a.cost < b.cost; });
        if (!best.first.empty()) {
            addPart(best.first, cover);
            addPart(best.second, cover);
        } else if (!best.second.empty()) {
            cover.push_back(best.second);
        }
    }

private:
    /// If no cut pays, the first side is empty.
    struct Cut {
        Rect first;
        Rect second;
        double cost = 0;
    };

    [[nodiscard]] double costOf(const Rect& rect) const {
        return rect.empty() ? 0 : (rect.width + 2 * margin_) * (rect.height + 2 * margin_);
    }

    [[nodiscard]] Cut cheapestCut(const std::vector<Rect>& lines) const {
        std::vector<Rect> fromHereOn(lines.size());
        std::partial_sum(lines.rbegin(), lines.rend(), fromHereOn.rbegin(), joined);
        Cut best{.first = {}, .second = fromHereOn.front(), .cost = costOf(fromHereOn.front())};
        Rect before;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const double cost = costOf(before) + costOf(fromHereOn[line]);
            if (cost < best.cost) best = {before, fromHereOn[line], cost};
            before = joined(before, lines[line]);
        }
        return best;
    }

    GreyView tiles_;
    double margin_;
};

}  // namespace

TileMask::TileMask(Size frame, int tileSide)
    : frame_(frame),
      tileSide_(tileSide),
      tiles_({divideRoundingUp(frame.width, tileSide), divideRoundingUp(frame.height, tileSide)}) {}

double TileMask::share() const {
    return 1 - static_cast<double>(std::ranges::count(tiles_.pixels(), 0)) / countOf(tiles_.pixels());
}

Rect TileMask::tilesUnder(const Box& box) const {
    return clipped(enclosingRect(stretchedBox(box, 1.0 / tileSide_, 1.0 / tileSide_)), tiles_.size());
}

int TileMask::weightUnder(const Box& box) const {
    const Rect under = tilesUnder(box);
    int greatest = 0;
    for (int y = under.y; y < under.y + under.height; ++y) {
        for (int x = under.x; x < under.x + under.width; ++x) greatest = std::max<int>(greatest, tiles_.at(x, y));
    }
    return greatest;
}

void TileMask::fill(const Rect& tiles, std::uint8_t value) {
    if (tiles.empty()) return;
    for (int y = tiles.y; y < tiles.y + tiles.height; ++y) std::fill_n(&tiles_.at(tiles.x, y), tiles.width, value);
}

void TileMask::add(const Box& box) {
    fill(tilesUnder(box), 1);
}

void TileMask::remove(const Box& box) {
    if (std::min(box.w, box.h) <= tileSide_) return;
    fill(tilesUnder(Box::around(box.centreX(), box.centreY(), box.w - tileSide_, box.h - tileSide_)), 0);
}

std::vector<Rect> TileMask::cover(int margin) const {
    std::vector<Rect> rects;
    if (share() == 0) return rects;
    TileCover(tiles_, 1.0 * margin / tileSide_).addPart({0, 0, tiles_.width(), tiles_.height()}, rects);
    for (Rect& rect : rects) rect = clipped(enclosingRect(stretchedBox(toBox(rect), tileSide_, tileSide_)), frame_);
    return rects;
}

}  // namespace rankface::tracking
