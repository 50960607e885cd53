#include "detector/gl/atlas.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"

namespace rankface::gl {
namespace {

/// Fills an atlas by cutting each tile out of the topmost free rectangle that holds it.
class Packer {
public:
    explicit Packer(Size capacity) : free_{{0, 0, capacity.width, capacity.height}} {}

    Atlas atlas;

    bool place(const Tile& tile, Size pixels) {
        const int width = roundUp(pixels.width, 4);
        std::sort(free_.begin(), free_.end(),
                  [](const Rect& a, const Rect& b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
        const auto found = std::find_if(free_.begin(), free_.end(), [&](const Rect& space) {
            return space.width >= width && space.height >= pixels.height;
        });
        if (found == free_.end()) return false;
        const Rect space = *found;
        *found = {space.x + width, space.y, space.width - width, pixels.height};
        free_.push_back({space.x, space.y + pixels.height, space.width, space.height - pixels.height});

        atlas.tiles.push_back({tile, {space.x, space.y, pixels.width, pixels.height}});
        atlas.size = {std::max(atlas.size.width, space.x + width),
                      std::max(atlas.size.height, space.y + pixels.height)};
        atlas.windowCount += static_cast<int>(tile.windows.size().area());
        return true;
    }

private:
    std::vector<Rect> free_;
};

std::vector<Atlas> packTiles(const std::vector<Tile>& tiles, const Cascade& cascade, Size capacity) {
    std::vector<Packer> packers;
    for (const Tile& tile : tiles) {
        const Size pixels = cascade.pixelsUnder(tile.windows.size());
        const auto recent = packers.end() - std::min(4, countOf(packers));  // Older atlases are nearly full.
        if (std::none_of(recent, packers.end(), [&](Packer& packer) { return packer.place(tile, pixels); })) {
            packers.emplace_back(capacity).place(tile, pixels);
        }
    }
    std::vector<Atlas> atlases;
    atlases.reserve(packers.size());
    for (Packer& packer : packers) atlases.push_back(std::move(packer.atlas));
    return atlases;
}

}  // namespace

Window Atlas::windowAt(int x, int y, Score score, int stride) const {
    for (const auto& [tile, pixels] : tiles) {
        if (x >= pixels.x && y >= pixels.y && x < pixels.x + pixels.width && y < pixels.y + pixels.height) {
            return {tile.level, tile.windows.y * stride + y - pixels.y, tile.windows.x * stride + x - pixels.x, score};
        }
    }
    fail("the GPU returned a window at ({}, {}), outside every pyramid level; run `rankface validate`", x, y);
}

std::vector<Atlas> layOutAtlases(const ScanPlan& plan, const Cascade& cascade, Size largest) {
    largest.width = largest.width / 4 * 4;
    const std::vector<Tile> tiles = cutIntoTiles(plan, cascade, cascade.windowsIn(largest));
    std::vector<Atlas> best = packTiles(tiles, cascade, largest);
    if (best.size() != 1) return best;
    // Sums are computed for the gaps too, so try narrower atlases for a tighter fit.
    int widest = 0;
    for (const PlacedTile& placed : best.front().tiles) widest = std::max(widest, roundUp(placed.pixels.width, 4));
    for (int width = widest; width < std::min(largest.width, 3 * widest); width += roundUp(widest / 16 + 1, 4)) {
        std::vector<Atlas> narrower = packTiles(tiles, cascade, {width, largest.height});
        if (narrower.size() == 1 && narrower.front().size.area() < best.front().size.area()) best = std::move(narrower);
    }
    return best;
}

}  // namespace rankface::gl
