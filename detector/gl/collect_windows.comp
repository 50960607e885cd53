// Appends the windows that the cascade accepted in one atlas to a list, as candidates.

layout(local_size_x = GROUP_SIZE) in;

struct AtlasTile {
    Lattice lattice;
    ivec4 pixels;  // In the atlas: the first, and one past the last.
};

layout(std430, binding = 0) readonly buffer Counters { uvec4 counters[]; };
layout(std430, binding = 1) readonly buffer Accepted { ivec2 accepted[]; };
layout(std430, binding = 2) readonly buffer Tiles { AtlasTile tiles[]; };
uniform int acceptedList;
uniform int tileCount;

void main() {
    bool exists = gl_GlobalInvocationID.x < counters[acceptedList].w;
    ivec2 entry = accepted[exists ? gl_GlobalInvocationID.x : 0u];
    ivec2 corner = ivec2(entry.x, entry.x >> 14) & 16383;
    int tile = 0;
    while (tile + 1 < tileCount && (any(lessThan(corner, tiles[tile].pixels.xy)) || any(greaterThanEqual(corner, tiles[tile].pixels.zw)))) ++tile;
    appendIf(exists, candidateAt(tiles[tile].lattice, corner - tiles[tile].pixels.xy, entry.y));
}
