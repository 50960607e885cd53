// Samples a patch of the frame for a network, and decodes the result as face_network.hpp does. Comes after network.glsl.

uniform ivec4 firstOctave;
uniform int side;  // Of the network's patch.
uniform int mirrored;

Patch placed;
Octave placedOctave;

int levelAt(int x, int y) {
    ivec4 origin = ivec4(placed.wholeX, placed.wholeY, placed.fractionX, placed.fractionY);
    const int unlimitedReach = 1 << 24;
    int column = mirrored != 0 ? side - 1 - x : x;
    return samplePixel(placedOctave, origin, ivec2(placed.cosine, placed.sine), unlimitedReach, column, y);
}

void runNetworkOn(Patch where, ivec2 size) {
    placed = where;
    placedOctave = octaveFrom(firstOctave);
    // Once an octave has shrunk to one pixel, it stands for all further ones.
    for (int number = 0; number < placed.octave && placedOctave.size != ivec2(1); ++number) {
        placedOctave = halvedOctave(placedOctave);
    }
    runNetwork(size);
}

uniform int scoreChannel;
uniform int shiftChannel;  // Of x; that of y follows.
uniform int scaleChannel;
uniform int angleChannel;  // -1 if there is none.
uniform int fractionShift;

int asFraction(int pixel, int channel) {
    return activationAt(pixel, channel) << fractionShift;
}

int scoreOf(int pixel) {
    return asFraction(pixel, scoreChannel) >> 1;
}

Candidate correctedBy(int pixel, Candidate candidate, int weight) {
    int flip = mirrored != 0 ? -1 : 1;
    int right = flip * asFraction(pixel, shiftChannel);
    int down = asFraction(pixel, shiftChannel + 1);
    int growth = asFraction(pixel, scaleChannel);
    int tilt = angleChannel < 0 ? 0 : flip * asFraction(pixel, angleChannel);
    Candidate moved = corrected(candidate, right, down, growth, tilt);
    moved.score = mixedScore(candidate.score, scoreOf(pixel), weight);
    return moved;
}
