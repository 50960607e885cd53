void compute(ivec3 at, int index) {
#if defined(STAGE_unpack_color)
    output_values[index] = vec4(unpackBytes(input_values[index])) / 255.0;
#elif defined(STAGE_pack_color)
    // The detour through the bits stops the compiler from using a fused multiply-add, which rounds unlike the CPU.
    vec4 scaled = intBitsToFloat(floatBitsToInt(clamp(input_values[index], 0.0, 1.0) * 255.0) & 0x7fffffff);
    output_values[index] = packBytes(ivec4(scaled + 0.5));
#elif defined(STAGE_gray_to_color)
    output_values[index] = vec4(vec3(input_values[index]), 1);
#elif defined(STAGE_to_complex)
    output_values[index] = vec2(input_values[index], 0);
#elif defined(STAGE_real_part)
    output_values[index] = input_values[index].x;
#elif defined(STAGE_magnitude)
    output_values[index] = length(input_values[index]);
#elif defined(STAGE_mask_to_gray)
    output_values[index] = float(input_values[index] != 0u);
#elif defined(STAGE_pack_gray)
    ivec4 greys = ivec4(0);
    for (int i = 0; i < min(4, width - 4 * at.x); ++i) {
        ivec4 colour = unpackBytes(input_values[at.y * width + 4 * at.x + i]);
        greys[i] = (77 * colour.r + 150 * colour.g + 29 * colour.b + 128) >> 8;
    }
    output_values[index] = packBytes(greys);
#endif
}
