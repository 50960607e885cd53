// The lists of candidates of one job, which share a buffer. list_layouts.hpp has the same structs for the host.
// Comes after candidate.glsl.

struct Entry {
    Candidate candidate;
    // Non-maximum suppression (NMS) cuts a list into 32 segments. Bit n is set while segment n has a better candidate
    // that overlaps this one, and has not been dropped.
    uint segments;
};

struct List {
    int count;  // It may exceed the capacity, and then tells the host how much is needed.
    int first;
    int capacity;
};

layout(std430, binding = 0) buffer Lists {
    int cutShort;     // Set if the renderer has not run a shader to its end.
    int strayWindow;  // Set if the cascade has accepted a window that lies in no pyramid level.
    List lists[MOST_LISTS];
    Entry entries[];
};

int lengthOf(int list) {
    return min(lists[list].count, lists[list].capacity);
}

// A network takes a work group for each entry. An empty list gets one too, so that the dispatch counter still rises.
int workGroupsFor(int entries) {
    return max(entries, 1);
}

// The words that hold one bit for each candidate of a segment, in a list of `total` candidates.
int wordsInASegment(int total) {
    return (total + 1023) >> 10;
}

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

// Appends to the first list. Few windows and cells get this far, so a global atomic for each costs little.
void propose(Candidate candidate, ivec4 bounds) {
    if (candidate.x < bounds.x || candidate.y < bounds.y || candidate.x > bounds.z || candidate.y > bounds.w) return;
    int slot = atomicAdd(lists[0].count, 1);
    if (slot < lists[0].capacity) entries[lists[0].first + slot] = Entry(candidate, 0u);
}
