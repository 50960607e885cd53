// The grid on which a proposer's candidates lie. The host has its places and steps in 64 bits. Here each is split into
// its lowest eight bits and the rest, so that no product outgrows 32 bits.
struct Lattice {
    ivec4 coarse;  // The first candidate's place, and the step to the next column.
    ivec4 fine;
    int side;
    int angle;
    int group;
    int proposer;
    ivec4 bounds;  // The least and the most that the centre of a proposal may be.
};

// `grid` has the first place, and the step to the next column. The step to the next row is that, rotated by 90 degrees.
ivec2 placeOfCell(ivec4 grid, ivec2 cell) {
    return grid.xy + cell.x * grid.zw + cell.y * ivec2(-grid.w, grid.z);
}

Candidate candidateAt(Lattice lattice, ivec2 cell, int score) {
    ivec2 place = placeOfCell(lattice.coarse, cell) + (placeOfCell(lattice.fine, cell) >> 8);
    return Candidate(place.x, place.y, lattice.side, lattice.angle, score, lattice.group, lattice.proposer);
}
