// A buffer of windows starts with COUNTERS of these, and goes on with its entries. Atlases take sets of counters in
// turn, so that none finds those of the one before. `Counter` in gpu_passes.cpp is the same.
struct Counter {
    uint groupsAcross;  // The first three are the arguments of the indirect dispatch that goes through the list.
    uint groupsDown;
    uint groupsDeep;
    uint count;
};
const int COUNTERS = 128;
uniform int firstCounter;  // The first of the counters that this atlas uses.
