// Except for the prefix sum, an invocation takes one tile. rle.cpp has checked the offsets and the stream.

#if defined(STAGE_rle_count) || defined(STAGE_rle_encode)
void compute(ivec3 at, int tile) {
    int end = min(count, (tile + 1) * block_size);
    uint words = 0u;
    uint run = 0u;
    for (int i = tile * block_size; i < end; ++i) {
        ++run;
        if (i + 1 < end && values[i + 1] == values[i]) continue;
#ifdef STAGE_rle_encode
        encoded[offsets[tile] + words] = values[i];
        encoded[offsets[tile] + words + 1u] = run;
#endif
        words += 2u;
        run = 0u;
    }
#ifdef STAGE_rle_count
    sizes[tile] = words;
#endif
}
#endif

#ifdef STAGE_rle_offsets
void compute(ivec3 at, int index) {
    uint sum = 0u;
    int from = reach == 1 ? index - 1 : index;
    for (int i = 0; i < 16 && from >= 0; ++i, from -= reach) sum += sizes[from];
    offsets[index] = sum;
}
#endif

#ifdef STAGE_rle_decode
void compute(ivec3 at, int tile) {
    uint pair = offsets[tile];
    uint written = 0u;
    for (int i = tile * block_size; i < min(count, (tile + 1) * block_size); ++i) {
        restored[i] = encoded[pair];
        if (++written < encoded[pair + 1u]) continue;
        pair += 2u;
        written = 0u;
    }
}
#endif
