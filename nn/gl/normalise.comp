// Turns grey levels into activations, in place: Rescale or Standardise of operators.hpp. A work group takes a picture.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) readonly buffer Batch { int pictureCount; };
layout(std430, binding = 1) buffer Pixels { int pixels[]; };

uniform int capacity;  // The count may say more pictures than there are.
uniform int area;
uniform int standardises;
uniform ivec2 settings;  // The centre and the gain, or the activation bits and the contrast floor.

shared ivec2 sums[GROUP_SIZE];

int squareRoot(int value) {
    int root = 0;
    for (int bit = 1 << 14; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= value) root += bit;
    }
    return root;
}

// The gain and the offset, each with eight fractional bits.
ivec2 standardLine(int sum, int squares) {
    int whole = sum / area;
    int fraction = (sum - whole * area) * 256 / area;
    int spread = squares - 2 * whole * sum + whole * whole * area;
    int variance = max(0, spread / area * 256 + spread % area * 256 / area - (fraction * fraction >> 8));
    int gain = (65536 << settings.x) / (squareRoot(variance << 8) + 256 * settings.y);
    return ivec2(gain, 128 - whole * gain - (fraction * gain >> 8));
}

void main() {
    int lane = int(gl_LocalInvocationIndex);
    int first = groupIndex() * area;
    int count = groupIndex() < min(pictureCount, capacity) ? area : 0;
    ivec2 total = ivec2(0);
    for (int index = lane; index < count * standardises; index += GROUP_SIZE) {
        int level = pixels[first + index];
        total += ivec2(level, level * level);
    }
    sums[lane] = total;
    memoryBarrierShared();
    barrier();
    if (count == 0) return;

    ivec2 line = 256 * settings.y * ivec2(1, -settings.x);
    if (standardises != 0) {
        total = ivec2(0);
        for (int other = 0; other < GROUP_SIZE; ++other) total += sums[other];
        line = standardLine(total.x, total.y);
    }
    for (int index = lane; index < count; index += GROUP_SIZE) {
        pixels[first + index] = bitfieldExtract(pixels[first + index] * line.x + line.y, 8, 16);
    }
}
