void compute(ivec3 at, int index) {
    gray[index] = dot(colors[index].rgb, vec3(0.2126, 0.7152, 0.0722));
}
