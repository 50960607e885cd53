// One round of non-maximum suppression. The CPU goes through the spots best first, and keeps each that has no kept
// rival. Here all spots apply that rule at once, and one whose better rivals are not decided yet waits for the next
// round. A decision is never taken back, so it does not matter whether a spot sees those of this round.

layout(local_size_x = GROUP_SIZE) in;

uniform int least;

void main() {
    int index = invocationIndex();
    int total = listLength();
    if (index >= total) return;
    Entry entry = entries[index];
    if (entry.state != UNDECIDED) return;

    int stretchLength = (total + 31) >> 5;
    bool dropped = entry.spot.score < least;
    uint awaited = 0u;
    for (uint rest = entry.stretches; rest != 0u && !dropped; rest &= rest - 1u) {
        int stretch = findLSB(rest);
        for (int other = stretch * stretchLength; other < min(total, (stretch + 1) * stretchLength); ++other) {
            Spot spot = entries[other].spot;
            // Of two that are the same, the earlier counts as the better.
            bool better = other < index ? !isBetter(entry.spot, spot) : isBetter(spot, entry.spot);
            if (!better || !areRivals(spot, entry.spot)) continue;
            int state = entries[other].state;
            dropped = dropped || state == KEPT;
            if (state == UNDECIDED) awaited |= 1u << stretch;
        }
    }
    entries[index].stretches = awaited;
    entries[index].state = dropped ? DROPPED : awaited == 0u ? KEPT : UNDECIDED;
}
