// One round of non-maximum suppression. The CPU goes through the candidates best first, and keeps each that has no kept
// duplicate. Here all candidates apply that rule at once, and one whose better duplicates are not decided yet waits for the next
// round. A decision is never taken back, so it does not matter whether a candidate sees those of this round.

layout(local_size_x = GROUP_SIZE) in;

uniform int least;

void main() {
    int index = invocationIndex();
    int total = listLength();
    if (index >= total) return;
    Entry entry = entries[index];
    if (entry.state != UNDECIDED) return;

    int segmentLength = (total + 31) >> 5;
    bool dropped = entry.candidate.score < least;
    uint awaited = 0u;
    for (uint rest = entry.segments; rest != 0u && !dropped; rest &= rest - 1u) {
        int segment = findLSB(rest);
        for (int other = segment * segmentLength; other < min(total, (segment + 1) * segmentLength); ++other) {
            Candidate candidate = entries[other].candidate;
            // Of two that are the same, the earlier counts as the better.
            bool better = other < index ? !isBetter(entry.candidate, candidate) : isBetter(candidate, entry.candidate);
            if (!better || !areDuplicates(candidate, entry.candidate)) continue;
            int state = entries[other].state;
            dropped = dropped || state == KEPT;
            if (state == UNDECIDED) awaited |= 1u << segment;
        }
    }
    entries[index].segments = awaited;
    entries[index].state = dropped ? DROPPED : awaited == 0u ? KEPT : UNDECIDED;
}
