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
    int tile = firstTile + groupIndex();
    ivec2 cells = tiles[tile].cells;
    runNetworkOn(tiles[tile].where, (cells - 1) * stride + side);
    for (int cell = int(gl_LocalInvocationIndex); cell < cells.x * cells.y; cell += LANES) {
        if (scoreOf(cell) < least) continue;
        Lattice lattice = tiles[tile].lattice;
        int row = quotient(cell, 1.0 / float(cells.x));
        propose(correctedBy(cell, candidateAt(lattice, ivec2(cell - row * cells.x, row), 0), 1 << FRACTION_BITS), lattice.bounds);
    }
    if (loopsWereCutShort(two)) cutShort = 1;
}
