// The windowed sums of one block size. Shift (x mod w, y mod h) of the atlas goes to a slice of its own, in which
// the blocks of a feature are neighbours; four neighbours in a row share a texel.
//
// An invocation walks along a row of the atlas, and at each step makes one texel in each of the row's w slices.

layout(local_size_x = GROUP_COLUMNS, local_size_y = GROUP_ROWS) in;
layout(rgba8ui, binding = 1) readonly uniform uimage2D atlas;
layout(SUMS_FORMAT, binding = 0) writeonly uniform uimage3D slices;
uniform ivec2 atlasTexels;

const int AREA = BLOCK.x * BLOCK.y;
const int TEXELS_READ = (5 * BLOCK.x + 2) / 4;

// Past the atlas an image reads as zero. No window uses those sums.
void sumRow(int texelX, int y) {
    int columns[4 * TEXELS_READ];
    for (int texel = 0; texel < TEXELS_READ; ++texel) {
        uvec4 sum = uvec4(0);
        for (int row = 0; row < BLOCK.y; ++row) {
            sum += imageLoad(atlas, ivec2(texelX * BLOCK.x + texel, y + row));
        }
        for (int i = 0; i < 4; ++i) columns[4 * texel + i] = int(sum[i]);
    }
    int sliceRow = int(uint(y) / uint(BLOCK.y));
    int shiftY = y - sliceRow * BLOCK.y;
    for (int shiftX = 0; shiftX < BLOCK.x; ++shiftX) {
        ivec4 sums = ivec4(0);
        // Mesa unrolls only loops with constant bounds, and `columns` stays in registers only if it does.
        for (int column = 0; column < BLOCK.x; ++column) {
            int i = shiftX + column;
            sums += ivec4(columns[i], columns[i + BLOCK.x], columns[i + 2 * BLOCK.x], columns[i + 3 * BLOCK.x]);
        }
        uvec4 values = PRECISION == 16 ? uvec4(sums) : uvec4(sums + AREA / 2) / uint(AREA);
        imageStore(slices, ivec3(texelX, sliceRow, FIRST_SLICE + shiftY * BLOCK.x + shiftX), values);
    }
}

void main() {
    int y = int(gl_GlobalInvocationID.y);
    if (y >= atlasTexels.y) return;
    int first = int(gl_WorkGroupID.x) * GROUP_COLUMNS * TEXELS_EACH;
    int end = min(first + GROUP_COLUMNS * TEXELS_EACH, (atlasTexels.x + BLOCK.x - 1) / BLOCK.x);
    for (int texelX = first + int(gl_LocalInvocationID.x); texelX < end; texelX += GROUP_COLUMNS) sumRow(texelX, y);
}
