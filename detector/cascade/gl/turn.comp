// A turned copy of an octave, as samplePixel() defines it. Four pixels to an invocation.

layout(local_size_x = GROUP_SIZE) in;
uniform ivec4 source;
uniform ivec4 target;
uniform ivec4 origin;  // Whole pixels, then 16-bit fractions.
uniform ivec2 across;  // The step to the next pixel of a row.
uniform int reach;

// Adds count * step to a position. Taking both apart keeps every product within 32 bits.
void advance(inout ivec2 whole, inout ivec2 fraction, int count, ivec2 step) {
    ivec2 coarse = (count >> 8) * step;
    whole += coarse >> 8;
    fraction += ((coarse & 255) << 8) + (count & 255) * step;
}

int pixelAt(Octave octave, int x, int y) {
    x = clamp(x, 0, octave.size.x - 1);
    return int(fetchWord(rowStart(octave, y) + (x >> 2)) >> (8 * (x & 3))) & 255;
}

int samplePixel(Octave octave, int x, int y) {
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

void main() {
    Octave to = octaveFrom(target);
    int index = invocationIndex();
    int y = index / to.wordsPerRow;
    if (y >= to.size.y) return;
    int x = 4 * (index - y * to.wordsPerRow);
    ivec4 pixels;
    for (int i = 0; i < 4; ++i) pixels[i] = samplePixel(octaveFrom(source), x + i, y);
    imageStore(store, wordPlace(to.firstWord + index), uvec4(packBytes(pixels)));
}
