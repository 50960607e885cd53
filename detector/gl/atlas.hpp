#pragma once

#include <vector>

#include "detector/cascade/scan_plan.hpp"

namespace rankface::gl {

struct PlacedTile {
    Tile tile;
    Rect pixels;  ///< In the atlas. It starts on a texel, which is every fourth pixel.
};

/// Tiles of pyramid levels side by side, so that one pass serves them all.
struct Atlas {
    std::vector<PlacedTile> tiles;
    Size size;
    int windowCount = 0;

    /// The window whose corner is at this pixel of the atlas.
    [[nodiscard]] Window windowAt(int x, int y, Score score, int stride) const;
};

/// As many atlases as it takes, none larger than `largest`, which must hold a window.
std::vector<Atlas> layOutAtlases(const ScanPlan& plan, const Cascade& cascade, Size largest);

}  // namespace rankface::gl
