// Comes before every compute shader.

precision highp float;
precision highp int;
precision highp usampler3D;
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
