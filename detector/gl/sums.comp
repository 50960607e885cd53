// The windowed sums of all block sizes in one 3D texture. For a block of w by h pixels, shift (x mod w, y mod h) of the
// atlas goes to a slice of its own, in which the blocks of a feature are neighbours. Four neighbours in a row share a texel.
//
// An invocation walks along a row of the atlas, and at each step makes one texel in each of the row's w slices. The host
// generates `sumKernel`, which calls `sumBlocks` with constants, so that the compiler unrolls the loops for each size.

layout(local_size_x = GROUP_COLUMNS, local_size_y = GROUP_ROWS) in;
layout(rgba8ui, binding = 1) readonly uniform uimage2D atlas;
layout(SUMS_FORMAT, binding = 0) writeonly uniform uimage3D slices;
uniform ivec2 atlasTexels;
uniform int groupsAcross;  // For each block size.

void sumKernel(int number);

// Past the atlas an image reads as zero. No window uses those sums.
void sumRow(ivec2 block, int firstSlice, int texelX, int y) {
    int columns[4 * ((5 * WIDEST_BLOCK + 2) / 4)];
    for (int texel = 0; texel < (5 * block.x + 2) / 4; ++texel) {
        uvec4 sum = uvec4(0);
        for (int row = 0; row < block.y; ++row) {
            sum += imageLoad(atlas, ivec2(texelX * block.x + texel, y + row));
        }
        for (int i = 0; i < 4; ++i) columns[4 * texel + i] = int(sum[i]);
    }
    int area = block.x * block.y;
    int sliceRow = int(uint(y) / uint(block.y));
    int shiftY = y - sliceRow * block.y;
    for (int shiftX = 0; shiftX < block.x; ++shiftX) {
        ivec4 sums = ivec4(0);
        // Mesa unrolls only loops with constant bounds, and `columns` stays in registers only if it does.
        for (int column = 0; column < block.x; ++column) {
            int i = shiftX + column;
            sums += ivec4(columns[i], columns[i + block.x], columns[i + 2 * block.x], columns[i + 3 * block.x]);
        }
        uvec4 values = PRECISION == 16 ? uvec4(sums) : uvec4(sums + area / 2) / uint(area);
        imageStore(slices, ivec3(texelX, sliceRow, firstSlice + shiftY * block.x + shiftX), values);
    }
}

void sumBlocks(ivec2 block, int firstSlice) {
    int y = int(gl_GlobalInvocationID.y);
    int first = int(gl_WorkGroupID.x) % groupsAcross * GROUP_COLUMNS * TEXELS_EACH;
    int end = min(first + GROUP_COLUMNS * TEXELS_EACH, (atlasTexels.x + block.x - 1) / block.x);
    for (int texelX = first + int(gl_LocalInvocationID.x); texelX < end; texelX += GROUP_COLUMNS) {
        sumRow(block, firstSlice, texelX, y);
    }
}

void main() {
    if (int(gl_GlobalInvocationID.y) < atlasTexels.y) sumKernel(int(gl_WorkGroupID.x) / groupsAcross);
}
