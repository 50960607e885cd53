// Empties the lists of windows for an atlas, with an invocation for each of its counters. Comes after window_list.glsl.

layout(local_size_x = COUNTERS_IN_A_SET) in;

layout(std430, binding = 0) writeonly buffer Even { Counter even[]; };
layout(std430, binding = 1) writeonly buffer Odd { Counter odd[]; };
layout(std430, binding = 2) writeonly buffer Accepted { Counter accepted[]; };

void main() {
    int counter = firstCounter + int(gl_LocalInvocationIndex);
    // An empty list gets one work group too, so that the dispatch counter still rises.
    const Counter empty = Counter(1u, 1u, 1u, 0u);
    even[counter] = empty;
    odd[counter] = empty;
    accepted[counter] = empty;
}
