// Finds the duplicates in a long list, with an invocation for each candidate and segment. Comes after duplicates.glsl.

layout(local_size_x = GROUP_SIZE) in;

void main() {
    int index = int(gl_GlobalInvocationID.x);
    int segment = int(gl_WorkGroupID.y);
    if (index >= lengthOf(list)) return;
    if (findDuplicates(index, segment)) atomicOr(entries[lists[list].first + index].segments, 1u << segment);
}
