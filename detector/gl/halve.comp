// Makes several octaves, each from the one before by rounded means of 2x2 pixels. A work group takes a square tile of
// the source all the way down, so it needs nothing from the others. It may first apply a tone curve to its tile.

layout(local_size_x = GROUP_SIZE) in;

// The curve of imaging/tone_curve.hpp. Each line has a slope in sixteenths, and an offset.
layout(std430, binding = 0) readonly buffer Lines { ivec2 lines[]; };
uniform int lineCount;
uniform ivec4 source;  // The octave to start from.
uniform int tileSide;  // In pixels of the source. It is still a whole number of words after all the halvings.
uniform int halvings;
// Cb and Cr are halved together. Each plane has so many rows of work groups, and lies so many words after the last.
uniform int tileRows;
uniform int planeWords;

ivec4 toned(ivec4 levels) {
    ivec4 lowest = ivec4(255);
    for (int line = 0; line < lineCount; ++line) {
        lowest = min(lowest, ((levels * lines[line].x + 8) >> 4) + lines[line].y);
    }
    return lowest;
}

// The four pixels of the next octave's word at `place`.
ivec4 halved(Octave from, ivec2 place) {
    int word = 2 * place.x;
    ivec4 left = min(4 * word + ivec4(0, 2, 4, 6), from.size.x - 1);
    ivec4 right = min(left + 1, from.size.x - 1);
    ivec4 sum = ivec4(2);
    for (int row = 0; row < 2; ++row) {
        int start = rowStart(from, 2 * place.y + row);
        uvec3 words = uvec3(loadWord(start + word), loadWord(start + min(word + 1, from.wordsPerRow - 1)), 0);
        sum += pickPixels(words, word, left) + pickPixels(words, word, right);
    }
    return sum >> 2;
}

// The rectangle of words that this work group's tile covers in one octave.
struct Words {
    ivec2 first;
    int across;
    int count;
};

Words wordsOf(Octave octave, int side) {
    ivec2 first = ivec2(int(gl_WorkGroupID.x), int(gl_WorkGroupID.y) % tileRows) * ivec2(side >> 2, side);
    ivec2 size = clamp(ivec2(octave.wordsPerRow, octave.size.y) - first, ivec2(0), ivec2(side >> 2, side));
    return Words(first, size.x, size.x * size.y);
}

ivec2 placeOf(Words words, int index) {
    int row = int(uint(index) / uint(words.across));
    return words.first + ivec2(index - row * words.across, row);
}

void main() {
    Octave from = octaveFrom(source);
    from.firstWord += int(gl_WorkGroupID.y) / tileRows * planeWords;
    Words words = wordsOf(from, tileSide);
    for (int index = int(gl_LocalInvocationIndex); lineCount > 0 && index < words.count; index += GROUP_SIZE) {
        ivec2 place = placeOf(words, index);
        int word = rowStart(from, place.y) + place.x;
        imageStore(store, wordPlace(word), uvec4(packBytes(toned(unpackBytes(loadWord(word))))));
    }
    for (int done = 0; done < halvings; ++done) {
        groupMemoryBarrier();
        barrier();
        Octave to = halvedOctave(from);
        words = wordsOf(to, tileSide >> (done + 1));
        for (int index = int(gl_LocalInvocationIndex); index < words.count; index += GROUP_SIZE) {
            ivec2 place = placeOf(words, index);
            imageStore(store, wordPlace(rowStart(to, place.y) + place.x), uvec4(packBytes(halved(from, place))));
        }
        from = to;
    }
}
