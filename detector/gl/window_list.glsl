// A buffer of windows starts with COUNTERS of these, and goes on with its entries. Each atlas uses another set of the
// counters than the one before it, so it can never read a stale count. gpu_passes.cpp has the same struct.
struct Counter {
    uint groupsAcross;  // The first three are the arguments of the indirect dispatch that goes through the list.
    uint groupsDown;
    uint groupsDeep;
    uint count;
};
const int COUNTERS = 128;
uniform int firstCounter;  // The first of the counters that this atlas uses.
