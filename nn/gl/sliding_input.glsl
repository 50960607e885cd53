// Writes the normalised pictures of a sliding network, with an invocation for each word. It comes after
// picture_table.glsl, and the shader that includes it defines `levelAt`.

layout(std430, binding = 0) writeonly buffer Target { uint target[]; };
uniform int pixelsInAWord;
uniform ivec2 rescale;  // The centre and the gain.

int levelAt(int picture, int x, int y);

void main() {
    int number = pictureNumber(groupIndex());
    Picture picture = pictures[firstPicture + number];
    int pitch = (picture.width + pixelsInAWord - 1) / pixelsInAWord;
    int word = (groupIndex() - picture.firstGroup) * GROUP_SIZE + int(gl_LocalInvocationIndex);
    int y = int(uint(word) / uint(pitch));
    if (y >= picture.height) return;
    int firstX = (word - y * pitch) * pixelsInAWord;
    uint values = 0u;
    for (int i = 0; i < min(pixelsInAWord, picture.width - firstX); ++i) {
        int value = (levelAt(number, firstX + i, y) - rescale.x) * rescale.y;
        values |= uint(value & 65535) << (16 * i);
    }
    target[picture.outputPlace + word] = values;
}
