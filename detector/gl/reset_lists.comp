// Starts a job: lays its lists out, and fills the second with the seeds, which are candidates that the host supplies.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 1) readonly buffer Start {
    int unusedFlags[2];
    List startLists[MOST_LISTS];
    Entry seeds[];
};
// For each list, the arguments of an indirect dispatch with a work group for each of its entries.
layout(std430, binding = 2) writeonly buffer Dispatches { ivec4 dispatches[]; };

void main() {
    int index = invocationIndex();
    if (index < startLists[1].count) entries[startLists[1].first + index] = seeds[index];
    if (index >= MOST_LISTS) return;
    List list = startLists[index];
    lists[index] = list;
    dispatches[index] = ivec4(workGroupsFor(list.count), 1, 1, 0);
    if (index == 0) {
        cutShort = 0;
        strayWindow = 0;
    }
}
