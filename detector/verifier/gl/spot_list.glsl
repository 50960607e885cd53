// Lists of spots, as gl/spot_list.hpp describes them. Comes after spot.glsl.

const int UNDECIDED = 0;
const int KEPT = 1;
const int DROPPED = 2;

struct Entry {
    Spot spot;
    int state;        // While the list is being thinned out.
    uint stretches;   // Which thirty-seconds of the list hold rivals that it still waits for.
};

// A Lattice whose places and steps are split at their eighth bit, so that no product outgrows 32 bits.
struct Lattice {
    ivec4 coarse;  // The first spot's place, and the step to the next column.
    ivec4 fine;
    ivec4 rest;    // The side, the angle and the group.
};

Spot spotAt(Lattice lattice, ivec2 cell, int score) {
    ivec2 coarse = lattice.coarse.xy + cell.x * lattice.coarse.zw + cell.y * ivec2(-lattice.coarse.w, lattice.coarse.z);
    ivec2 fine = lattice.fine.xy + cell.x * lattice.fine.zw + cell.y * ivec2(-lattice.fine.w, lattice.fine.z);
    ivec2 place = coarse + (fine >> 8);
    return Spot(place.x, place.y, lattice.rest.x, lattice.rest.y, score, lattice.rest.z);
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
uniform int room;  // The count goes on past it, to say how much room was needed.

int listLength() { return min(count, room); }
#endif

#ifdef APPENDS
layout(std430, binding = 3) buffer Target {
    int targetCount;
    int targetUnsettled;
    Entry targetEntries[];
};
uniform int targetRoom;
uniform ivec4 bounds;  // Of the centres that are taken.

shared int appended;
shared int firstSlot;

// Every invocation of a work group must call it. The group takes its room with one global atomic operation.
void appendIf(bool wanted, Spot spot) {
    wanted = wanted && spot.x >= bounds.x && spot.y >= bounds.y && spot.x <= bounds.z && spot.y <= bounds.w;
    if (gl_LocalInvocationIndex == 0u) appended = 0;
    memoryBarrierShared();
    barrier();
    int slot = wanted ? atomicAdd(appended, 1) : 0;
    memoryBarrierShared();
    barrier();
    if (gl_LocalInvocationIndex == 0u && appended > 0) firstSlot = atomicAdd(targetCount, appended);
    memoryBarrierShared();
    barrier();
    if (wanted && firstSlot + slot < targetRoom) targetEntries[firstSlot + slot] = Entry(spot, UNDECIDED, 0xffffffffu);
}
#endif

#ifdef READS_RESULT
// A network's result, and what its channels mean: FaceNetwork::corrected.
layout(std430, binding = 1) readonly buffer Result { int result[]; };
uniform ivec4 channels;  // Of the score, the shift, the scale and the angle, which is -1 if there is none.
uniform ivec2 storage;   // The channels that are stored for a pixel, and the shift to SHARE_BITS.

int inShares(int pixel, int channel) {
    int index = pixel * storage.x + channel;
    return bitfieldExtract(result[index >> 1], 16 * (index & 1), 16) << storage.y;
}

int scoreOf(int pixel) {
    return inShares(pixel, channels.x) >> 1;
}

Spot correctedBy(int pixel, Spot spot, int weight, bool mirrored) {
    int flip = mirrored ? -1 : 1;
    Spot moved = corrected(spot, flip * inShares(pixel, channels.y), inShares(pixel, channels.y + 1),
                           inShares(pixel, channels.z), channels.w < 0 ? 0 : flip * inShares(pixel, channels.w));
    moved.score = mixedScore(spot.score, scoreOf(pixel), weight);
    return moved;
}
#endif
