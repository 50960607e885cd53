// Goes over the heads of a graph, with an invocation for each cell. It comes after picture_table.glsl, and the shader
// that includes it defines `useCell`, which reads that cell with `activationAt`. The heads are numbered through all
// pictures of the batch.

int cellPlace;
int planeLength;

void useCell(int head, ivec2 cell);

int activationAt(int channel) {
    uvec2 four = maps[cellPlace + (channel >> 3) * planeLength + (channel >> 2 & 1)];
    return bitfieldExtract(int((channel & 2) == 0 ? four.x : four.y), 16 * (channel & 1), 16);
}

void main() {
    int number = pictureNumber(groupInStage());
    Picture head = pictures[firstPicture + number];
    int cell = (groupInStage() - head.firstGroup) * GROUP_SIZE + int(gl_LocalInvocationIndex);
    int y = cell / head.resultSize.x;
    cellPlace = head.resultPlace + 2 * cell;
    planeLength = 2 * head.resultSize.x * head.resultSize.y;
    if (y < head.resultSize.y) useCell(number, ivec2(cell - y * head.resultSize.x, y));
}
