#pragma once

#include <vector>

#include "rankface/image.hpp"

namespace rankface::tracking {

/// A set of the square tiles into which a frame is cut. Boxes and rectangles are in the pixels of the frame.
class TileMask {
public:
    TileMask() = default;
    /// With no tile in it.
    TileMask(Size frame, int tileSide);

    /// For each tile, a weight above 0 if it is in the set, or else 0.
    [[nodiscard]] ImageView<std::uint8_t> tiles() { return tiles_.view(); }
    /// Of all tiles, from 0 to 1.
    [[nodiscard]] double share() const;
    /// The greatest of the tiles that the box touches.
    [[nodiscard]] int weightUnder(const Box& box) const;
    [[nodiscard]] bool touches(const Box& box) const { return weightUnder(box) > 0; }

    /// Adds the tiles that the box touches.
    void add(const Box& box);
    /// Takes out the tiles whose centres lie in the box.
    void remove(const Box& box);

    /// A few rectangles that cover the set. They are chosen to have a small area when each has a margin around it.
    [[nodiscard]] std::vector<Rect> cover(int margin) const;

private:
    [[nodiscard]] Rect tilesUnder(const Box& box) const;
    void fill(const Rect& tiles, std::uint8_t value);

    Size frame_;
    int tileSide_ = 1;
    Image<std::uint8_t> tiles_;
};

}  // namespace rankface::tracking
