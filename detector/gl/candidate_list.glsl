// Lists of candidates, as gl/candidate_list.hpp describes them. Comes after candidate.glsl.

const int UNDECIDED = 0;
const int KEPT = 1;
const int DROPPED = 2;

struct Entry {
    Candidate candidate;
    int state;  // In non-maximum suppression.
    // The list is cut into 32 segments. A bit is set for each that holds a better duplicate which is still undecided.
    uint segments;
};

// A Lattice whose places and steps are split at their eighth bit, so that no product outgrows 32 bits.
struct Lattice {
    ivec4 coarse;  // The first candidate's place, and the step to the next column.
    ivec4 fine;
    int side;
    int angle;
    int group;
    int proposer;
};

Candidate candidateAt(Lattice lattice, ivec2 cell, int score) {
    ivec2 coarse = lattice.coarse.xy + cell.x * lattice.coarse.zw + cell.y * ivec2(-lattice.coarse.w, lattice.coarse.z);
    ivec2 fine = lattice.fine.xy + cell.x * lattice.fine.zw + cell.y * ivec2(-lattice.fine.w, lattice.fine.z);
    ivec2 place = coarse + (fine >> 8);
    return Candidate(place.x, place.y, lattice.side, lattice.angle, score, lattice.group, lattice.proposer);
}

// A square of the proposer's cells, which goes through the network as one picture.
struct CellTile {
    Lattice lattice;
    ivec4 origin;    // Of its sampling.
    ivec4 sampling;  // The cosine, the sine and the octave.
    ivec4 cells;     // Those across and down that belong to the grid.
};

#ifdef USES_LIST
layout(std430, binding = 0) buffer List {
    int count;
    int unsettled;
    Entry entries[];
};
uniform int capacity;  // The count goes on past it, to say how much was needed.

int listLength() { return min(count, capacity); }
#endif

#ifdef APPENDS
layout(std430, binding = 3) buffer Target {
    int targetCount;
    int targetUnsettled;
    Entry targetEntries[];
};
uniform int targetCapacity;
uniform ivec4 bounds;  // Of the centres that are taken.

shared int appended;
shared int firstSlot;

// Every invocation of a work group must call it. The group takes its slots with one global atomic operation.
void appendIf(bool wanted, Candidate candidate) {
    wanted = wanted && candidate.x >= bounds.x && candidate.y >= bounds.y && candidate.x <= bounds.z && candidate.y <= bounds.w;
    if (gl_LocalInvocationIndex == 0u) appended = 0;
    memoryBarrierShared();
    barrier();
    int slot = wanted ? atomicAdd(appended, 1) : 0;
    memoryBarrierShared();
    barrier();
    if (gl_LocalInvocationIndex == 0u && appended > 0) firstSlot = atomicAdd(targetCount, appended);
    memoryBarrierShared();
    barrier();
    if (wanted && firstSlot + slot < targetCapacity) targetEntries[firstSlot + slot] = Entry(candidate, UNDECIDED, 0xffffffffu);
}
#endif

#ifdef READS_RESULT
// A network's result, and what its channels mean: FaceNetwork::corrected.
layout(std430, binding = 1) readonly buffer Result { int result[]; };
uniform ivec4 channels;  // Of the score, the shift, the scale and the angle, which is -1 if there is none.
uniform ivec2 storage;   // The channels that are stored for a pixel, and the shift to FRACTION_BITS.

int asFraction(int pixel, int channel) {
    int index = pixel * storage.x + channel;
    return bitfieldExtract(result[index >> 1], 16 * (index & 1), 16) << storage.y;
}

int scoreOf(int pixel) {
    return asFraction(pixel, channels.x) >> 1;
}

Candidate correctedBy(int pixel, Candidate candidate, int weight, bool mirrored) {
    int flip = mirrored ? -1 : 1;
    Candidate moved = corrected(candidate, flip * asFraction(pixel, channels.y), asFraction(pixel, channels.y + 1),
                           asFraction(pixel, channels.z), channels.w < 0 ? 0 : flip * asFraction(pixel, channels.w));
    moved.score = mixedScore(candidate.score, scoreOf(pixel), weight);
    return moved;
}
#endif
