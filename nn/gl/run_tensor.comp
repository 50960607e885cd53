// Runs the first operators of a network from buffer to buffer, for validation. Comes after network.glsl.

layout(std430, binding = 0) readonly buffer Levels { int levels[]; };
layout(std430, binding = 1) writeonly buffer Results { int results[]; };
uniform int side;
uniform int channels;  // Of the result.

int levelAt(int x, int y) {
    return levels[(groupIndex() * side + y) * side + x];
}

void main() {
    if (layerCount > 0) {
        runNetwork(ivec2(side));
    } else {
        extent = ivec2(side);
        loadPicture();
    }
    int count = extent.x * extent.y * channels;
    for (int index = int(gl_LocalInvocationIndex); index < count; index += LANES) {
        int value = layerCount > 0 ? activationAt(index / channels, index % channels) : normalisedLevel(index);
        results[groupIndex() * count + index] = value;
    }
}
