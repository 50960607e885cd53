// The next octave: rounded means of 2x2 pixels, four to an invocation.

layout(local_size_x = GROUP_SIZE) in;
uniform ivec4 source;
uniform ivec4 target;

void main() {
    Octave from = octaveFrom(source);
    Octave to = octaveFrom(target);
    int index = invocationIndex();
    int y = index / to.wordsPerRow;
    if (y >= to.size.y) return;
    int word = 2 * (index - y * to.wordsPerRow);

    ivec4 left = min(4 * word + ivec4(0, 2, 4, 6), from.size.x - 1);
    ivec4 right = min(left + 1, from.size.x - 1);
    ivec4 sum = ivec4(2);
    for (int row = 0; row < 2; ++row) {
        int start = rowStart(from, 2 * y + row);
        uvec3 words = uvec3(loadWord(start + word), loadWord(start + min(word + 1, from.wordsPerRow - 1)), 0);
        sum += pickPixels(words, word, left) + pickPixels(words, word, right);
    }
    imageStore(store, wordPlace(to.firstWord + index), uvec4(packBytes(sum >> 2)));
}
