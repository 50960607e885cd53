#ifdef STAGE_harris_tensor
void compute(ivec3 at, int index) {
    vec2 gradient = input_values[index];
    output_values[index] = vec4(gradient.xxy * gradient.xyy, 0);
}
#else
vec3 column(ivec3 at, int dx) {
    return input_values[neighbour(at, dx, -1)].xyz + input_values[neighbour(at, dx, 1)].xyz +
           2.0 * input_values[neighbour(at, dx, 0)].xyz;
}

void compute(ivec3 at, int index) {
    vec3 tensor = (column(at, -1) + column(at, 1) + 2.0 * column(at, 0)) / 16.0;
    float trace = tensor.x + tensor.z;
    output_values[index] = tensor.x * tensor.z - tensor.y * tensor.y - harris_k * trace * trace;
}
#endif
