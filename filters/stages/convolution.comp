#if defined(STAGE_convolution2d)
#define Value vec2
#elif defined(STAGE_convolution_color)
#define Value vec4
#else
#define Value float
#endif

void compute(ivec3 at, int index) {
    Value sum = Value(0);
    ivec3 tap = ivec3(0);
    // This is one loop and not three, since llvmpipe limits the iterations of all nested loops together.
    for (int i = 0; i < kernel_size.x * kernel_size.y * kernel_size.z; ++i) {
        sum += coefficients[i] * input_values[indexOf(at + kernel_size / 2 - tap)];
        if (++tap.x == kernel_size.x) tap = ivec3(0, tap.y + 1, tap.z);
        if (tap.y == kernel_size.y) tap = ivec3(0, 0, tap.z + 1);
    }
#ifdef STAGE_convolution_color
    sum.a = input_values[index].a;
#endif
    output_values[index] = sum;
}
