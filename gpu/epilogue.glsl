// Comes after every compute shader. It counts the dispatch as done, so that the host notices one that a driver drops.

#undef main

layout(binding = 0, offset = 0) uniform atomic_uint dispatchesDone;

void main() {
    shaderMain();
#if COUNTS_DISPATCHES
    if (gl_GlobalInvocationID == uvec3(0u)) atomicCounterIncrement(dispatchesDone);
#endif
}
