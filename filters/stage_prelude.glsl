// Comes before the shader of every imaging stage.

layout(local_size_x = GROUP_SIZE) in;
uniform ivec3 extent;

// The index of an element. Outside the extent, that of the nearest one.
int indexOf(ivec3 at) {
    at = clamp(at, ivec3(0), extent - 1);
    return (at.z * extent.y + at.y) * extent.x + at.x;
}

int neighbour(ivec3 at, int dx, int dy) {
    return indexOf(at + ivec3(dx, dy, 0));
}

void compute(ivec3 at, int index);

void main() {
    int index = invocationIndex();
    int row = index / extent.x;
    int plane = row / extent.y;
    if (plane < extent.z) compute(ivec3(index - row * extent.x, row - plane * extent.y, plane), index);
}
