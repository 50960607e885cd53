// Proposes the windows that the cascade accepted in one atlas.

layout(local_size_x = GROUP_SIZE) in;

struct AtlasTile {
    Lattice lattice;
    ivec4 pixels;  // In the atlas: the first, and one past the last.
};

layout(std430, binding = 1) readonly buffer Accepted { Counter acceptedCounters[COUNTERS]; ivec2 accepted[]; };
layout(std430, binding = 2) readonly buffer Tiles { AtlasTile tiles[]; };
uniform int tileCount;

void main() {
    if (gl_GlobalInvocationID.x >= acceptedCounters[firstCounter].count) return;
    ivec2 entry = accepted[gl_GlobalInvocationID.x];
    ivec2 corner = ivec2(entry.x, entry.x >> 14) & 16383;
    int tile = 0;
    while (tile + 1 < tileCount && (any(lessThan(corner, tiles[tile].pixels.xy)) || any(greaterThanEqual(corner, tiles[tile].pixels.zw)))) ++tile;
    propose(candidateAt(tiles[tile].lattice, corner - tiles[tile].pixels.xy, entry.y), tiles[tile].lattice.bounds);
}
