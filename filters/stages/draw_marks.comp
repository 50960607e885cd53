const int kArm = 3;

void compute(ivec3 at, int index) {
    uint marked = 0u;
    for (int offset = -kArm; offset <= kArm; ++offset)
        marked |= marks[neighbour(at, offset, 0)] | marks[neighbour(at, 0, offset)];
    output_values[index] = marked != 0u ? vec4(1, 0, 0, 1) : vec4(vec3(gray[index]), 1);
}
