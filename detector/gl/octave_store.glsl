// All octaves of a picture lie one after another in an array texture, four pixels to a texel. Addressing it as one
// long row of words lets a frame of any shape fit within the smallest texture limits.

struct Octave {
    int firstWord;
    int wordsPerRow;
    ivec2 size;
};

Octave octaveFrom(ivec4 packedOctave) {
    return Octave(packedOctave.x, packedOctave.y, packedOctave.zw);
}

Octave halvedOctave(Octave octave) {
    ivec2 size = (octave.size + 1) >> 1;
    return Octave(octave.firstWord + octave.wordsPerRow * octave.size.y, (size.x + 3) >> 2, size);
}

ivec3 wordPlace(int word) {
    return ivec3(word & (STORE_SIDE - 1), (word >> STORE_BITS) & (STORE_SIDE - 1), word >> (2 * STORE_BITS));
}

#ifdef WRITES_STORE
layout(r32ui, binding = 0) coherent uniform uimage2DArray store;
uint loadWord(int word) { return imageLoad(store, wordPlace(word)).x; }
#endif

#ifdef SAMPLES_STORE
// Storage blocks and images share one limit. A shader that has reached it reads the store through a sampler.
#define READS_STORE
layout(binding = 0) uniform usampler2DArray sourceStore;
uint fetchWord(int word) { return texelFetch(sourceStore, wordPlace(word), 0).x; }
#elif defined(READS_STORE)
layout(r32ui, binding = 1) readonly uniform uimage2DArray sourceStore;
uint fetchWord(int word) { return imageLoad(sourceStore, wordPlace(word)).x; }
#endif

int rowStart(Octave octave, int y) {
    return octave.firstWord + clamp(y, 0, octave.size.y - 1) * octave.wordsPerRow;
}

// Picks the four pixels at the columns `x`. `words` holds twelve pixels of the row, from column 4 * `firstWord`.
ivec4 pickPixels(uvec3 words, int firstWord, ivec4 x) {
    uvec4 at = uvec4(x - 4 * firstWord);
    uvec4 inFirst = uvec4(lessThan(at, uvec4(4)));
    uvec4 inLast = uvec4(greaterThan(at, uvec4(7)));
    // Subtracting turns each 0 or 1 into a mask, which selects the word without a branch.
    uvec4 word = (words.x & (0u - inFirst)) | (words.z & (0u - inLast)) | (words.y & ((inFirst | inLast) - 1u));
    return ivec4((word >> ((at & 3u) << 3)) & 255u);
}

ivec4 blend(ivec4 first, ivec4 second, ivec4 weight) {
    return ((first << 8) + (second - first) * weight + 128) >> 8;
}

#ifdef READS_STORE
// Adds count * step to a position. Whole pixels and fractions are kept apart, so that every product fits 32 bits.
void advance(inout ivec2 whole, inout ivec2 fraction, int count, ivec2 step) {
    ivec2 coarse = (count >> 8) * step;
    whole += coarse >> 8;
    fraction += ((coarse & 255) << 8) + (count & 255) * step;
}

int pixelAt(Octave octave, int x, int y) {
    x = clamp(x, 0, octave.size.x - 1);
    return int(fetchWord(rowStart(octave, y) + (x >> 2)) >> (8 * (x & 3))) & 255;
}

// As imaging/sampling.hpp defines it. `origin` is whole pixels and then 16-bit fractions, and `across` is the step to
// the next pixel of a row.
int samplePixel(Octave octave, ivec4 origin, ivec2 across, int reach, int x, int y) {
    ivec2 at = origin.xy;
    ivec2 fraction = origin.zw;
    advance(at, fraction, x, across);
    advance(at, fraction, y, ivec2(-across.y, across.x));
    at += fraction >> 16;
    ivec2 beyond = max(-at, at - octave.size);
    if (max(beyond.x, beyond.y) > reach) return BEYOND_REACH;

    ivec2 weight = (fraction >> 8) & 255;
    ivec4 columns = blend(ivec4(pixelAt(octave, at.x, at.y), pixelAt(octave, at.x + 1, at.y), 0, 0),
                          ivec4(pixelAt(octave, at.x, at.y + 1), pixelAt(octave, at.x + 1, at.y + 1), 0, 0),
                          ivec4(weight.y));
    return blend(columns.xxxx, columns.yyyy, ivec4(weight.x)).x;
}
#endif
