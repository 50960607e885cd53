// The lists of candidates of one job, which share a buffer. gpu_steps.cpp has the same layouts. Comes after candidate.glsl.

struct Entry {
    Candidate candidate;
    // In non-maximum suppression, a list is cut into 32 segments. A bit is set for each that holds a better duplicate of
    // this candidate which has not been dropped.
    uint segments;
};

struct List {
    int count;  // It may exceed the capacity, and then tells the host how much is needed.
    int first;
    int capacity;
};

layout(std430, binding = 0) buffer Lists {
    int cutShort;  // Set if the renderer has not run a shader to its end.
    List lists[MOST_LISTS];
    Entry entries[];
};

int lengthOf(int list) {
    return min(lists[list].count, lists[list].capacity);
}

// A network takes a work group for each entry. Even an empty list gets one, which counts the dispatch.
int workGroupsFor(int entries) {
    return max(entries, 1);
}

// The size of a segment's duplicate mask, which has one bit for each candidate.
int wordsInASegment(int total) {
    return (total + 1023) >> 10;
}

// A Lattice whose places and steps are split at their eighth bit, so that no product outgrows 32 bits.
struct Lattice {
    ivec4 coarse;  // The first candidate's place, and the step to the next column.
    ivec4 fine;
    int side;
    int angle;
    int group;
    int proposer;
    ivec4 bounds;  // The least and the most that the centre of a proposal may be.
};

Candidate candidateAt(Lattice lattice, ivec2 cell, int score) {
    ivec2 coarse = lattice.coarse.xy + cell.x * lattice.coarse.zw + cell.y * ivec2(-lattice.coarse.w, lattice.coarse.z);
    ivec2 fine = lattice.fine.xy + cell.x * lattice.fine.zw + cell.y * ivec2(-lattice.fine.w, lattice.fine.z);
    ivec2 place = coarse + (fine >> 8);
    return Candidate(place.x, place.y, lattice.side, lattice.angle, score, lattice.group, lattice.proposer);
}

// Appends to the first list. Few windows and cells get this far, so each takes its slot by itself.
void propose(Candidate candidate, ivec4 bounds) {
    if (candidate.x < bounds.x || candidate.y < bounds.y || candidate.x > bounds.z || candidate.y > bounds.w) return;
    int slot = atomicAdd(lists[0].count, 1);
    if (slot < lists[0].capacity) entries[lists[0].first + slot] = Entry(candidate, 0u);
}
