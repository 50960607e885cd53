// One pass of the cascade. It runs a group of stages over a list of windows, and lists the survivors for the next.
// Each list has room for every window of the atlas, so none can overflow.

layout(local_size_x = GROUP_SIZE) in;

// An entry is (state << 28 | y << 14 | x, score).
const int UNDECIDED = 0;
const int REJECTED = 1;
const int ACCEPTED = 2;

// For each list: the groups that its pass needs (x, y, z, as an indirect dispatch reads them), and its length.
layout(std430, binding = 0) buffer Counters { uvec4 counters[]; };
layout(std430, binding = 2) writeonly buffer Survivors { ivec2 survivors[]; };

uniform int passIndex;
uniform int acceptedList;
uniform int cutoff;  // 0 carries decided windows through every stage, to measure what cutoff saves.

#ifdef PROBE
// Validation compiles the same pass with this hook. It records what stage `probedStage` saw, for each entry.
layout(std430, binding = 3) writeonly buffer Probes { ivec4 probes[]; };
uniform int probedStage;
uniform int probeRoom;

void probe(int stage, ivec2 window, ivec3 place, Grid grid, int outcome, int prediction) {
    if (stage != probedStage) return;
    int slot = int(atomicAdd(counters[acceptedList].x, 1u));
    if (slot >= probeRoom) return;
    probes[6 * slot] = ivec4(window, outcome, prediction);
    probes[6 * slot + 1] = ivec4(place, 0);
    for (int row = 0; row < 4; ++row) probes[6 * slot + 2 + row] = grid.rows[row];
}
#else
layout(std430, binding = 3) writeonly buffer Accepted { ivec2 accepted[]; };
#endif

#ifdef TABLE_DRIVEN
layout(r32i, binding = TABLE_UNIT) readonly uniform iimage2D stageTable;

int tableWord(int stage, int column) {
    uint row = uint(stage) / uint(STAGES_PER_ROW);
    return imageLoad(stageTable, ivec2((stage - int(row) * STAGES_PER_ROW) * TEXELS_PER_STAGE + column, row)).x;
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
    state = score < thresholds.x ? REJECTED : score > thresholds.y ? ACCEPTED : UNDECIDED;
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

// The work groups of the next pass that this invocation's survivors open. They are added up here, since an atomic
// operation costs time even in a branch that is not taken.
uint groupsStarted = 0u;

void judge(ivec2 window, int score, int state) {
    runGroup(window, score, state);
    bool last = passIndex + 1 == acceptedList;
    if (state == REJECTED && (cutoff != 0 || last)) return;
    ivec2 entry = ivec2(state << 28 | window.y << 14 | window.x, score);
    if (MAY_ACCEPT && (last || (state == ACCEPTED && cutoff != 0))) {
#ifndef PROBE
        accepted[atomicAdd(counters[acceptedList].w, 1u)] = entry;
#endif
        return;
    }
    uint slot = atomicAdd(counters[passIndex + 1].w, 1u);
    if (slot % uint(GROUP_SIZE) == 0u) ++groupsStarted;
    survivors[slot] = entry;
}

#ifdef FIRST_PASS
// The first pass has no list. A work group takes a rectangle of windows: (x | y << 14, columns, rows, start score).
layout(std430, binding = 1) readonly buffer Areas { ivec4 areas[]; };
uniform int areaCount;
uniform int stride;

void judgeShare() {
    if (groupIndex() >= areaCount) return;
    ivec4 area = areas[groupIndex()];
    ivec2 local = ivec2(gl_LocalInvocationIndex % uint(LANE_COLUMNS), gl_LocalInvocationIndex / uint(LANE_COLUMNS));
    if (local.y >= area.z) return;
    for (int column = local.x; column < area.y; column += LANE_COLUMNS) {
        judge(ivec2(area.x & 16383, area.x >> 14) + ivec2(column, local.y) * stride, area.w, UNDECIDED);
    }
}
#else
layout(std430, binding = 1) readonly buffer Windows { ivec2 windows[]; };

void judgeShare() {
    if (gl_GlobalInvocationID.x >= counters[passIndex].w) return;
    ivec2 entry = windows[gl_GlobalInvocationID.x];
    judge(ivec2(entry.x, entry.x >> 14) & 16383, entry.y, entry.x >> 28);
}
#endif

void main() {
    judgeShare();
    if (groupsStarted > 0u) atomicAdd(counters[passIndex + 1].x, groupsStarted);
}
