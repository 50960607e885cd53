// The first half of non-maximum suppression, which compares every candidate of a list with every other.

// A bit matrix. Bit b of duplicates[w * total + i] says whether candidate 32 * w + b is a better duplicate of candidate i.
layout(std430, binding = 1) buffer Duplicates { uint duplicates[]; };
uniform int list;

// Notes which candidates of one segment of the list are better duplicates of this one. Returns whether any is.
bool findDuplicates(int index, int segment) {
    int total = lengthOf(list);
    int first = lists[list].first;
    int end = min(total, 32 * (segment + 1) * wordsInASegment(total));
    Candidate own = entries[first + index].candidate;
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
    return anyFound;
}
