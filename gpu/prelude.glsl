// Comes before every compute shader.

precision highp float;
precision highp int;
precision highp isampler2D;
precision highp usampler3D;
precision highp usampler2DArray;
precision highp iimage2D;
precision highp uimage2D;
precision highp uimage3D;
precision highp uimage2DArray;

// A dimension may hold only 65,535 groups, so long dispatches are folded into two.
int groupIndex() {
    return int(gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x);
}

int invocationIndex() {
    return groupIndex() * GROUP_SIZE + int(gl_LocalInvocationIndex);
}

uint packBytes(ivec4 bytes) {
    uvec4 b = uvec4(bytes);
    return b.x | b.y << 8 | b.z << 16 | b.w << 24;
}

ivec4 unpackBytes(uint word) {
    return ivec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u);
}

// The product has 64 bits until it is shifted. base/arithmetic.hpp has the same function.
int mulShift(int a, int b, int shift) {
    int high;
    int low;
    imulExtended(a, b, high, low);
    if (shift >= 32) return high >> (shift - 32);
    return shift == 0 ? low : high << (32 - shift) | int(uint(low) >> shift);
}

// llvmpipe allows an invocation 65,535 iterations for all its loops together. After that it silently ends each loop
// early. Call this after the work to learn whether that has happened: it runs a loop of two iterations and counts them.
// The 2 must come from a uniform, or the compiler would remove the loop.
bool loopsWereCutShort(int two) {
    int turns = 0;
    for (int rest = two; rest > 0; rest >>= 1) ++turns;
    return turns != 2;
}

// Files that are also compiled as C++ put this before each function. It means nothing in GLSL.
#define SHARED

// epilogue.glsl has the real entry point, which calls the shader's own.
#define main shaderMain
