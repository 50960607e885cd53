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

// Appends to the first list. Few windows and cells get this far, so a global atomic for each costs little.
void propose(Candidate candidate, ivec4 bounds) {
    if (candidate.x < bounds.x || candidate.y < bounds.y || candidate.x > bounds.z || candidate.y > bounds.w) return;
    int slot = atomicAdd(lists[0].count, 1);
    if (slot < lists[0].capacity) entries[lists[0].first + slot] = Entry(candidate, 0u);
}
