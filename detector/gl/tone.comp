// Applies a tone curve to the first octave in place, four pixels to an invocation. imaging/tone_curve.hpp defines it.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) readonly buffer Lines { ivec2 lines[]; };  // The slope in sixteenths, and the offset.
uniform int lineCount;
uniform int wordCount;

void main() {
    int word = invocationIndex();
    if (word >= wordCount) return;
    ivec4 levels = unpackBytes(loadWord(word));
    ivec4 lowest = ivec4(255);
    for (int line = 0; line < lineCount; ++line) lowest = min(lowest, ((levels * lines[line].x + 8) >> 4) + lines[line].y);
    imageStore(store, wordPlace(word), uvec4(packBytes(lowest)));
}
