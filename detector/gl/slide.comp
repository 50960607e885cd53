// Slides a network over a tile of cells with one work group, and proposes those that score enough.

struct CellTile {
    Lattice lattice;
    Patch where;
    int unused;
    ivec2 cells;  // Across and down.
};

layout(std430, binding = 1) readonly buffer Tiles { CellTile tiles[]; };
uniform int firstTile;
uniform int stride;
uniform int least;

void main() {
    CellTile tile = tiles[firstTile + groupIndex()];
    runNetworkOn(tile.where, (tile.cells - 1) * stride + side);
    for (int cell = int(gl_LocalInvocationIndex); cell < tile.cells.x * tile.cells.y; cell += LANES) {
        if (scoreOf(cell) < least) continue;
        // It is loaded again here, so that it takes no registers while the network runs.
        Lattice lattice = tiles[firstTile + groupIndex()].lattice;
        int row = quotient(cell, 1.0 / float(tile.cells.x));
        Candidate anchor = candidateAt(lattice, ivec2(cell - row * tile.cells.x, row), 0);
        propose(correctedBy(cell, anchor, 1 << FRACTION_BITS), lattice.bounds);
    }
    if (loopsWereCutShort(two)) cutShort = 1;
}
