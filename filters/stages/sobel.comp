float difference(ivec3 at, int dx, int dy) {
    return input_values[neighbour(at, dx, dy)] - input_values[neighbour(at, -dx, -dy)];
}

void compute(ivec3 at, int index) {
    float falling = difference(at, 1, 1);
    float rising = difference(at, 1, -1);
    output_values[index] = vec2(falling + rising + 2.0 * difference(at, 1, 0), falling - rising + 2.0 * difference(at, 0, 1)) / 8.0;
}
