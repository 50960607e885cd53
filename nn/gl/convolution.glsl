// The sums of one convolution of a sequential network, for eight outputs of a few pixels. packed_network.hpp describes
// how weights and activations are stored. The shader that includes this defines `inputWord`.
//
// The host defines PIXELS_EACH, WEIGHT_BITS, SPECIALISED and MOST_LAYERS. In a specialised shader every `Layer` is a
// constant, so the compiler makes a copy of these functions for each layer, without the branches that it does not take.

// packed_network.hpp has the same struct, and explains it.
struct Layer {
    int kernel;
    int stride;
    int wordsInARow;
    int wordsInAStep;
    int takesBytes;
    int givesBytes;
    int planes;
    int firstWeight;
    int lowest;
    int highest;
    int pixelsEach;
    int parts;
    int inputPitch;
    int outputSide;
    int inputPlace;
    int outputPlace;
    int sumPlace;
};

layout(std430, binding = 2) readonly buffer Weights {
    Layer layers[MOST_LAYERS];
    ivec4 weights[];
};

uint inputWord(int place);

// A task computes a short column of pixels. They lie a constant distance apart, so one address serves them all.
struct Column {
    int x;
    int top;
    int firstOwnRow;  // The last column is moved up to end at the last row. The one above it stores the rows that they share.
    int height;
};

// The eight sums of each pixel of a task. They stay in registers.
int sums[8 * PIXELS_EACH];
float floatSums[8 * PIXELS_EACH];

uniform int zero;

// Hides a loop's length from the compiler. It would unroll the loop, start all its loads at once, and run out of registers.
int notUnrolled(int count) {
    return count + zero;
}

// Loops over the pixels must have a constant length to be unrolled.
int pixelsEachOf(Layer layer) {
    return SPECIALISED ? layer.pixelsEach : PIXELS_EACH;
}

int vectorsForAWord(Layer layer) {
    return layer.takesBytes != 0 ? WEIGHT_BITS / 4 : 2;
}

// The index in `weights` at which a plane's numbers start.
int startOfPlane(Layer layer, int plane) {
    return layer.firstWeight + plane * (4 + vectorsForAWord(layer) * layer.kernel * layer.wordsInARow);
}

// One output's weights for the four bytes of a word.
vec4 weightsOf(int first, int channel) {
    ivec4 vector = weights[first + channel * WEIGHT_BITS / 32];
    if (WEIGHT_BITS == 32) return intBitsToFloat(vector);
    if (WEIGHT_BITS == 16) {
        uvec2 halves = uvec2(channel % 2 == 0 ? vector.xy : vector.zw);
        return vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y));
    }
    return vec4(ivec4(vector[channel % 4]) << ivec4(24, 16, 8, 0) >> 24);
}

// In a result that is too low for a whole column, each task has one pixel.
int heightOfColumns(Layer layer, int resultHeight) {
    return resultHeight < pixelsEachOf(layer) ? 1 : pixelsEachOf(layer);
}

// `number` counts the columns of a result from left to right, and then downwards.
Column columnAt(Layer layer, int number, ivec2 resultSize) {
    int band = int(uint(number) / uint(resultSize.x));
    int height = heightOfColumns(layer, resultSize.y);
    return Column(number - band * resultSize.x, min(band * height, resultSize.y - height), band * height, height);
}

bool ownsPixel(Column column, int i) {
    return i < column.height && column.top + i >= column.firstOwnRow;
}

// Where a task is in its input and its weights. Mesa moves nothing out of a loop, so these are stepped, not recomputed.
struct Cursor {
    int place;      // Of the first pixel's next word.
    int pixelStep;  // From there to the same word of the next pixel.
    int weight;
};

void stepCursor(inout Cursor cursor, Layer layer, int inputWords, int weightWords) {
    cursor.place += inputWords;
    cursor.weight += weightWords * vectorsForAWord(layer);
}

// Every GPU multiplies floats at full speed, and few do so with integers. The sums are exact in any order, since a layer
// takes bytes only if none can pass 2^24. Each sum gets its four products in one go, which keeps few registers alive.
void addBytes(Layer layer, Cursor cursor) {
    vec4 values[PIXELS_EACH];
    for (int i = 0; i < pixelsEachOf(layer); ++i) {
        uint word = inputWord(cursor.place + i * cursor.pixelStep);
        values[i] = vec4(unpackBytes(word));
    }
    for (int channel = 0; channel < 8; ++channel) {
        vec4 factors = weightsOf(cursor.weight, channel);
        for (int i = 0; i < pixelsEachOf(layer); ++i) {
            for (int tap = 0; tap < 4; ++tap) floatSums[8 * i + channel] += values[i][tap] * factors[tap];
        }
    }
}

// For activations and weights of 16 bits, whose sums need all 32 bits of an integer.
void addShorts(Layer layer, Cursor cursor) {
    ivec2 values[PIXELS_EACH];
    for (int i = 0; i < pixelsEachOf(layer); ++i) {
        uint word = inputWord(cursor.place + i * cursor.pixelStep);
        values[i] = ivec2(word) << ivec2(16, 0) >> 16;
    }
    for (int channel = 0; channel < 8; ++channel) {
        ivec2 factors = ivec2(weights[cursor.weight + channel / 4][channel % 4]) << ivec2(16, 0) >> 16;
        for (int i = 0; i < pixelsEachOf(layer); ++i) {
            sums[8 * i + channel] += values[i].x * factors.x + values[i].y * factors.y;
        }
    }
}

void walkKernel(Layer layer, bool takesBytes, Cursor cursor, int pitch) {
    int words = layer.wordsInARow / layer.parts;
    for (int rowsLeft = notUnrolled(layer.kernel); rowsLeft > 0; --rowsLeft) {
        for (int wordsLeft = notUnrolled(words); wordsLeft > 0; --wordsLeft) {
            if (takesBytes) {
                addBytes(layer, cursor);
            } else {
                addShorts(layer, cursor);
            }
            stepCursor(cursor, layer, 1, 1);
        }
        stepCursor(cursor, layer, pitch - words, layer.wordsInARow - words);
    }
}

// Fills in a column's sums, without their biases, over one part of each of the kernel's rows. The input starts at `place`,
// and has `pitch` words in a row.
void sumProducts(Layer layer, Column column, int plane, int part, int place, int pitch) {
    int firstWord = part * (layer.wordsInARow / layer.parts);
    int corner = place + column.top * layer.stride * pitch + column.x * layer.wordsInAStep;
    int firstWeight = startOfPlane(layer, plane) + 4 + firstWord * vectorsForAWord(layer);
    Cursor cursor = Cursor(corner + firstWord, column.height > 1 ? layer.stride * pitch : 0, firstWeight);
    if (layer.takesBytes != 0) {
        for (int i = 0; i < 8 * pixelsEachOf(layer); ++i) floatSums[i] = 0.0;
        walkKernel(layer, true, cursor, pitch);
        for (int i = 0; i < 8 * pixelsEachOf(layer); ++i) sums[i] = int(floatSums[i]);
    } else {
        for (int i = 0; i < 8 * pixelsEachOf(layer); ++i) sums[i] = 0;
        walkKernel(layer, false, cursor, pitch);
    }
}

// `group` is 0 for the first four outputs of a pixel, and 1 for the last.
ivec4 sumsOf(int i, int group) {
    int first = 8 * i + 4 * group;
    return ivec4(sums[first], sums[first + 1], sums[first + 2], sums[first + 3]);
}

// Adds the biases, shifts and clamps, and packs the eight outputs: as bytes into two words, or else into all four.
uvec4 requantised(Layer layer, int plane, ivec4 low, ivec4 high) {
    int start = startOfPlane(layer, plane);
    ivec4 lowResults = clamp((low + weights[start]) >> weights[start + 2], layer.lowest, layer.highest);
    ivec4 highResults = clamp((high + weights[start + 1]) >> weights[start + 3], layer.lowest, layer.highest);
    if (layer.givesBytes != 0) return uvec4(packBytes(lowResults), packBytes(highResults), 0u, 0u);
    ivec4 even = ivec4(lowResults.xz, highResults.xz);
    ivec4 odd = ivec4(lowResults.yw, highResults.yw);
    return uvec4(even & 65535 | odd << 16);
}

int wordsInAPlane(Layer layer) {
    return layer.givesBytes != 0 ? 2 : 4;
}
