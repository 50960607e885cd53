// Samples the levels of a feature pyramid network from the frame, as YCbCr 4:2:0.

struct LevelPlaces {
    Patch luma;
    Patch chroma;
    ivec2 unused;
};

layout(std430, binding = 2) readonly buffer Levels { LevelPlaces levels[]; };
uniform int firstLevel;  // Of this batch.
uniform ivec4 firstBlueOctave;
uniform ivec4 firstRedOctave;
uniform int hasChroma;

int chromaAt(Patch where, ivec4 first, ivec2 pixel) {
    return hasChroma != 0 ? levelInPatch(where, octaveAfter(first, where.octave), pixel.x, pixel.y) : NO_CHROMA;
}

uvec2 bytesAt(int picture, ivec2 pixel) {
    LevelPlaces level = levels[firstLevel + picture];
    Octave octave = octaveOf(level.luma);
    uvec2 bytes = uvec2(0u);
    for (int i = 0; i < 4; ++i) {
        bytes.x |= uint(levelInPatch(level.luma, octave, 2 * pixel.x + (i & 1), 2 * pixel.y + (i >> 1))) << (8 * i);
    }
    for (int i = 0; i < 2; ++i) {
        bytes.y |= uint(chromaAt(level.chroma, i == 0 ? firstBlueOctave : firstRedOctave, pixel)) << (8 * i);
    }
    return bytes;
}
