// Runs a network on the patch around each candidate of a list, with a work group for each. It moves and scores the
// candidate, or else hands out the channels of the landmarks.

layout(std430, binding = 1) writeonly buffer Landmarks { int landmarks[]; };
uniform int list;
uniform int zoom;
uniform int weight;
uniform int firstLandmarkChannel;  // -1 for a step.

void main() {
    if (lengthOf(list) == 0) return;
    int entry = lists[list].first + groupIndex();
    Candidate candidate = entries[entry].candidate;
    runNetworkOn(patchAround(candidate, side, zoom), ivec2(side));
    int lane = int(gl_LocalInvocationIndex);
    if (firstLandmarkChannel < 0 && lane == 0) entries[entry].candidate = correctedBy(0, candidate, weight);
    if (firstLandmarkChannel >= 0 && lane < LANDMARK_CHANNELS) {
        landmarks[groupIndex() * LANDMARK_CHANNELS + lane] = activationAt(0, firstLandmarkChannel + lane);
    }
    if (loopsWereCutShort(two)) cutShort = 1;
}
