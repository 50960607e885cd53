// The arithmetic of a candidate on its way through the networks. It is all in integers, and in the language that C++
// and GLSL have in common: candidate.hpp includes this file and so do the shaders, so that no back end can differ.

const int PLACE_BITS = 8;      // The fractional bits of a coordinate or a side.
const int TURN = 65536;        // The angle of 360 degrees. Angles run clockwise.
const int FRACTION_BITS = 12;  // The fractional bits of a correction or a weight.

// A square that may show a face.
struct Candidate {
    int x;  // Of its centre, in pixels of the frame.
    int y;
    int side;
    int angle;  // From 0 to below TURN.
    int score;  // In the units of a cascade's scores.
    // Non-maximum suppression compares only candidates that have both of these in common.
    int group;     // The angle that was searched, or the known face that is being followed.
    int proposer;  // Which proposer gave the score, since their scales differ. 0 once the lists are joined.
};

// Where the pixels of a patch lie in an octave: a Sampling whose origin is split into whole pixels and 16-bit fractions.
struct Patch {
    int octave;
    int wholeX;
    int wholeY;
    int fractionX;
    int fractionY;
    int cosine;
    int sine;
};

// The sine with 30 fractional bits. It is computed by the Taylor series around the nearest right angle.
SHARED int sineOf(int angle) {
    const int one = 1 << 30;
    const int radiansInAStep = 102944;
    int quadrant = (angle + TURN / 8) >> 14;
    int radians = (angle - quadrant * (TURN / 4)) * radiansInAStep;
    int square = mulShift(radians, radians, 30);
    int sine = mulShift(radians, one - mulShift(square / 6, one - mulShift(square / 20, one - square / 42, 30), 30), 30);
    int cosine = one - mulShift(square / 2, one - mulShift(square / 12, one - square / 30, 30), 30);
    int value = (quadrant & 1) == 0 ? sine : cosine;
    return (quadrant & 2) == 0 ? value : -value;
}

SHARED int cosineOf(int angle) {
    return sineOf(angle + TURN / 4);
}

// e to a power between -1/2 and 1/2, by the Taylor series. The power has FRACTION_BITS, and the result has 16.
SHARED int exponential(int power) {
    int value = 65536;
    for (int term = 5; term > 0; --term) value = 65536 + mulShift(value, power * (4096 / term), 24);
    return value;
}

// The patch of `patchSide` pixels around a candidate, rotated so that the candidate is upright. `zoom` is the size of a
// pixel of the patch, as a share of the candidate's side, with 24 fractional bits.
SHARED Patch patchAround(Candidate candidate, int patchSide, int zoom) {
    Patch placed;
    placed.octave = max(0, findMSB(mulShift(candidate.side, zoom, 24)) - PLACE_BITS);
    int pitch = mulShift(candidate.side, zoom, 16 + placed.octave);
    placed.cosine = mulShift(pitch, cosineOf(candidate.angle), 30);
    placed.sine = mulShift(pitch, sineOf(candidate.angle), 30);
    int bits = PLACE_BITS + placed.octave;
    placed.wholeX = candidate.x >> bits;
    placed.wholeY = candidate.y >> bits;
    // A Sampling counts from the centres of pixels, and its origin is the patch's first pixel.
    const int halfPixel = 32768;
    int centreX = mulShift(candidate.x - (placed.wholeX << bits), 65536, bits) - halfPixel;
    int centreY = mulShift(candidate.y - (placed.wholeY << bits), 65536, bits) - halfPixel;
    placed.fractionX = centreX - ((patchSide - 1) * (placed.cosine - placed.sine) >> 1);
    placed.fractionY = centreY - ((patchSide - 1) * (placed.cosine + placed.sine) >> 1);
    return placed;
}

// Applies a network's box regression. `right` and `down` are in sides of the candidate, `growth` is the logarithm of a
// factor, and `tilt` is in radians, all with FRACTION_BITS. They are clamped to the range that networks are trained on.
SHARED Candidate corrected(Candidate candidate, int right, int down, int growth, int tilt) {
    const int mostShift = 1638;   // 0.4
    const int mostGrowth = 2048;  // 0.5
    const int mostTilt = 3217;    // 45 degrees
    const int stepsInARadian = 166886;
    int along = mulShift(candidate.side, clamp(right, -mostShift, mostShift), FRACTION_BITS);
    int below = mulShift(candidate.side, clamp(down, -mostShift, mostShift), FRACTION_BITS);
    int cosine = cosineOf(candidate.angle);
    int sine = sineOf(candidate.angle);
    candidate.x += mulShift(along, cosine, 30) - mulShift(below, sine, 30);
    candidate.y += mulShift(along, sine, 30) + mulShift(below, cosine, 30);
    int factor = exponential(clamp(growth, -mostGrowth, mostGrowth));
    candidate.side = clamp(mulShift(candidate.side, factor, 16), 1 << PLACE_BITS, 1 << 23);
    int rotation = mulShift(clamp(tilt, -mostTilt, mostTilt), stepsInARadian, 16);
    candidate.angle = (candidate.angle + rotation) & (TURN - 1);
    return candidate;
}

// The same for an anchor of a feature pyramid, which may be twice as far from its face.
SHARED Candidate correctedAnchor(Candidate anchor, int right, int down, int growth) {
    Candidate halfway = corrected(anchor, right >> 1, down >> 1, 0, 0);
    Candidate centred = corrected(halfway, right >> 1, down >> 1, growth >> 1, 0);
    return corrected(centred, 0, 0, growth >> 1, 0);
}

// Platt scaling: the line that takes a proposer's own score to log-odds.
struct Calibration {
    int slope;  // With FRACTION_BITS.
    int offset;
};

SHARED int calibrated(int score, Calibration calibration) {
    return mulShift(score, calibration.slope, FRACTION_BITS) + calibration.offset;
}

// Linear interpolation between two scores. `weight` has FRACTION_BITS.
SHARED int mixedScore(int before, int now, int weight) {
    return before - mulShift(before, weight, FRACTION_BITS) + mulShift(now, weight, FRACTION_BITS);
}

// Orders by score. Every other field breaks ties, so that the order in which candidates were found makes no difference.
SHARED bool isBetter(Candidate a, Candidate b) {
    if (a.score != b.score) return a.score > b.score;
    if (a.y != b.y) return a.y < b.y;
    if (a.x != b.x) return a.x < b.x;
    if (a.side != b.side) return a.side < b.side;
    if (a.angle != b.angle) return a.angle < b.angle;
    if (a.group != b.group) return a.group < b.group;
    return a.proposer < b.proposer;
}

// The test of non-maximum suppression (NMS): whether two candidates are so alike that only the better one is worth a
// network's time. They are if their angles are within 30 degrees, and their IoU is above 0.38, which is 19/50.
SHARED bool areDuplicates(Candidate a, Candidate b) {
    int apart = max(abs(a.x - b.x), abs(a.y - b.y));
    if (a.group != b.group || a.proposer != b.proposer || apart >= max(a.side, b.side)) return false;
    int angleBetween = abs(((a.angle - b.angle + TURN / 2) & (TURN - 1)) - TURN / 2);
    if (angleBetween > TURN / 12) return false;
    int coarse = max(0, findMSB(max(a.side, b.side)) - 11);  // Keeps the areas within 32 bits.
    int reach = (a.side + b.side) >> 1;
    int width = clamp(reach - abs(a.x - b.x), 0, min(a.side, b.side)) >> coarse;
    int height = clamp(reach - abs(a.y - b.y), 0, min(a.side, b.side)) >> coarse;
    int both = (a.side >> coarse) * (a.side >> coarse) + (b.side >> coarse) * (b.side >> coarse);
    return 50 * width * height > 19 * (both - width * height);
}
