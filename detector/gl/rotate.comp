// Makes a rotated copy of an octave. Each invocation samples four pixels.

layout(local_size_x = GROUP_SIZE) in;

uniform ivec4 source;
uniform ivec4 target;
uniform ivec4 origin;
uniform ivec2 across;
uniform int reach;

void main() {
    Octave to = octaveFrom(target);
    int index = invocationIndex();
    int y = index / to.wordsPerRow;
    if (y >= to.size.y) return;
    int x = 4 * (index - y * to.wordsPerRow);
    ivec4 pixels;
    for (int i = 0; i < 4; ++i) pixels[i] = samplePixel(octaveFrom(source), origin, across, reach, x + i, y);
    imageStore(store, wordPlace(to.firstWord + index), uvec4(packBytes(pixels)));
}
