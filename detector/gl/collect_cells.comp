// Appends the cells that the proposer scored high enough to a list, as corrected candidates.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 2) readonly buffer Tiles { CellTile tiles[]; };
uniform ivec2 tileRange;  // The first of this batch, and how many it has.
uniform int tileCells;    // Across and down.
uniform int least;

void main() {
    int last = tileRange.y * tileCells * tileCells - 1;
    int pixel = min(invocationIndex(), last);
    CellTile tile = tiles[tileRange.x + pixel / (tileCells * tileCells)];
    ivec2 cell = ivec2(pixel, pixel / tileCells) % tileCells;
    bool wanted = invocationIndex() <= last && all(lessThan(cell, tile.cells.xy)) && scoreOf(pixel) >= least;
    appendIf(wanted, correctedBy(pixel, candidateAt(tile.lattice, cell, 0), 1 << FRACTION_BITS, false));
}
