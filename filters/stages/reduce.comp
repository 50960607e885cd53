#ifdef STAGE_reduce
// Reduces 8x8 elements to (minimum, maximum, mean, number of pixels). The number is the mean's weight in the next pass.
void compute(ivec3 at, int index) {
    vec4 total = vec4(3e38, -3e38, 0, 0);
    ivec2 end = min(8 * at.xy + 8, source);
    for (int y = 8 * at.y; y < end.y; ++y) {
        for (int x = 8 * at.x; x < end.x; ++x) {
            vec4 part = input_values[y * source.x + x];
            if (pass == 1) part = vec4(vec3(dot(part, selection)), 1);
            total = vec4(min(total.x, part.x), max(total.y, part.y), total.z + part.z * part.w, total.w + part.w);
        }
    }
    output_values[index] = vec4(total.xy, total.z / total.w, extent.xy == ivec2(1) ? 1.0 : total.w);
}
#else
void compute(ivec3 at, int index) {
    vec2 range = summary[0].y - summary[0].x < 1e-4 ? vec2(0, 1) : summary[0].xy;
    vec4 pixel = input_values[index];
    output_values[index] = vec4(clamp((pixel.rgb - range.x) / (range.y - range.x), 0.0, 1.0), pixel.a);
}
#endif
