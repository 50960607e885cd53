// One convolution of operators.hpp. An invocation makes sixteen channels of one pixel. All those of a work group make
// the same channels, so they read the same weights at the same time.
//
// Activations are stored eight to a vector, and the channels of a pixel are padded to a multiple of sixteen.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) readonly buffer Batch { int pictureCount; };
#ifdef TAKES_PIXELS
layout(std430, binding = 1) readonly buffer Inputs { int inputs[]; };
#else
layout(std430, binding = 1) readonly buffer Inputs { ivec4 inputs[]; };
#endif
// For each sixteen outputs: their biases, and then their weights for each tap.
layout(std430, binding = 2) readonly buffer Weights { ivec4 weights[]; };
layout(std430, binding = 3) writeonly buffer Outputs { ivec4 outputs[]; };

uniform int capacity;      // The count may say more pictures than there are.
uniform ivec4 extent;  // The width and the height of an input, and then of an output.
uniform ivec4 layer;   // The kernel, the stride, the entries of `inputs` for a pixel, and the sixteens of outputs.
uniform ivec2 weightPlace;  // Of the layer's first vector, and the vectors for each sixteen outputs.
uniform ivec2 finish;       // The bits of a weight, and the lowest result.

ivec4 sums[4];
int next;

void addTap(int value) {
    for (int i = 0; i < 4; ++i) sums[i] += value * weights[next + i];
    next += 4;
}

void addEntry(int entry) {
#ifdef TAKES_PIXELS
    addTap(inputs[entry]);
#else
    ivec4 pairs = inputs[entry];
    for (int i = 0; i < 4; ++i) {
        addTap(bitfieldExtract(pairs[i], 0, 16));
        addTap(pairs[i] >> 16);
    }
#endif
}

ivec2 finished(ivec4 sum) {
    ivec4 values = clamp(sum >> finish.x, finish.y, 32767);
    return (values.xz & 65535) | values.yw << 16;
}

void main() {
    int sixteen = groupIndex() % layer.w;
    int pixel = groupIndex() / layer.w * GROUP_SIZE + int(gl_LocalInvocationIndex);
    int picture = pixel / (extent.z * extent.w);
    // With no rows to go through, an idle invocation costs a software renderer nothing either.
    int rows = picture < min(pictureCount, capacity) ? layer.x : 0;
    int x = pixel % extent.z;
    int y = pixel / extent.z - picture * extent.w;

    next = weightPlace.x + sixteen * weightPlace.y;
    for (int i = 0; i < 4; ++i) sums[i] = weights[next + i];
    next += 4;
    for (int row = 0; row < rows; ++row) {
        int first = ((picture * extent.y + y * layer.y + row) * extent.x + x * layer.y) * layer.z;
        for (int entry = 0; entry < layer.x * layer.z * sign(rows); ++entry) addEntry(first + entry);
    }
    if (rows == 0) return;
    int place = 2 * (pixel * layer.w + sixteen);
    outputs[place] = ivec4(finished(sums[0]), finished(sums[1]));
    outputs[place + 1] = ivec4(finished(sums[2]), finished(sums[3]));
}
