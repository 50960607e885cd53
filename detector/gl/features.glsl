// One stage for one window. Unrolled groups call this with constants, which the compiler folds away.

struct Feature {
    ivec2 position;
    ivec2 block;
    int grid;
    int blockA;
    int blockB;
    int volume;  // Which 3D texture has the sums of this block size, and from which slice on.
    int firstSlice;
};

#ifdef TABLE_DRIVEN
// Integer division by a variable is slow on every GPU, so this divides floats. With a half added, the quotient of two
// small integers is never near a whole number, so rounding errors cannot change its floor.
ivec2 divide(ivec2 position, ivec2 block) { return ivec2((vec2(position) + 0.5) / vec2(block)); }
#else
ivec2 divide(ivec2 position, ivec2 block) { return ivec2(uvec2(position) / uvec2(block)); }
#endif

// Where a grid's first block lies: its column, row and slice.
ivec3 locateGrid(Feature feature, ivec2 window) {
    ivec2 corner = window + feature.position;
    ivec2 place = divide(corner, feature.block);
    ivec2 shift = corner - place * feature.block;
    return ivec3(place, feature.firstSlice + shift.y * feature.block.x + shift.x);
}

// Four neighbouring sums, which may straddle two texels.
ivec4 fetchRow(int volume, ivec3 place) {
    ivec3 texel = ivec3(place.x >> 2, place.yz);
    ivec4 first = fetchSums(volume, texel);
    ivec4 second = fetchSums(volume, texel + ivec3(1, 0, 0));
    bool skipTwo = (place.x & 2) != 0;
    ivec4 head = skipTwo ? ivec4(first.zw, second.xy) : first;
    int next = skipTwo ? second.z : second.x;
    return (place.x & 1) != 0 ? ivec4(head.yzw, next) : head;
}

struct Grid {
    ivec4 rows[4];
};

// A 3x3 grid is filled up to 4x4 with blocks that are brighter than any real one, and so change no rank.
Grid fetchGrid(Feature feature, ivec3 place) {
    const int NO_BLOCK = 1 << 20;
    Grid grid;
    for (int row = 0; row < 4; ++row) {
        grid.rows[row] = ivec4(NO_BLOCK);
        if (row < 3 || (LARGEST_GRID == 4 && feature.grid == 4)) {
            grid.rows[row] = fetchRow(feature.volume, place + ivec3(0, row, 0));
        }
        if (LARGEST_GRID == 3 || feature.grid == 3) grid.rows[row].w = NO_BLOCK;
    }
    return grid;
}

// How many blocks are darker than this one, whose number is 4 * row + column. Selections keep the grid in registers,
// where a variable index would put it in memory.
int rankOf(Grid grid, int block) {
    ivec4 row = block < 8 ? (block < 4 ? grid.rows[0] : grid.rows[1]) : (block < 12 ? grid.rows[2] : grid.rows[3]);
    ivec2 pair = (block & 2) == 0 ? row.xy : row.zw;
    ivec4 value = ivec4((block & 1) == 0 ? pair.x : pair.y);
    ivec4 darker = ivec4(0);
    for (int i = 0; i < LARGEST_GRID; ++i) darker += ivec4(lessThan(grid.rows[i], value));
    return darker.x + darker.y + darker.z + (LARGEST_GRID == 4 ? darker.w : 0);
}

int outcomeOf(Feature feature, Grid grid) {
    return rankOf(grid, feature.blockA) - rankOf(grid, feature.blockB) + feature.grid * feature.grid - 1;
}
