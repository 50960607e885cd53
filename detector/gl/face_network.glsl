// Decodes a network's result as face_network.hpp does. Comes after the definition of `activationAt`.

uniform int mirrored;
uniform int scoreChannel;
uniform int shiftChannel;  // Of x; that of y follows.
uniform int scaleChannel;
uniform int angleChannel;  // -1 if there is none.
uniform int fractionShift;

int asFraction(int channel) {
    return activationAt(channel) << fractionShift;
}

int scoreOf() {
    return asFraction(scoreChannel) >> 1;
}

Candidate correctedBy(Candidate candidate, int weight) {
    int flip = mirrored != 0 ? -1 : 1;
    int right = flip * asFraction(shiftChannel);
    int down = asFraction(shiftChannel + 1);
    int growth = asFraction(scaleChannel);
    int tilt = angleChannel < 0 ? 0 : flip * asFraction(angleChannel);
    Candidate moved = corrected(candidate, right, down, growth, tilt);
    moved.score = mixedScore(candidate.score, scoreOf(), weight);
    return moved;
}
