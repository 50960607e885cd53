// The pictures that one dispatch goes over. Each has some of the dispatch's work groups. It comes after the definition
// of `Picture`, which has a member `firstGroup`.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 3) readonly buffer Pictures { Picture pictures[]; };
uniform int firstPicture;  // The table has a row of pictures for each dispatch.
uniform int pictureCount;

// The number of a work group's picture, by binary search.
int pictureNumber(int group) {
    int first = 0;
    int end = pictureCount;
    while (end - first > 1) {
        int middle = (first + end) / 2;
        bool startsLater = pictures[firstPicture + middle].firstGroup > group;
        first = startsLater ? first : middle;
        end = startsLater ? middle : end;
    }
    return first;
}
