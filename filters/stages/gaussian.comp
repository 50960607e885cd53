float tap(ivec3 at, int offset) {
#ifdef STAGE_gaussian_horizontal
    return input_values[neighbour(at, offset, 0)];
#else
    return input_values[neighbour(at, 0, offset)];
#endif
}

void compute(ivec3 at, int index) {
    output_values[index] = (tap(at, -2) + tap(at, 2) + 4.0 * (tap(at, -1) + tap(at, 1)) + 6.0 * tap(at, 0)) / 16.0;
}
