// Moves and scores each candidate of a list as a network's result says.

layout(local_size_x = GROUP_SIZE) in;

uniform int weight;
uniform int mirrored;

void main() {
    int index = invocationIndex();
    if (index < listLength()) entries[index].candidate = correctedBy(index, entries[index].candidate, weight, mirrored != 0);
}
