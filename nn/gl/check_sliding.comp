// Gives a sliding network equal pictures from a buffer. It is for validation, and comes after sliding_input.glsl.

layout(std430, binding = 2) readonly buffer Levels { int levels[]; };
uniform ivec2 size;

int levelAt(int picture, int x, int y) {
    return levels[(picture * size.y + y) * size.x + x];
}
