// A whole sequential network, run on one square patch by one work group. It comes after convolution.glsl. The shader that
// includes it defines `levelAt`, calls `runNetwork` from every invocation, and then reads the result with `activationAt`.
//
// Activations stay in the group's arena. The host generates `runLayers`. It defines LANES, and SHARED_WORDS if the arena is
// in shared memory.

layout(local_size_x = LANES) in;

uniform int layerCount;
uniform ivec3 picture;  // Its side in pixels, the words in each of its rows, and the pixels in each word.
uniform int standardises;
uniform ivec2 pixelSettings;  // The centre and the gain of Rescale, or the bits and the contrast floor of Standardise.
uniform int resultPlace;
uniform int two;  // For loopsWereCutShort.

#ifdef SHARED_WORDS
shared uint arena[SHARED_WORDS];

int arenaStart() {
    return 0;
}

void synchronise() {
    memoryBarrierShared();
    barrier();
}
#else
layout(std430, binding = 3) coherent buffer Arenas { uint arena[]; };
uniform int arenaWords;

int arenaStart() {
    return groupIndex() * arenaWords;
}

void synchronise() {
    groupMemoryBarrier();
    barrier();
}
#endif

shared int levelSum;
shared int squareSum;

int levelAt(int x, int y);
void runLayers();

uint inputWord(int place) {
    return arena[place];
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

// Puts the normalised picture at the start of the arena.
void loadPicture() {
    int lane = int(gl_LocalInvocationIndex);
    if (lane == 0) {
        levelSum = 0;
        squareSum = 0;
    }
    synchronise();
    int words = picture.x * picture.y;
    ivec2 sums = ivec2(0);  // Of the levels, and of their squares.
    for (int word = lane; word < words; word += LANES) {
        int y = int(uint(word) / uint(picture.y));
        int firstX = (word - y * picture.y) * picture.z;
        uint levels = 0u;
        for (int i = 0; i < min(picture.z, picture.x - firstX); ++i) {
            int level = levelAt(firstX + i, y);
            sums += ivec2(level, level * level);
            levels |= uint(level) << (16 * i);
        }
        arena[arenaStart() + word] = levels;
    }
    atomicAdd(levelSum, sums.x);
    atomicAdd(squareSum, sums.y);
    synchronise();
    // The gain and the offset from a grey level to an activation, each with eight fractional bits.
    ivec2 line = 256 * pixelSettings.y * ivec2(1, -pixelSettings.x);
    if (standardises != 0) line = standardLine(picture.x * picture.x, levelSum, squareSum);
    for (int word = lane; word < words; word += LANES) {
        uint levels = arena[arenaStart() + word];
        ivec2 values = (ivec2(levels & 65535u, levels >> 16) * line.x + line.y) >> 8;
        arena[arenaStart() + word] = uint(values.x & 65535 | values.y << 16);
    }
    synchronise();
}

// `number` counts the planes of all pixels.
void storePlane(Layer layer, int number, uvec4 words) {
    int place = arenaStart() + layer.outputPlace + number * wordsInAPlane(layer);
    arena[place] = words.x;
    arena[place + 1] = words.y;
    if (layer.givesBytes != 0) return;
    arena[place + 2] = words.z;
    arena[place + 3] = words.w;
}

// Where the parts of a layer add up their sums for a plane.
int placeOfSums(Layer layer, int number) {
    return arenaStart() + layer.sumPlace + 8 * number;
}

void addToSums(Layer layer, int number, ivec4 low, ivec4 high) {
    for (int i = 0; i < 4; ++i) {
        atomicAdd(arena[placeOfSums(layer, number) + i], uint(low[i]));
        atomicAdd(arena[placeOfSums(layer, number) + 4 + i], uint(high[i]));
    }
}

ivec4 fourSumsAt(int place) {
    uint first = arena[place];
    uint second = arena[place + 1];
    uint third = arena[place + 2];
    uint fourth = arena[place + 3];
    return ivec4(first, second, third, fourth);
}

int columnsOf(Layer layer) {
    int height = heightOfColumns(layer, layer.outputSide);
    return layer.outputSide * ((layer.outputSide + height - 1) / height);
}

// A task is one part of the taps, for one plane of a column, whose pixels share each fetch of a weight. Neighbouring tasks
// take the planes of the same column, so they read the same words.
void runTask(Layer layer, int task) {
    int plane = int(uint(task) % uint(layer.planes));
    int part = layer.parts == 1 ? 0 : int(uint(task) / uint(layer.planes * columnsOf(layer)));
    int columnNumber = int(uint(task) / uint(layer.planes)) - part * columnsOf(layer);
    Column column = columnAt(layer, columnNumber, ivec2(layer.outputSide));
    sumProducts(layer, column, plane, part, arenaStart() + layer.inputPlace, layer.inputPitch);
    for (int i = 0; i < pixelsEachOf(layer); ++i) {
        int number = ((column.top + i) * layer.outputSide + column.x) * layer.planes + plane;
        if (!ownsPixel(column, i)) continue;
        if (layer.parts == 1) {
            storePlane(layer, number, requantised(layer, plane, sumsOf(i, 0), sumsOf(i, 1)));
        } else {
            addToSums(layer, number, sumsOf(i, 0), sumsOf(i, 1));
        }
    }
}

void convolve(Layer layer) {
    int lane = int(gl_LocalInvocationIndex);
    int pixels = layer.outputSide * layer.outputSide;
    int planesToAddUp = layer.parts > 1 ? pixels * layer.planes : 0;
    for (int sum = lane; sum < 8 * planesToAddUp; sum += LANES) arena[placeOfSums(layer, 0) + sum] = 0u;
    if (!SPECIALISED || layer.parts > 1) synchronise();
    for (int task = lane; task < columnsOf(layer) * layer.planes * layer.parts; task += LANES) runTask(layer, task);
    if (!SPECIALISED || layer.parts > 1) synchronise();
    for (int number = lane; number < planesToAddUp; number += LANES) {
        int plane = int(uint(number) % uint(layer.planes));
        int place = placeOfSums(layer, number);
        storePlane(layer, number, requantised(layer, plane, fourSumsAt(place), fourSumsAt(place + 4)));
    }
    synchronise();
}

void runNetwork() {
    loadPicture();
    runLayers();
}

// A channel of the result's first pixel.
int activationAt(int channel) {
    int pair = int(arena[arenaStart() + resultPlace + (channel >> 1)]);
    return bitfieldExtract(pair, 16 * (channel & 1), 16);
}
