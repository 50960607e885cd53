// A work group takes 8x8 pixels: `at` is the invocation within its group, and then the group's column and row.
void compute(ivec3 at, int index) {
    ivec2 pixel = 8 * at.yz + ivec2(at.x & 7, at.x >> 3);
    if (any(greaterThanEqual(pixel, area))) return;
    ivec4 colour = unpackBytes(input_values[pixel.y * pitches.x + pixel.x]);
    ivec3 straight = min((colour.rgb * 255 + colour.a / 2) / max(colour.a, 1), 255);
    output_values[pixel.y * pitches.y + pixel.x] = colour.a == 0 ? 0u : packBytes(ivec4(straight, colour.a));
}
