/* Prints the faces in a binary PGM picture on standard input, through the C interface. */
#include <rankface.h>
#include <stdio.h>
#include <stdlib.h>

static rankface_status printFaces(const rankface_image* image) {
    rankface_detector* detector = NULL;
    rankface_faces* faces = NULL;
    rankface_status status = rankface_detector_new(NULL, &detector);
    if (status == RANKFACE_OK) status = rankface_detect(detector, image, &faces);
    for (size_t index = 0; index < rankface_faces_count(faces); ++index) {
        const rankface_face* face = rankface_faces_at(faces, index);
        printf("%g %g %g %g %g\n", face->box.x, face->box.y, face->box.w, face->box.h, face->score);
    }
    if (status != RANKFACE_OK) fprintf(stderr, "%s\n", rankface_last_error());
    rankface_faces_free(faces);
    rankface_detector_free(detector);
    return status;
}

int main(void) {
    rankface_image image = {.struct_size = sizeof image, .format = RANKFACE_GREY};
    int white = 0;
    const int hasHeader = scanf("P5 %5d %5d %3d%*c", &image.width, &image.height, &white) == 3;
    const size_t size = (size_t)image.width * (size_t)image.height;
    image.pixels = hasHeader && white == 255 ? malloc(size) : NULL;
    const int isWhole = image.pixels != NULL && fread(image.pixels, 1, size, stdin) == size;
    if (!isWhole) fputs("expected an 8-bit binary PGM\n", stderr);
    const int succeeded = isWhole && printFaces(&image) == RANKFACE_OK;
    free(image.pixels);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
