// A vector with 1 in the channel that the sensor measures at this site, and 0 in the other two.
vec3 colourAt(ivec2 site) {
    ivec2 fromRed = (site ^ ivec2(pattern == 1 || pattern == 2, pattern == 1 || pattern == 3)) & 1;
    return vec3(equal(ivec3(fromRed.x + fromRed.y), ivec3(0, 1, 2)));
}

void compute(ivec3 at, int index) {
    vec3 sums = vec3(0);
    vec3 counts = vec3(0);
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            vec3 colour = colourAt(clamp(at.xy + ivec2(dx, dy), ivec2(0), extent.xy - 1));
            sums += colour * float(samples[neighbour(at, dx, dy)]);
            counts += colour;
        }
    }
    vec3 measured = colourAt(at.xy);
    vec3 colour = measured * float(samples[index]) + (1.0 - measured) * sums / max(counts, 1.0);
    colors[index] = vec4(colour / float((1 << bit_depth) - 1), 1);
}
