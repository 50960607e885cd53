// The second half of non-maximum suppression, in one work group. It then appends what is kept to other lists. Comes after
// duplicates.glsl.
//
// The CPU goes through the candidates best first, and keeps each that has no kept duplicate. Here all apply that rule at
// once, in rounds: one is dropped when a better duplicate is kept, and kept when all of those are dropped. A decision is
// never taken back, so it does not matter whether a candidate sees those of its own round.

layout(local_size_x = LANES) in;

layout(std430, binding = 2) writeonly buffer Dispatches { ivec4 dispatches[]; };
uniform int findsDuplicates;  // If not, find_duplicates.comp has run, or there are none to be dropped.
uniform int least;  // Those that score less are dropped.
uniform int nextList;
uniform int acceptAbove;  // Those that score more go to the accepted list instead.
uniform int acceptedList;
uniform int two;  // For loopsWereCutShort.

// A bit for each candidate.
shared uint kept[1024];
shared uint dropped[1024];
shared int roundsNeeded;
shared int nextCount;
shared int acceptedCount;

void synchronise() {
    memoryBarrierShared();
    barrier();
}

// Keeps or drops the candidate if that can be decided yet. Returns whether it has to wait for another round.
bool decide(int index, int total) {
    int entry = lists[list].first + index;
    bool isBeaten = entries[entry].candidate.score < least;
    uint awaited = 0u;
    for (uint rest = entries[entry].segments; rest != 0u && !isBeaten; rest &= rest - 1u) {
        int segment = findLSB(rest);
        int end = min((total + 31) >> 5, (segment + 1) * wordsInASegment(total));
        for (int word = segment * wordsInASegment(total); word < end; ++word) {
            uint rivals = duplicates[word * total + index] & ~dropped[word];
            isBeaten = isBeaten || (rivals & kept[word]) != 0u;
            if (rivals != 0u) awaited |= 1u << segment;
        }
    }
    entries[entry].segments = awaited;
    if (isBeaten) atomicOr(dropped[index >> 5], 1u << (index & 31));
    if (!isBeaten && awaited == 0u) atomicOr(kept[index >> 5], 1u << (index & 31));
    return !isBeaten && awaited != 0u;
}

void main() {
    int lane = int(gl_LocalInvocationIndex);
    int total = lengthOf(list);
    for (int word = lane; 32 * word < total; word += LANES) {
        kept[word] = 0u;
        dropped[word] = 0u;
    }
    if (lane == 0) {
        roundsNeeded = 1;
        nextCount = lists[nextList].count;
        acceptedCount = lists[acceptedList].count;
    }
    // Each lane later decides these same candidates, so it reads only what it has written itself.
    for (int index = lane; findsDuplicates != 0 && index < total; index += LANES) {
        uint segments = 0u;
        for (int segment = 0; 32 * segment * wordsInASegment(total) < total; ++segment) {
            if (findDuplicates(index, segment)) segments |= 1u << segment;
        }
        entries[lists[list].first + index].segments = segments;
    }
    synchronise();

    // Each round decides at least the best that is left, so there are never more rounds than candidates.
    int rounds = 1;
    for (int done = 0; done < min(rounds, total); ++done) {
        bool waits = false;
        for (int index = lane; index < total; index += LANES) {
            bool isDecided = ((kept[index >> 5] | dropped[index >> 5]) >> (index & 31) & 1u) != 0u;
            if (!isDecided && decide(index, total)) waits = true;
        }
        if (waits) atomicMax(roundsNeeded, done + 2);
        synchronise();
        rounds = roundsNeeded;
        synchronise();
    }

    for (int index = lane; index < total; index += LANES) {
        if ((kept[index >> 5] >> (index & 31) & 1u) == 0u) continue;
        Candidate candidate = entries[lists[list].first + index].candidate;
        candidate.proposer = 0;
        int target = nextList;
        int slot;
        if (candidate.score > acceptAbove) {
            target = acceptedList;
            slot = atomicAdd(acceptedCount, 1);
        } else {
            slot = atomicAdd(nextCount, 1);
        }
        if (slot < lists[target].capacity) entries[lists[target].first + slot] = Entry(candidate, 0u);
    }
    if (loopsWereCutShort(two)) cutShort = 1;
    synchronise();
    if (lane > 0) return;
    // A step that accepts nothing names the next list as its accepted list too. So the next list's count is written last.
    lists[acceptedList].count = acceptedCount;
    dispatches[acceptedList].x = workGroupsFor(min(acceptedCount, lists[acceptedList].capacity));
    lists[nextList].count = nextCount;
    dispatches[nextList].x = workGroupsFor(min(nextCount, lists[nextList].capacity));
}
