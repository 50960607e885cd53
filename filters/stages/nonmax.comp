void compute(ivec3 at, int index) {
    float value = input_values[index];
    bool wins = value > threshold;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            int other = neighbour(at, dx, dy);
            if (input_values[other] > value || (input_values[other] == value && other < index)) wins = false;
        }
    }
    output_values[index] = uint(wins);
}
