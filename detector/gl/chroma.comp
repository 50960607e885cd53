// Makes the first octaves of Cb and Cr from colours that are on the GPU, as imaging/chroma.cpp does. Each invocation makes
// four samples of both.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) readonly buffer Colours { uint colours[]; };
uniform ivec2 size;  // Of the colours.
uniform ivec4 blueOctave;
uniform ivec4 redOctave;

ivec3 meanColour(ivec2 place) {
    ivec4 sum = ivec4(2);
    for (int i = 0; i < 4; ++i) {
        ivec2 pixel = min(2 * place + ivec2(i & 1, i >> 1), size - 1);
        uint colour = colours[pixel.y * size.x + pixel.x];
        sum += unpackBytes(colour);
    }
    return sum.rgb >> 2;
}

void main() {
    Octave blue = octaveFrom(blueOctave);
    int index = invocationIndex();
    int y = index / blue.wordsPerRow;
    if (y >= blue.size.y) return;
    int x = 4 * (index - y * blue.wordsPerRow);
    const int middle = 128 * 256 + 127;
    ivec4 cb;
    ivec4 cr;
    for (int i = 0; i < 4; ++i) {
        ivec3 colour = meanColour(ivec2(x + i, y));
        cb[i] = (middle + 128 * colour.b - 43 * colour.r - 85 * colour.g) >> 8;
        cr[i] = (middle + 128 * colour.r - 107 * colour.g - 21 * colour.b) >> 8;
    }
    imageStore(store, wordPlace(blue.firstWord + index), uvec4(packBytes(cb)));
    imageStore(store, wordPlace(octaveFrom(redOctave).firstWord + index), uvec4(packBytes(cr)));
}
