// Runs the first layers of a network on patches from a buffer, and copies the last of them out. It is for validation, and
// comes after patch_network.glsl.

layout(std430, binding = 0) readonly buffer Levels { int levels[]; };
layout(std430, binding = 1) writeonly buffer Results { uint results[]; };
uniform int resultWords;

int levelAt(int x, int y) {
    return levels[(groupIndex() * picture.x + y) * picture.x + x];
}

void main() {
    runNetwork();
    for (int word = int(gl_LocalInvocationIndex); word < resultWords; word += LANES) {
        results[groupIndex() * resultWords + word] = arena[arenaStart() + resultPlace + word];
    }
}
