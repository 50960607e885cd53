// Appends to another list the candidates that suppression has kept and whose scores are in a range, and notes whether
// suppression had too few rounds.

layout(local_size_x = GROUP_SIZE) in;

uniform ivec2 scores;    // The lowest and the highest to take.
uniform int suppressed;  // 0 for a list that has not been through suppression, and counts as kept.

void main() {
    bool exists = invocationIndex() < listLength();
    Entry entry = entries[exists ? invocationIndex() : 0];
    if (suppressed == 0) entry.state = KEPT;
    if (exists && entry.state == UNDECIDED) unsettled = 1;
    entry.candidate.proposer = 0;
    bool inRange = entry.candidate.score >= scores.x && entry.candidate.score <= scores.y;
    appendIf(exists && entry.state == KEPT && inRange, entry.candidate);
}
