// Proposes the cells of a sliding network that score enough.

uniform int least;

void useCell(int picture, ivec2 cell) {
    if (scoreOf() < least) return;
    Lattice lattice = tiles[firstTile + picture].lattice;
    propose(correctedBy(candidateAt(lattice, cell, 0), 1 << FRACTION_BITS), lattice.bounds);
}
