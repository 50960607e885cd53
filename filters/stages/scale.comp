void compute(ivec3 at, int index) {
#ifdef STAGE_scale_color
    vec4 colour = input_values[index];
    output_values[index] = vec4(gain * colour.rgb + offset, colour.a);
#else
    output_values[index] = gain * input_values[index] + offset;
#endif
}
