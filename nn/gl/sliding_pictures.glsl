// The pictures that one dispatch of a sliding network goes over. Each has some of the dispatch's work groups.

layout(local_size_x = GROUP_SIZE) in;

// sliding_network.hpp has the same struct. Places and pitches are counted in words.
struct Picture {
    int firstGroup;
    int inputPlace;
    int inputPitch;
    int outputPlace;
    int width;  // Of what this dispatch makes, in pixels.
    int height;
};

layout(std430, binding = 3) readonly buffer Pictures { Picture pictures[]; };
uniform int firstPicture;  // The table has a row of pictures for each dispatch.
uniform int pictureCount;

// The number of this work group's picture, by binary search.
int pictureNumber() {
    int first = 0;
    int end = pictureCount;
    while (end - first > 1) {
        int middle = (first + end) / 2;
        bool startsLater = pictures[firstPicture + middle].firstGroup > groupIndex();
        first = startsLater ? first : middle;
        end = startsLater ? middle : end;
    }
    return first;
}
