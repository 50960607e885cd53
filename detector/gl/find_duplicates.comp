// The first half of non-maximum suppression, which compares every candidate of a list with every other. An invocation
// takes one candidate and one segment of the list, and notes which of the segment's are better duplicates of it.

layout(local_size_x = GROUP_SIZE) in;

// A bit matrix. Bit b of duplicates[w * total + i] says whether candidate 32 * w + b is a better duplicate of candidate i.
layout(std430, binding = 1) writeonly buffer Duplicates { uint duplicates[]; };
uniform int list;

void main() {
    int total = lengthOf(list);
    int first = lists[list].first;
    int index = int(gl_GlobalInvocationID.x);
    int segment = int(gl_WorkGroupID.y);
    int end = index < total ? min(total, 32 * (segment + 1) * wordsInASegment(total)) : 0;
    Candidate own = entries[first + min(index, max(total - 1, 0))].candidate;
    uint bits = 0u;
    bool anyFound = false;
    for (int other = 32 * segment * wordsInASegment(total); other < end; ++other) {
        Candidate candidate = entries[first + other].candidate;
        // Of two that are the same, the earlier counts as the better.
        bool ranksHigher = other < index ? !isBetter(own, candidate) : isBetter(candidate, own);
        bool isFound = ranksHigher && areDuplicates(candidate, own);
        anyFound = anyFound || isFound;
        bits |= uint(isFound) << (other & 31);
        bool endsAWord = (other & 31) == 31 || other + 1 == end;
        if (!endsAWord) continue;
        duplicates[(other >> 5) * total + index] = bits;
        bits = 0u;
    }
    if (anyFound) atomicOr(entries[first + index].segments, 1u << segment);
}
