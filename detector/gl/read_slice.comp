// Copies a rectangle of one slice to a buffer. OpenGL ES cannot read a texture back directly.

layout(local_size_x = GROUP_SIZE) in;
layout(binding = 0) uniform usampler3D slices;
layout(std430, binding = 0) writeonly buffer Texels { uvec2 texels[]; };
uniform ivec3 extent;  // Texels across and down, and the slice.

void main() {
    int index = invocationIndex();
    if (index >= extent.x * extent.y) return;
    uvec4 sums = texelFetch(slices, ivec3(index % extent.x, index / extent.x, extent.z), 0);
    texels[index] = sums.xz | sums.yw << 16;
}
