// One layer of a sliding network, over whole pictures. It comes after convolution.glsl and picture_table.glsl, and the
// host defines LAYER. A work group computes one plane, so all its invocations read the same weights.

layout(std430, binding = 0) writeonly buffer Target { uvec2 target[]; };
layout(std430, binding = 1) readonly buffer Source { uint source[]; };
uniform int layerNumber;

uint inputWord(int place) {
    return source[place];
}

void main() {
    Layer layer = LAYER;
    Picture picture = pictures[firstPicture + pictureNumber(groupIndex())];
    uint group = uint(groupIndex() - picture.firstGroup);
    int plane = int(group % uint(layer.planes));
    int columnNumber = int(group / uint(layer.planes)) * GROUP_SIZE + int(gl_LocalInvocationIndex);
    Column column = columnAt(layer, columnNumber, ivec2(picture.width, picture.height));
    sumProducts(layer, column, plane, 0, picture.inputPlace, picture.inputPitch);
    for (int i = 0; i < PIXELS_EACH; ++i) {
        int pixel = (column.top + i) * picture.width + column.x;
        int place = (picture.outputPlace + (pixel * layer.planes + plane) * wordsInAPlane(layer)) / 2;
        if (!ownsPixel(column, i)) continue;
        uvec4 words = requantised(layer, plane, sumsOf(i, 0), sumsOf(i, 1));
        target[place] = words.xy;
        if (layer.givesBytes == 0) target[place + 1] = words.zw;
    }
}
