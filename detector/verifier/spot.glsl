// The arithmetic of a candidate on its way through the networks. It is all in integers, and in the language that C++
// and GLSL have in common: spot.hpp includes this file and so do the shaders, so that no back end can differ.

const int SPOT_BITS = 8;    // The fractional bits of a place or a side.
const int TURN = 65536;     // A whole turn, clockwise.
const int SHARE_BITS = 12;  // The fractional bits of a correction or a weight.

// A square that may show a face.
struct Spot {
    int x;  // Of its centre, in pixels of the frame.
    int y;
    int side;
    int angle;  // From 0 to below TURN.
    int score;  // In the units of a cascade's scores.
    int group;  // Spots of different groups never push one another aside.
};

// Where the pixels of a patch lie in an octave: a Sampling whose origin is split into whole pixels and 16-bit fractions.
struct Cut {
    int octave;
    int wholeX;
    int wholeY;
    int fractionX;
    int fractionY;
    int cosine;
    int sine;
};

// With 30 fractional bits, from Taylor's series around the nearest right angle.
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

// e to a power between -1/2 and 1/2 in SHARE_BITS. The result has 16 fractional bits.
SHARED int exponential(int power) {
    int value = 65536;
    for (int term = 5; term > 0; --term) value = 65536 + mulShift(value, power * (4096 / term), 24);
    return value;
}

// The patch of `patchSide` pixels around a spot, turned upright. `zoom` is the frame pixels to a patch pixel for a spot
// with a side of one pixel, with 24 fractional bits.
SHARED Cut cutAround(Spot spot, int patchSide, int zoom) {
    Cut cut;
    cut.octave = max(0, findMSB(mulShift(spot.side, zoom, 24)) - SPOT_BITS);
    int pitch = mulShift(spot.side, zoom, 16 + cut.octave);
    cut.cosine = mulShift(pitch, cosineOf(spot.angle), 30);
    cut.sine = mulShift(pitch, sineOf(spot.angle), 30);
    int bits = SPOT_BITS + cut.octave;
    cut.wholeX = spot.x >> bits;
    cut.wholeY = spot.y >> bits;
    cut.fractionX = mulShift(spot.x - (cut.wholeX << bits), 65536, bits) - 32768 - ((patchSide - 1) * (cut.cosine - cut.sine) >> 1);
    cut.fractionY = mulShift(spot.y - (cut.wholeY << bits), 65536, bits) - 32768 - ((patchSide - 1) * (cut.cosine + cut.sine) >> 1);
    return cut;
}

// The spot where a network would have it. The corrections have SHARE_BITS: in sides of the spot, as a logarithm, and in
// radians. Beyond the range that a network was trained on they mean nothing, so they are limited to that.
SHARED Spot corrected(Spot spot, int right, int down, int growth, int tilt) {
    const int mostShift = 1638;   // 0.4
    const int mostGrowth = 2048;  // 0.5
    const int mostTilt = 3217;    // 45 degrees
    const int stepsInARadian = 166886;
    int along = mulShift(spot.side, clamp(right, -mostShift, mostShift), SHARE_BITS);
    int below = mulShift(spot.side, clamp(down, -mostShift, mostShift), SHARE_BITS);
    int cosine = cosineOf(spot.angle);
    int sine = sineOf(spot.angle);
    spot.x += mulShift(along, cosine, 30) - mulShift(below, sine, 30);
    spot.y += mulShift(along, sine, 30) + mulShift(below, cosine, 30);
    spot.side = clamp(mulShift(spot.side, exponential(clamp(growth, -mostGrowth, mostGrowth)), 16), 1 << SPOT_BITS, 1 << 23);
    spot.angle = (spot.angle + mulShift(clamp(tilt, -mostTilt, mostTilt), stepsInARadian, 16)) & (TURN - 1);
    return spot;
}

// `weight` of the way from one score to another.
SHARED int mixedScore(int before, int now, int weight) {
    return before - mulShift(before, weight, SHARE_BITS) + mulShift(now, weight, SHARE_BITS);
}

// An order that does not depend on the order in which spots were found.
SHARED bool isBetter(Spot a, Spot b) {
    if (a.score != b.score) return a.score > b.score;
    if (a.y != b.y) return a.y < b.y;
    if (a.x != b.x) return a.x < b.x;
    if (a.side != b.side) return a.side < b.side;
    return a.angle != b.angle ? a.angle < b.angle : a.group < b.group;
}

// Whether two spots are so alike that only the better one is worth a network's time: within 30 degrees, and with an
// intersection of more than 38% of their union.
SHARED bool areRivals(Spot a, Spot b) {
    int apart = max(abs(a.x - b.x), abs(a.y - b.y));
    if (a.group != b.group || apart >= max(a.side, b.side)) return false;
    if (abs(((a.angle - b.angle + TURN / 2) & (TURN - 1)) - TURN / 2) > TURN / 12) return false;
    int coarse = max(0, findMSB(max(a.side, b.side)) - 11);  // Keeps the areas within 32 bits.
    int reach = (a.side + b.side) >> 1;
    int width = clamp(reach - abs(a.x - b.x), 0, min(a.side, b.side)) >> coarse;
    int height = clamp(reach - abs(a.y - b.y), 0, min(a.side, b.side)) >> coarse;
    int both = (a.side >> coarse) * (a.side >> coarse) + (b.side >> coarse) * (b.side >> coarse);
    return 50 * width * height > 19 * (both - width * height);
}
