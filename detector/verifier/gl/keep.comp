// Appends the spots that thinning has kept to the next list, and notes whether its rounds were too few.

layout(local_size_x = GROUP_SIZE) in;

void main() {
    bool exists = invocationIndex() < listLength();
    Entry entry = entries[exists ? invocationIndex() : 0];
    if (exists && entry.state == UNDECIDED) unsettled = 1;
    entry.spot.group &= ~1;
    appendIf(exists && entry.state == KEPT, entry.spot);
}
