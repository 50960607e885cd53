// Samples the pictures that a network takes: the patches around a list of candidates, or the proposer's tiles.
// An invocation makes a column, so that neighbours read and write side by side.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 1) writeonly buffer Pixels { int pixels[]; };
uniform ivec2 frameSize;
uniform int side;

#ifdef USES_LIST
uniform int zoom;
uniform int mirrored;

int pictureCount() { return listLength(); }
Patch patchOf(int picture) { return patchAround(entries[picture].candidate, side, zoom); }
#else
layout(std430, binding = 2) readonly buffer Tiles { CellTile tiles[]; };
uniform ivec2 tileRange;
const int mirrored = 0;

int pictureCount() { return tileRange.y; }
Patch patchOf(int picture) {
    ivec4 origin = tiles[tileRange.x + picture].origin;
    ivec4 sampling = tiles[tileRange.x + picture].sampling;
    return Patch(sampling.z, origin.x, origin.y, origin.z, origin.w, sampling.x, sampling.y);
}
#endif

// Those after the first of one pixel are the same as that.
Octave octaveOfFrame(int number) {
    Octave octave = Octave(0, (frameSize.x + 3) >> 2, frameSize);
    for (; number > 0 && octave.size != ivec2(1); --number) {
        ivec2 size = (octave.size + 1) >> 1;
        octave = Octave(octave.firstWord + octave.wordsPerRow * octave.size.y, (size.x + 3) >> 2, size);
    }
    return octave;
}

void main() {
    int picture = invocationIndex() / side;
    int x = invocationIndex() - picture * side;
    if (picture >= pictureCount()) return;
    Patch placed = patchOf(picture);
    Octave octave = octaveOfFrame(placed.octave);
    ivec4 origin = ivec4(placed.wholeX, placed.wholeY, placed.fractionX, placed.fractionY);
    int first = picture * side * side + (mirrored != 0 ? side - 1 - x : x);
    for (int y = 0; y < side; ++y) pixels[first + y * side] = samplePixel(octave, origin, ivec2(placed.cosine, placed.sine), 1 << 24, x, y);
}
