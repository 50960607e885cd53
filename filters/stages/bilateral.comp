// Averaging the differences, not the values, leaves a flat picture exactly as it was.
void compute(ivec3 at, int index) {
    vec3 centre = input_values[index].rgb;
    vec3 weights = vec3(0);
    vec3 changes = vec3(0);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            vec3 difference = input_values[neighbour(at, x - size / 2, y - size / 2)].rgb - centre;
            vec3 weight = exp2(spatial[y * size + x] + range * difference * difference);
            weights += weight;
            changes += weight * difference;
        }
    }
    output_values[index] = vec4(centre + (1.0 - alpha) * changes / weights, 1);
}
