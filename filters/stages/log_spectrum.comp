void compute(ivec3 at, int index) {
    ivec2 frequency = (at.xy + (extent.xy + 1) / 2) % extent.xy;
    float magnitude = length(input_values[frequency.y * extent.x + frequency.x]);
    output_values[index] = log2(1.0 + magnitude) / log2(1.0 + float(extent.x) * float(extent.y));
}
