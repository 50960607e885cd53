// Writes the input of a graph with up to eight channels, with an invocation for each pixel. It comes after
// picture_table.glsl, and the shader that includes it defines `bytesAt`.

uvec2 bytesAt(int picture, ivec2 pixel);

void main() {
    int number = pictureNumber(groupInStage());
    Picture picture = pictures[firstPicture + number];
    int pixel = (groupInStage() - picture.firstGroup) * GROUP_SIZE + int(gl_LocalInvocationIndex);
    int y = pixel / picture.resultSize.x;
    if (y >= picture.resultSize.y) return;
    maps[picture.resultPlace + pixel] = bytesAt(number, ivec2(pixel - y * picture.resultSize.x, y));
}
