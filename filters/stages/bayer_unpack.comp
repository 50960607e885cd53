uint byteAt(int index) {
    return packed_words[index >> 2] >> (8 * (index & 3)) & 255u;
}

// MIPI packing stores the high bytes of a group of samples, and then one byte with the low bits of them all. In that
// byte, the first sample has the lowest bits.
uint mipiSample(int index, int group, int lowBits) {
    int first = index / group * (group + 1);
    int place = index % group;
    return byteAt(first + place) << lowBits | (byteAt(first + group) >> (place * lowBits) & ((1u << lowBits) - 1u));
}

void compute(ivec3 at, int index) {
    if (packing == 0) samples[index] = byteAt(index);
    if (packing == 1) samples[index] = (byteAt(2 * index) | byteAt(2 * index + 1) << 8) & ((1u << bit_depth) - 1u);
    if (packing == 2) samples[index] = mipiSample(index, 4, 2);
    if (packing == 3) samples[index] = mipiSample(index, 2, 4);
}
