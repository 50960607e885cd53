// Runs a network on the patch around each candidate of a list, with a work group for each. It moves and scores the
// candidate. The landmark network instead writes its channels for the host to read.

layout(std430, binding = 1) writeonly buffer Landmarks { int landmarks[]; };
uniform int list;
uniform int firstIndex;  // A long list takes several dispatches, each with a range of it.
uniform int zoom;
uniform int weight;
uniform ivec3 firstChannels;  // Of the landmark network's outputs. They are -1 for a step.

Patch seen;
Octave seenOctave;

int levelAt(int x, int y) {
    return levelInPatch(seen, seenOctave, mirrored != 0 ? picture.x - 1 - x : x, y);
}

const int VALUES = OUTPUT_LENGTHS.x + OUTPUT_LENGTHS.y + OUTPUT_LENGTHS.z;

// As LandmarkNetwork::valuesIn gathers them.
int channelOfValue(int value) {
    ivec3 within = value - ivec3(0, OUTPUT_LENGTHS.x, OUTPUT_LENGTHS.x + OUTPUT_LENGTHS.y);
    ivec3 channels = firstChannels + within;
    return within.z >= 0 ? channels.z : within.y >= 0 ? channels.y : channels.x;
}

void main() {
    int index = firstIndex + groupIndex();
    if (index >= lengthOf(list)) return;
    int entry = lists[list].first + index;
    Candidate before = entries[entry].candidate;
    seen = patchAround(before, picture.x, zoom);
    seenOctave = octaveOf(seen);
    runNetwork();
    int lane = int(gl_LocalInvocationIndex);
    if (firstChannels.x < 0 && lane == 0) {
        // It is loaded again here, so that it takes no registers while the network runs.
        Candidate candidate = entries[entry].candidate;
        entries[entry].candidate = correctedBy(candidate, weight);
    }
    if (firstChannels.x >= 0 && lane < VALUES) landmarks[index * VALUES + lane] = activationAt(channelOfValue(lane));
    if (loopsWereCutShort(two)) cutShort = 1;
}
