// One addition of a graph, with an invocation for each pixel of each plane. It comes after picture_table.glsl, and the
// host defines GAIN_BITS.

// For each plane: the eight gains of the source, and then those of the addend.
layout(std430, binding = 2) readonly buffer Constants { ivec4 constants[]; };
uniform int upsampling;  // How many pixels of the source lie along one of the addend.

// `first` is the index of the source's gains in `constants`.
uint added(uint sourceBytes, uint addendBytes, int first) {
    ivec4 sums = unpackBytes(sourceBytes) * constants[first] + unpackBytes(addendBytes) * constants[first + 2];
    return packBytes(min((sums + (1 << (GAIN_BITS - 1))) >> GAIN_BITS, 255));
}

void main() {
    Picture picture = pictures[firstPicture + pictureNumber(groupInStage())];
    ivec2 size = picture.resultSize;
    int plane = int(gl_WorkGroupID.y);
    int pixel = (groupInStage() - picture.firstGroup) * GROUP_SIZE + int(gl_LocalInvocationIndex);
    int pixels = size.x * size.y;
    if (pixel >= pixels) return;
    ivec2 addendSize = (size + upsampling - 1) / upsampling;
    ivec2 coarse = ivec2(pixel % size.x, pixel / size.x) / upsampling;
    uvec2 first = maps[picture.sourcePlace + plane * pixels + pixel];
    uvec2 second = maps[picture.addendPlace + (plane * addendSize.y + coarse.y) * addendSize.x + coarse.x];
    uint low = added(first.x, second.x, 4 * plane);
    uint high = added(first.y, second.y, 4 * plane + 1);
    maps[picture.resultPlace + plane * pixels + pixel] = uvec2(low, high);
}
