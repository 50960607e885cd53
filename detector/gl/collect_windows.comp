// Proposes the windows that the cascade accepted in one atlas.

layout(local_size_x = GROUP_SIZE) in;

struct AtlasTile {
    Lattice lattice;
    ivec4 pixels;  // In the atlas: the first, and one past the last.
};

layout(std430, binding = 1) readonly buffer Accepted { Counter acceptedCounters[COUNTERS]; ivec2 accepted[]; };
layout(std430, binding = 2) readonly buffer Tiles { AtlasTile tiles[]; };
uniform int tileCount;
uniform ivec2 calibration;

bool tileContains(int tile, ivec2 pixel) {
    ivec4 pixels = tiles[tile].pixels;
    return all(greaterThanEqual(pixel, pixels.xy)) && all(lessThan(pixel, pixels.zw));
}

void main() {
    if (gl_GlobalInvocationID.x >= acceptedCounters[firstCounter].count) return;
    ivec2 entry = accepted[gl_GlobalInvocationID.x];
    ivec2 corner = ivec2(entry.x, entry.x >> 14) & 16383;
    int index = 0;
    while (index < tileCount && !tileContains(index, corner)) ++index;
    if (index == tileCount) {
        strayWindow = 1;
        return;
    }
    AtlasTile tile = tiles[index];
    int score = calibrated(entry.y, Calibration(calibration.x, calibration.y));
    propose(candidateAt(tile.lattice, corner - tile.pixels.xy, score), tile.lattice.bounds);
}
