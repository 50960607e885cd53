// Proposes the cells of a feature pyramid network that score enough.

layout(std430, binding = 2) readonly buffer Anchors { Lattice anchors[]; };  // For each head of each level.
uniform int firstHead;  // Of this batch.
uniform ivec2 calibration;
uniform int least;

void useCell(int head, ivec2 cell) {
    int score = calibrated(scoreOf(), Calibration(calibration.x, calibration.y));
    if (score < least) return;
    Lattice lattice = anchors[firstHead + head];
    Candidate anchor = candidateAt(lattice, cell, score);
    int right = asFraction(shiftChannel);
    int down = asFraction(shiftChannel + 1);
    propose(correctedAnchor(anchor, right, down, asFraction(scaleChannel)), lattice.bounds);
}
