// Goes over the results of a sliding network, with an invocation for each cell. It comes after picture_table.glsl, and
// the shader that includes it defines `useCell`, which reads that cell with `activationAt`.

layout(std430, binding = 1) readonly buffer Source { uint source[]; };
uniform int wordsInACell;

int cellPlace;

void useCell(int picture, ivec2 cell);

int activationAt(int channel) {
    int pair = int(source[cellPlace + (channel >> 1)]);
    return bitfieldExtract(pair, 16 * (channel & 1), 16);
}

void main() {
    int number = pictureNumber(groupIndex());
    Picture picture = pictures[firstPicture + number];
    int cell = (groupIndex() - picture.firstGroup) * GROUP_SIZE + int(gl_LocalInvocationIndex);
    int y = int(uint(cell) / uint(picture.width));
    cellPlace = picture.inputPlace + cell * wordsInACell;
    if (y < picture.height) useCell(number, ivec2(cell - y * picture.width, y));
}
