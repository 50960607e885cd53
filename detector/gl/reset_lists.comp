// Starts a job: lays its lists out, and fills the second with the seeds.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 1) readonly buffer Start {
    int unused;
    List startLists[MOST_LISTS];
    Entry seeds[];
};
layout(std430, binding = 2) writeonly buffer Dispatches { ivec4 dispatches[]; };  // A work group for each of a list's entries.

void main() {
    int index = invocationIndex();
    if (index < startLists[1].count) entries[startLists[1].first + index] = seeds[index];
    if (index >= MOST_LISTS) return;
    lists[index] = startLists[index];
    dispatches[index] = ivec4(workGroupsFor(startLists[index].count), 1, 1, 0);
    if (index == 0) cutShort = 0;
}
