// One addition of a graph, with an invocation for each pixel of each plane. graph_convolution.comp explains the planes.
// The host defines GAIN_BITS, and UPSAMPLING, which is how many pixels of the source lie along one of the addend.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) readonly buffer Source { uvec2 source[]; };
layout(std430, binding = 1) readonly buffer Addend { uvec2 addend[]; };
// For each plane: the eight gains of the source, and then those of the addend.
layout(std430, binding = 2) readonly buffer Constants { ivec4 constants[]; };
layout(std430, binding = 3) writeonly buffer Result { uvec2 result[]; };

uniform ivec2 resultSize;
uniform int firstPixel;

// `first` is the index of the source's gains in `constants`.
uint added(uint sourceBytes, uint addendBytes, int first) {
    ivec4 sums = unpackBytes(sourceBytes) * constants[first] + unpackBytes(addendBytes) * constants[first + 2];
    return packBytes(min((sums + (1 << (GAIN_BITS - 1))) >> GAIN_BITS, 255));
}

void main() {
    int plane = int(gl_WorkGroupID.y);
    int pixel = firstPixel + int(gl_GlobalInvocationID.x);
    int pixels = resultSize.x * resultSize.y;
    if (pixel >= pixels) return;
    ivec2 addendSize = (resultSize + UPSAMPLING - 1) / UPSAMPLING;
    ivec2 coarse = ivec2(pixel % resultSize.x, pixel / resultSize.x) / UPSAMPLING;
    uvec2 first = source[plane * pixels + pixel];
    uvec2 second = addend[(plane * addendSize.y + coarse.y) * addendSize.x + coarse.x];
    uint low = added(first.x, second.x, 4 * plane);
    uint high = added(first.y, second.y, 4 * plane + 1);
    result[plane * pixels + pixel] = uvec2(low, high);
}
