// One convolution of a graph. It comes after picture_table.glsl. The host defines PIXELS_EACH, and SHAPE, which is a
// constant in a shader for one shape of layer, and otherwise the uniform `anyShape`.
//
// A work group computes one plane of the result, so all its invocations read the same weights. The products are added up
// as floats, which every GPU multiplies at full speed. That is exact in any order, since the loader refuses a graph
// whose sums may pass 2^24.

// For each plane of the result: by row, column and input channel, the weights of its eight channels.
layout(std430, binding = 0) readonly buffer Weights { vec4 weights[]; };
// For each plane of the result: the eight biases, and then the eight shifts.
layout(std430, binding = 2) readonly buffer Constants { ivec4 constants[]; };

uniform ivec4 anyShape;
#define KERNEL SHAPE.x
#define STRIDE SHAPE.y
#define INPUT_PLANES SHAPE.z
#define IS_HEAD (SHAPE.w != 0)
uniform ivec2 range;  // The lowest and the highest result.

Picture picture;

// Each of an invocation's pixels has eight sums, which stay in registers.
vec4 lowSums[PIXELS_EACH];
vec4 highSums[PIXELS_EACH];
ivec2 corners[PIXELS_EACH];  // The top left of each pixel's square in the source.

// Neighbouring invocations take neighbouring pixels, so that their loads coalesce.
int pixelNumber(int index) {
    return ((groupInStage() - picture.firstGroup) * PIXELS_EACH + index) * GROUP_SIZE + int(gl_LocalInvocationIndex);
}

// Adds the products of four input channels, whose weights start at `firstWeight`.
void accumulate(uint words[PIXELS_EACH], int firstWeight) {
    for (int channel = 0; channel < 4; ++channel) {
        vec4 lowWeights = weights[firstWeight + 2 * channel];
        vec4 highWeights = weights[firstWeight + 2 * channel + 1];
        for (int i = 0; i < PIXELS_EACH; ++i) {
            float value = float(words[i] >> (8 * channel) & 255u);
            lowSums[i] += value * lowWeights;
            highSums[i] += value * highWeights;
        }
    }
}

// Adds the products of all input channels at one position of the kernel.
void accumulatePosition(ivec2 position, int firstWeight) {
    ivec2 sourceSize = picture.sourceSize;
    int places[PIXELS_EACH];
    uint masks[PIXELS_EACH];  // 0 for a pixel of the padding, which is read from elsewhere and then cleared.
    for (int i = 0; i < PIXELS_EACH; ++i) {
        ivec2 pixel = corners[i] + position;
        bool isInside = all(lessThan(uvec2(pixel), uvec2(sourceSize)));
        places[i] = isInside ? pixel.y * sourceSize.x + pixel.x : 0;
        masks[i] = isInside ? 0xffffffffu : 0u;
    }
    for (int plane = 0; plane < INPUT_PLANES; ++plane) {
        uint lowWords[PIXELS_EACH];
        uint highWords[PIXELS_EACH];
        for (int i = 0; i < PIXELS_EACH; ++i) {
            uvec2 bytes = maps[picture.sourcePlace + plane * sourceSize.x * sourceSize.y + places[i]];
            lowWords[i] = bytes.x & masks[i];
            highWords[i] = bytes.y & masks[i];
        }
        accumulate(lowWords, firstWeight + 16 * plane);
        accumulate(highWords, firstWeight + 16 * plane + 8);
    }
}

// `first` is the index of the biases in `constants`.
ivec4 requantised(vec4 sums, int first) {
    ivec4 biases = constants[first];
    ivec4 shifts = constants[first + 2];
    return clamp((ivec4(sums) + biases) >> shifts, range.x, range.y);
}

uvec2 packHalves(ivec4 values) {
    return uvec2(values.xz & 65535) | uvec2(values.yw) << 16;
}

void main() {
    picture = pictures[firstPicture + pictureNumber(groupInStage())];
    ivec2 resultSize = picture.resultSize;
    int plane = int(gl_WorkGroupID.y);
    for (int i = 0; i < PIXELS_EACH; ++i) {
        int pixel = pixelNumber(i);
        int y = pixel / resultSize.x;
        corners[i] = ivec2(pixel - y * resultSize.x, y) * STRIDE - (KERNEL - 1) / 2;
        lowSums[i] = vec4(0.0);
        highSums[i] = vec4(0.0);
    }
    for (int position = 0; position < KERNEL * KERNEL; ++position) {
        int firstWeight = (plane * KERNEL * KERNEL + position) * INPUT_PLANES * 16;
        accumulatePosition(ivec2(position % KERNEL, position / KERNEL), firstWeight);
    }
    int pixels = resultSize.x * resultSize.y;
    for (int i = 0; i < PIXELS_EACH; ++i) {
        ivec4 low = requantised(lowSums[i], 4 * plane);
        ivec4 high = requantised(highSums[i], 4 * plane + 1);
        int place = plane * pixels + pixelNumber(i);
        if (pixelNumber(i) >= pixels) continue;
        if (IS_HEAD) {
            maps[picture.resultPlace + 2 * place] = packHalves(low);
            maps[picture.resultPlace + 2 * place + 1] = packHalves(high);
        } else {
            maps[picture.resultPlace + place] = uvec2(packBytes(low), packBytes(high));
        }
    }
}
