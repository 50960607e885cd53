// Runs a network on the patch around each candidate of a list, with a work group for each. It moves and scores the
// candidate. The landmark network instead writes its channels for the host to read.

layout(std430, binding = 1) writeonly buffer Landmarks { int landmarks[]; };
uniform int list;
uniform int firstIndex;  // A long list takes several dispatches, each with a range of it.
uniform int zoom;
uniform int weight;
uniform int firstLandmarkChannel;  // -1 for a step.

void main() {
    int index = firstIndex + groupIndex();
    if (index >= lengthOf(list)) return;
    int entry = lists[list].first + index;
    Candidate candidate = entries[entry].candidate;
    runNetworkOn(patchAround(candidate, side, zoom), ivec2(side));
    int lane = int(gl_LocalInvocationIndex);
    if (firstLandmarkChannel < 0 && lane == 0) entries[entry].candidate = correctedBy(0, candidate, weight);
    if (firstLandmarkChannel >= 0 && lane < LANDMARK_CHANNELS) {
        landmarks[index * LANDMARK_CHANNELS + lane] = activationAt(0, firstLandmarkChannel + lane);
    }
    if (loopsWereCutShort(two)) cutShort = 1;
}
