// Draws every tile of every level into the atlas, as samplePixel() defines it. A texel holds four pixels of a row.

layout(local_size_x = GROUP_SIZE) in;
layout(rgba8ui, binding = 0) writeonly uniform uimage2D atlas;

// One work group's part of a tile.
struct Patch {
    ivec4 area;    // In atlas texels: the first, and one past the last.
    ivec4 octave;
    ivec4 origin;  // Of the first pixel in the octave: whole pixels, then 16-bit fractions.
    ivec4 step;    // Only x is used.
};
layout(std430, binding = 0) readonly buffer Patches { Patch patches[]; };
uniform int patchCount;

uvec3 fetchWords(Octave octave, int y, int firstWord) {
    ivec3 words = rowStart(octave, y) + min(firstWord + ivec3(0, 1, 2), octave.wordsPerRow - 1);
    return uvec3(fetchWord(words.x), fetchWord(words.y), fetchWord(words.z));
}

// Blends all twelve pixels of two rows. A product needs 16 bits, so a word's two even bytes are multiplied together,
// and then its two odd ones.
uvec3 blendRows(uvec3 top, uvec3 bottom, uint weight) {
    const uint EVEN = 0x00ff00ffu;
    uvec3 even = (top & EVEN) * (256u - weight) + (bottom & EVEN) * weight + 0x00800080u;
    uvec3 odd = (top >> 8 & EVEN) * (256u - weight) + (bottom >> 8 & EVEN) * weight + 0x00800080u;
    return (even >> 8 & EVEN) | (odd & ~EVEN);
}

void main() {
    if (groupIndex() >= patchCount) return;
    Patch part = patches[groupIndex()];
    Octave octave = octaveFrom(part.octave);
    ivec2 local = ivec2(gl_LocalInvocationIndex % uint(PATCH_COLUMNS), gl_LocalInvocationIndex / uint(PATCH_COLUMNS));
    if (part.area.x + local.x >= part.area.z) return;

    // The step is below 2, so four pixels and their right neighbours lie within three words.
    ivec4 along = part.origin.z + (4 * local.x + ivec4(0, 1, 2, 3)) * part.step.x;
    ivec4 left = clamp(part.origin.x + (along >> 16), 0, octave.size.x - 1);
    ivec4 right = clamp(part.origin.x + (along >> 16) + 1, 0, octave.size.x - 1);
    int firstWord = left.x >> 2;

    for (int y = local.y; part.area.y + y < part.area.w; y += GROUP_SIZE / PATCH_COLUMNS) {
        int down = part.origin.w + y * part.step.x;
        int top = part.origin.y + (down >> 16);
        uvec3 words = blendRows(fetchWords(octave, top, firstWord), fetchWords(octave, top + 1, firstWord),
                                uint(down >> 8) & 255u);
        ivec4 weights = (along >> 8) & 255;
        ivec4 pixels = blend(pickPixels(words, firstWord, left), pickPixels(words, firstWord, right), weights);
        imageStore(atlas, part.area.xy + ivec2(local.x, y), uvec4(pixels));
    }
}
