// One pass of the cascade. It runs a group of stages over a list of windows, and lists the survivors for the next.
// Each list can hold every window of the atlas, so none can overflow.

layout(local_size_x = GROUP_SIZE) in;

// An entry of a list is (state << 28 | y << 14 | x, score), with one of these states.
const int UNDECIDED = 0;
const int REJECTED = 1;
const int ACCEPTED = 2;

// The input list must be another buffer: it holds this dispatch's indirect arguments, so it may not be written.
layout(std430, binding = 1) buffer Survivors { Counter survivorCounters[COUNTERS]; ivec2 survivors[]; };

uniform int passIndex;
uniform int passCount;
uniform int cutoff;  // 0 carries decided windows through every stage, to measure what cutoff saves.

#ifdef PROBE
// Validation compiles the same pass with this hook. It records what stage `probedStage` saw, for each entry.
layout(std430, binding = 2) buffer Probes { Counter probeCounters[COUNTERS]; ivec4 probes[]; };
uniform int probedStage;
uniform int probeCapacity;

void probe(int stage, ivec2 window, ivec3 place, Grid grid, int outcome, int prediction) {
    if (stage != probedStage) return;
    int slot = int(atomicAdd(probeCounters[firstCounter].count, 1u));
    if (slot >= probeCapacity) return;
    probes[6 * slot] = ivec4(window, outcome, prediction);
    probes[6 * slot + 1] = ivec4(place, 0);
    for (int row = 0; row < 4; ++row) probes[6 * slot + 2 + row] = grid.rows[row];
}
#else
layout(std430, binding = 2) buffer Accepted { Counter acceptedCounters[COUNTERS]; ivec2 accepted[]; };
#endif

#ifdef TABLE_DRIVEN
#ifdef TABLE_IS_IMAGE
layout(r32i, binding = TABLE_UNIT) readonly uniform iimage2D stageTable;
int tableTexel(ivec2 place) { return imageLoad(stageTable, place).x; }
#else
layout(binding = TABLE_UNIT) uniform isampler2D stageTable;
int tableTexel(ivec2 place) { return texelFetch(stageTable, place, 0).x; }
#endif

int tableWord(int stage, int column) {
    uint row = uint(stage) / uint(STAGES_PER_ROW);
    return tableTexel(ivec2((stage - int(row) * STAGES_PER_ROW) * TEXELS_PER_STAGE + column, row));
}

int predictionOf(int stage, int outcome) {
    return tableWord(stage, outcome);
}
#endif

void runStage(int stage, Feature feature, ivec2 thresholds, ivec2 window, inout int score, inout int state) {
    ivec3 place = locateGrid(feature, window);
    Grid grid = fetchGrid(feature, place);
    int outcome = outcomeOf(feature, grid);
    int prediction = predictionOf(stage, outcome);
#ifdef PROBE
    probe(stage, window, place, grid, outcome, prediction);
#endif
    if (state != UNDECIDED) return;
    score += prediction;
    if (score > thresholds.y) state = ACCEPTED;
    if (score < thresholds.x) state = REJECTED;
}

#ifdef TABLE_DRIVEN
// The long tail, which few windows reach. One loop compiles far sooner than hundreds of unrolled stages.
uniform ivec2 stageRange;

void runGroup(ivec2 window, inout int score, inout int state) {
    for (int stage = stageRange.x; stage < stageRange.y && (state == UNDECIDED || cutoff == 0); ++stage) {
        ivec4 a = unpackBytes(uint(tableWord(stage, FEATURE_TEXEL)));
        ivec4 b = unpackBytes(uint(tableWord(stage, FEATURE_TEXEL + 1)));
        ivec2 thresholds = ivec2(tableWord(stage, FEATURE_TEXEL + 2), tableWord(stage, FEATURE_TEXEL + 3));
        runStage(stage, Feature(a.xy, a.zw, b.x, b.y & 15, b.y >> 4, b.z, b.w), thresholds, window, score, state);
    }
}
#else
void runGroup(ivec2 window, inout int score, inout int state) {
    UNROLLED_STAGES
}
#endif

// Each invocation runs several windows. `startShare` returns how many, and `entryOf` gives each.
#ifdef FIRST_PASS
// The first pass has no list. A work group takes a rectangle of windows: (x | y << 14, columns, rows, start score).
layout(std430, binding = 0) readonly buffer Areas { ivec4 areas[]; };
uniform int areaCount;
uniform int stride;

ivec2 firstEntry;

int startShare() {
    ivec4 area = areas[min(groupIndex(), areaCount - 1)];
    ivec2 local = ivec2(gl_LocalInvocationIndex % uint(LANE_COLUMNS), gl_LocalInvocationIndex / uint(LANE_COLUMNS));
    firstEntry = ivec2(area.x + (local.x | local.y << 14) * stride, area.w);
    bool hasARow = groupIndex() < areaCount && local.y < area.z;
    return hasARow ? (area.y - local.x + LANE_COLUMNS - 1) / LANE_COLUMNS : 0;
}

ivec2 entryOf(int turn) {
    return firstEntry + ivec2(turn * LANE_COLUMNS * stride, 0);
}
#else
layout(std430, binding = 0) readonly buffer Windows { Counter windowCounters[COUNTERS]; ivec2 windows[]; };

int firstIndex;

int startShare() {
    firstIndex = int(gl_WorkGroupID.x) * GROUP_SIZE * WINDOWS_EACH + int(gl_LocalInvocationIndex);
    int count = int(windowCounters[firstCounter + passIndex].count);
    return min(WINDOWS_EACH, max(0, count - firstIndex + GROUP_SIZE - 1) / GROUP_SIZE);
}

ivec2 entryOf(int turn) {
    return windows[firstIndex + turn * GROUP_SIZE];
}
#endif

// A work group keeps its results to itself until it has them all, and then takes their slots in a list with one atomic
// operation. Its total has the survivors in the lower half, and the accepted windows in the upper.
shared uint total;
shared uvec2 firstSlots;

// Returns the total from before, which gives this invocation its places among the group's slots.
uint addToTotal(uvec2 marks) {
    ivec2 marked = bitCount(marks);  // In OpenGL ES, bitCount has low precision, and so would a shift of its result.
    return atomicAdd(total, uint(marked.x | marked.y << 16));
}

uniform int windowsInNextGroup;

uint groupsFor(uint entries, uint entriesInAGroup) {
    return max(1u, (entries + entriesInAGroup - 1u) / entriesInAGroup);
}

// How many more work groups the next dispatch over a list needs, once `count` entries are added after `first`.
uint groupsAdded(uint first, uint count, uint entriesInAGroup) {
    return groupsFor(first + count, entriesInAGroup) - groupsFor(first, entriesInAGroup);
}

// A macro, since an atomic operation needs the counter itself and a function would get a copy.
#define TAKE_SLOTS(first, counter, wanted, entriesInAGroup)         \
    if (wanted > 0u) {                                              \
        first = atomicAdd(counter.count, wanted);                   \
        uint added = groupsAdded(first, wanted, entriesInAGroup);   \
        if (added > 0u) atomicAdd(counter.groupsAcross, added);     \
    }

void main() {
    int lane = int(gl_LocalInvocationIndex);
    if (lane == 0) total = 0u;
    memoryBarrierShared();
    barrier();

    bool last = passIndex + 1 == passCount;
    // Four masks, in which bit n is for this invocation's window n. Mask x says that it survives, and y that it is
    // accepted. Masks z and w hold the two bits of its state.
    uvec4 marks = uvec4(0);
    int scores[WINDOWS_EACH];
    for (int turn = 0, turns = startShare(); turn < turns; ++turn) {
        ivec2 entry = entryOf(turn);
        int state = entry.x >> 28;
        runGroup(ivec2(entry.x, entry.x >> 14) & 16383, entry.y, state);
        if (state == REJECTED && (cutoff != 0 || last)) continue;
        bool accepts = MAY_ACCEPT && (last || (state == ACCEPTED && cutoff != 0));
        marks |= uvec4(!accepts, accepts, state & 1, state >> 1) << turn;
        scores[turn] = entry.y;
    }
#ifdef PROBE
    marks = uvec4(0);
#endif
    uint before = addToTotal(marks.xy);
    memoryBarrierShared();
    barrier();

    if (lane == 0) {
        uvec2 wanted = uvec2(total & 65535u, total >> 16);
        uvec2 first = uvec2(0);
        TAKE_SLOTS(first.x, survivorCounters[firstCounter + passIndex + 1], wanted.x, uint(windowsInNextGroup))
#ifndef PROBE
        TAKE_SLOTS(first.y, acceptedCounters[firstCounter], wanted.y, uint(GROUP_SIZE))
#endif
        firstSlots = first;
    }
    memoryBarrierShared();
    barrier();

    uvec2 slots = firstSlots + uvec2(before & 65535u, before >> 16);
    for (uint rest = marks.x | marks.y; rest != 0u; rest &= rest - 1u) {
        int turn = findLSB(rest);
        uvec4 bits = marks >> turn & 1u;
        ivec2 entry = ivec2(entryOf(turn).x & 0xfffffff | int(bits.z | bits.w << 1) << 28, scores[turn]);
        if (bits.x != 0u) survivors[slots.x++] = entry;
#ifndef PROBE
        if (MAY_ACCEPT && bits.y != 0u) accepted[slots.y++] = entry;
#endif
    }
}
