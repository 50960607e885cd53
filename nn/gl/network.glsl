// A whole network of operators.hpp, run on one picture by one work group. The shader that includes this defines
// `levelAt`, calls `runNetwork` from every invocation, and then reads the result with `activationAt`.
//
// Activations stay in the group's arena. A vector holds eight channels of a pixel, as 16-bit numbers: the first four in
// the low halves of its components, and the next four in the high ones. Each eight channels are a plane of their own.

layout(local_size_x = LANES) in;

// gpu_network.cpp has the same struct. Places are offsets in the arena, counted in vectors.
struct LayerLayout {
    int kernel;
    int stride;
    int entries;  // The vectors of eight taps that an output sums.
    int outputPlanes;
    // For each output plane: two vectors of biases, two of weight bits, and then a vector of weights for each tap.
    int firstWeight;
    int lowest;  // Results are clamped to this range.
    int highest;
    int parts;   // The taps of an output are split among so many invocations, whose partial sums are then added.
    int inputPlace;
    int outputPlace;
    int partialSumPlace;
    int unused;
};

layout(std430, binding = 2) readonly buffer Weights {
    LayerLayout layers[MOST_LAYERS];
    ivec4 weights[];
};
uniform int layerCount;
uniform int standardises;
uniform ivec2 pixelSettings;  // The centre and the gain of Rescale, or the bits and the contrast floor of Standardise.
uniform int two;  // For loopsWereCutShort.

#ifdef SHARED_VECTORS
shared ivec4 arena[SHARED_VECTORS];

int arenaStart() {
    return 0;
}

void synchronise() {
    memoryBarrierShared();
    barrier();
}
#else
layout(std430, binding = 3) coherent buffer Arenas { ivec4 arena[]; };
uniform int arenaVectors;

int arenaStart() {
    return groupIndex() * arenaVectors;
}

void synchronise() {
    groupMemoryBarrier();
    barrier();
}
#endif

shared int levelSum;
shared int squareSum;

ivec2 extent;     // The width and the height of the latest activations.
int resultPlace;  // The offset of the latest activations in the arena.
ivec2 line;       // The gain and the offset from a grey level to an activation, each with eight fractional bits.

int levelAt(int x, int y);

// Integer division by a variable is slow on every GPU, so this multiplies by the reciprocal as a float. With a half
// added, the quotient of two small integers is never near a whole number, so rounding errors cannot change its floor.
int quotient(int dividend, float reciprocal) {
    return int((float(dividend) + 0.5) * reciprocal);
}

int squareRoot(int value) {
    int root = 0;
    for (int bit = 1 << 14; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= value) root += bit;
    }
    return root;
}

// The same as Standardise::lineFor in operators.cpp.
ivec2 standardLine(int area, int sum, int squares) {
    int whole = sum / area;
    int fraction = (sum - whole * area) * 256 / area;
    int spread = squares - 2 * whole * sum + whole * whole * area;
    int variance = max(0, spread / area * 256 + spread % area * 256 / area - (fraction * fraction >> 8));
    int gain = (65536 << pixelSettings.x) / (squareRoot(variance << 8) + 256 * pixelSettings.y);
    return ivec2(gain, 128 - whole * gain - (fraction * gain >> 8));
}

// Puts the grey levels at the start of the arena, four to a vector, and works out `line`.
void loadPicture() {
    if (gl_LocalInvocationIndex == 0u) {
        levelSum = 0;
        squareSum = 0;
    }
    synchronise();
    int area = extent.x * extent.y;
    ivec4 sums = ivec4(0);
    ivec4 squares = ivec4(0);
    for (int vector = int(gl_LocalInvocationIndex); 4 * vector < area; vector += LANES) {
        ivec4 levels;
        for (int i = 0; i < 4; ++i) {
            int y = quotient(4 * vector + i, 1.0 / float(extent.x));
            levels[i] = y < extent.y ? levelAt(4 * vector + i - y * extent.x, y) : 0;
        }
        arena[arenaStart() + vector] = levels;
        sums += levels;
        squares += levels * levels;
    }
    if (standardises != 0) {
        atomicAdd(levelSum, sums.x + sums.y + sums.z + sums.w);
        atomicAdd(squareSum, squares.x + squares.y + squares.z + squares.w);
    }
    synchronise();
    if (standardises != 0) {
        line = standardLine(area, levelSum, squareSum);
    } else {
        line = 256 * pixelSettings.y * ivec2(1, -pixelSettings.x);
    }
}

int normalisedLevel(int pixel) {
    int level = arena[arenaStart() + (pixel >> 2)][pixel & 3];
    return bitfieldExtract(level * line.x + line.y, 8, 16);
}

// Eight numbers in 32 bits each.
struct Eight {
    ivec4 low;
    ivec4 high;
};

Eight unpacked(ivec4 vector) {
    return Eight(vector << 16 >> 16, vector >> 16);
}

// The index in `weights` at which an output plane's numbers start.
int biasesOf(LayerLayout layer, int plane) {
    return layer.firstWeight + plane * (4 + 8 * layer.entries);
}

// Shifts and clamps the sums, and packs them into a vector of the arena.
ivec4 requantised(LayerLayout layer, int plane, Eight sums) {
    int bits = biasesOf(layer, plane) + 2;
    ivec4 low = clamp(sums.low >> weights[bits], layer.lowest, layer.highest);
    ivec4 high = clamp(sums.high >> weights[bits + 1], layer.lowest, layer.highest);
    return (low & 65535) | high << 16;
}

// The taps of an entry, for the square that starts at pixel `corner`. In the first layer they are eight pixels of the
// square, row by row. In the others they are a vector of one pixel, and the entries go by plane, row and column.
Eight tapsOf(LayerLayout layer, bool isFirst, int entry, int corner) {
    float perKernel = 1.0 / float(layer.kernel);
    if (!isFirst) {
        int rows = quotient(entry, perKernel);
        int plane = quotient(rows, perKernel);
        int row = plane * (extent.y - layer.kernel) + rows;
        int column = entry - rows * layer.kernel;
        ivec4 vector = arena[arenaStart() + layer.inputPlace + corner + row * extent.x + column];
        return unpacked(vector);
    }
    int taps[8];
    for (int i = 0; i < 8; ++i) {
        int tap = min(8 * entry + i, layer.kernel * layer.kernel - 1);  // Those past the square have no weight.
        taps[i] = normalisedLevel(corner + tap + quotient(tap, perKernel) * (extent.x - layer.kernel));
    }
    return Eight(ivec4(taps[0], taps[1], taps[2], taps[3]), ivec4(taps[4], taps[5], taps[6], taps[7]));
}

// A task is one part of the taps, for one output plane and PIXELS_EACH pixels, which share each fetch of a weight.
// Neighbouring tasks read the same weights and neighbouring pixels.
void convolve(int number, bool isFirst) {
    LayerLayout layer = layers[number];
    ivec2 outputExtent = (extent - layer.kernel) / layer.stride + 1;
    int pixels = outputExtent.x * outputExtent.y;
    int runs = (pixels + PIXELS_EACH - 1) / PIXELS_EACH;
    int outputs = pixels * layer.outputPlanes;
    int partialSums = arenaStart() + layer.partialSumPlace;
    for (int task = int(gl_LocalInvocationIndex); task < runs * layer.outputPlanes * layer.parts; task += LANES) {
        int planes = quotient(task, 1.0 / float(runs));
        int part = quotient(planes, 1.0 / float(layer.outputPlanes));
        int plane = planes - part * layer.outputPlanes;
        int firstPixel = task - planes * runs;
        int biases = biasesOf(layer, plane);
        int corners[PIXELS_EACH];
        ivec4 lowSums[PIXELS_EACH];
        ivec4 highSums[PIXELS_EACH];
        for (int i = 0; i < PIXELS_EACH; ++i) {
            int pixel = min(firstPixel + i * runs, pixels - 1);
            int row = quotient(pixel, 1.0 / float(outputExtent.x));
            corners[i] = (pixel + row * (extent.x - outputExtent.x)) * layer.stride;
            lowSums[i] = weights[biases] * int(part == 0);
            highSums[i] = weights[biases + 1] * int(part == 0);
        }
        for (int entry = part; entry < layer.entries; entry += layer.parts) {
            Eight weight[8];
            for (int tap = 0; tap < 8; ++tap) {
                ivec4 vector = weights[biases + 4 + 8 * entry + tap];
                weight[tap] = unpacked(vector);
            }
            for (int i = 0; i < PIXELS_EACH; ++i) {
                Eight taps = tapsOf(layer, isFirst, entry, corners[i]);
                for (int tap = 0; tap < 4; ++tap) {
                    lowSums[i] += taps.low[tap] * weight[tap].low + taps.high[tap] * weight[4 + tap].low;
                    highSums[i] += taps.low[tap] * weight[tap].high + taps.high[tap] * weight[4 + tap].high;
                }
            }
        }
        for (int i = 0; i < PIXELS_EACH; ++i) {
            int place = plane * pixels + firstPixel + i * runs;
            bool exists = firstPixel + i * runs < pixels;
            if (exists && layer.parts == 1) {
                Eight sums = Eight(lowSums[i], highSums[i]);
                arena[arenaStart() + layer.outputPlace + place] = requantised(layer, plane, sums);
            }
            if (exists && layer.parts > 1) {
                arena[partialSums + 2 * part * outputs + place] = lowSums[i];
                arena[partialSums + (2 * part + 1) * outputs + place] = highSums[i];
            }
        }
    }
    synchronise();
    for (int place = int(gl_LocalInvocationIndex); layer.parts > 1 && place < outputs; place += LANES) {
        Eight sums = Eight(ivec4(0), ivec4(0));
        for (int part = 0; part < layer.parts; ++part) {
            sums.low += arena[partialSums + 2 * part * outputs + place];
            sums.high += arena[partialSums + (2 * part + 1) * outputs + place];
        }
        int plane = quotient(place, 1.0 / float(pixels));
        arena[arenaStart() + layer.outputPlace + place] = requantised(layer, plane, sums);
    }
    synchronise();
    extent = outputExtent;
    resultPlace = arenaStart() + layer.outputPlace;
}

// `size` must not exceed the size for which the host has laid the arena out.
void runNetwork(ivec2 size) {
    extent = size;
    loadPicture();
    convolve(0, true);
    for (int layer = 1; layer < layerCount; ++layer) convolve(layer, false);
}

int activationAt(int pixel, int channel) {
    ivec4 vector = arena[resultPlace + (channel >> 3) * extent.x * extent.y + pixel];
    return bitfieldExtract(vector[channel & 3], 4 * (channel & 4), 16);
}
