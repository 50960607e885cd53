/* Uses rankface.h as a C99 program would. Its argument is assets/astronaut.jpg. */
#include <math.h>
#include <rankface.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, __LINE__, #condition)
#define CHECK_FAILS(call, status, words) CHECK((call) == (status) && strstr(rankface_last_error(), words) != NULL)

enum { SIDE = 512 };

static void check(int holds, int line, const char* text) {
    if (holds) return;
    fprintf(stderr, "line %d: %s (last error: %s)\n", line, text, rankface_last_error());
    exit(1);
}

static rankface_image imageOf(void* pixels, int side, int format) {
    const rankface_image image = {sizeof image, pixels, side, side, 0, format};
    return image;
}

/* The one face that a search must find. */
static rankface_face onlyFace(rankface_status (*search)(rankface_detector*, const rankface_image*, rankface_faces**),
                              rankface_detector* detector, const rankface_image* image) {
    rankface_faces* faces = NULL;
    CHECK(search(detector, image, &faces) == RANKFACE_OK);
    CHECK(rankface_faces_count(faces) == 1);
    CHECK(rankface_faces_at(faces, 1) == NULL);
    const rankface_face face = *rankface_faces_at(faces, 0);
    rankface_faces_free(faces);
    return face;
}

static int isSame(rankface_face a, rankface_face b) {
    return a.box.x == b.box.x && a.box.y == b.box.y && a.score == b.score && a.landmarks[4].y == b.landmarks[4].y;
}

static void findsTheFaceInEveryLayout(rankface_detector* detector, const rankface_image* rgb) {
    const rankface_face face = onlyFace(rankface_detect, detector, rgb);
    CHECK(fabs(face.box.x - 178) < 8);
    CHECK(fabs(face.box.w - 92) < 12);
    CHECK(face.id == 1);
    CHECK(face.has_landmarks);
    CHECK(fabs(face.landmarks[0].x - 204) < 5);
    CHECK(fabs(face.landmarks[1].x - 247) < 5);

    static unsigned char bottomUp[SIDE][SIDE + 3][4];
    const unsigned char* pixel = rgb->pixels;
    for (int y = 0; y < SIDE; ++y) {
        for (int x = 0; x < SIDE; ++x, pixel += 3) {
            for (int channel = 0; channel < 3; ++channel) bottomUp[SIDE - 1 - y][x][2 - channel] = pixel[channel];
        }
    }
    rankface_image bgra = imageOf(bottomUp[SIDE - 1], SIDE, RANKFACE_BGRA);
    bgra.row_bytes = -(ptrdiff_t)sizeof bottomUp[0];
    CHECK(isSame(onlyFace(rankface_detect, detector, &bgra), face));
}

static void tracksWithOneIdUntilToldToForget(rankface_detector* detector, const rankface_image* rgb) {
    rankface_image frame = *rgb;
    frame.width = 400;
    frame.row_bytes = 3 * SIDE;
    for (int step = 0; step < 6; ++step) {
        frame.pixels = (unsigned char*)rgb->pixels + 3 * 4 * step;
        const rankface_face face = onlyFace(rankface_track, detector, &frame);
        CHECK(face.id == 1);
        CHECK(fabs(face.box.x - (178 - 4 * step)) < 10);
    }
    CHECK(rankface_forget_faces(detector) == RANKFACE_OK);
    CHECK(onlyFace(rankface_track, detector, &frame).id == 2);
}

static void predictsALostFaceOnlyForAMoment(rankface_detector* detector, const rankface_image* rgb) {
    static unsigned char black[SIDE][SIDE][3];
    const rankface_image blank = imageOf(black, SIDE, RANKFACE_RGB);
    const rankface_image* frames[] = {rgb, rgb, &blank, &blank};
    const double times[] = {10, 10.04, 10.08, 10.5};
    const size_t counts[] = {1, 1, 1, 0};
    CHECK(rankface_forget_faces(detector) == RANKFACE_OK);
    for (int step = 0; step < 4; ++step) {
        rankface_faces* faces = NULL;
        CHECK(rankface_track_at(detector, frames[step], times[step], &faces) == RANKFACE_OK);
        CHECK(rankface_faces_count(faces) == counts[step]);
        if (counts[step] > 0) CHECK(rankface_faces_at(faces, 0)->predicted == (frames[step] == &blank));
        rankface_faces_free(faces);
    }
}

static void tracksANewTurnedFaceAtOnceForHiding(const rankface_image* rgb) {
    const rankface_options options = {.struct_size = sizeof options, .for_hiding = 1, .min_size = 60};
    rankface_detector* detector = NULL;
    CHECK(rankface_detector_new(&options, &detector) == RANKFACE_OK);
    rankface_image upsideDown = *rgb;
    upsideDown.pixels = (unsigned char*)rgb->pixels + 3 * SIDE * (SIDE - 1);
    upsideDown.row_bytes = -3 * SIDE;
    const rankface_face face = onlyFace(rankface_track, detector, &upsideDown);
    CHECK(face.id == 1);
    CHECK(fabs(face.angle) > 150);
    CHECK(face.has_landmarks);
    CHECK(rankface_forget_faces(detector) == RANKFACE_OK);
    CHECK(onlyFace(rankface_track, detector, rgb).id == 2);
    rankface_detector_free(detector);
}

static void alignsTheEyes(rankface_detector* detector, const rankface_image* rgb) {
    const rankface_face face = onlyFace(rankface_detect, detector, rgb);
    static unsigned char pixels[RANKFACE_ALIGNED_SIDE * RANKFACE_ALIGNED_SIDE];
    rankface_image aligned = imageOf(pixels, RANKFACE_ALIGNED_SIDE, RANKFACE_GREY);
    CHECK(rankface_align(rgb, &face, &aligned) == RANKFACE_OK);
    const rankface_face again = onlyFace(rankface_detect, detector, &aligned);
    CHECK(fabs(again.landmarks[0].x - 38.8) < 4);
    CHECK(fabs(again.landmarks[1].y - 52) < 4);
    aligned.height = 100;
    CHECK_FAILS(rankface_align(rgb, &face, &aligned), RANKFACE_BAD_ARGUMENT, "square");
}

static void masksChosenFaces(const rankface_image* rgb) {
    const unsigned char* pixels = rgb->pixels;
    const rankface_face face = {.struct_size = sizeof face, .box = {178, 76, 92, 92}};
    const rankface_mask_style style = {.struct_size = sizeof style, .kind = RANKFACE_MASK_SOLID};
    rankface_faces* faces = NULL;
    CHECK(rankface_faces_new(&faces) == RANKFACE_OK);
    CHECK(rankface_faces_add(faces, &face) == RANKFACE_OK);
    CHECK(pixels[3 * (122 * SIDE + 224)] > 100);
    CHECK(rankface_paint_masks(rgb, faces, &style) == RANKFACE_OK);
    CHECK(pixels[3 * (122 * SIDE + 224)] == 0);
    CHECK(pixels[3 * (350 * SIDE + 100)] > 100);
    const rankface_face empty = {.struct_size = sizeof empty};
    CHECK_FAILS(rankface_faces_add(faces, &empty), RANKFACE_BAD_ARGUMENT, "size above 0");
    rankface_faces_free(faces);
}

static void takesStructsOfOtherReleases(void) {
    rankface_detector* detector = NULL;
    const rankface_options older = {.struct_size = offsetof(rankface_options, threads), .threads = -1};
    CHECK(rankface_detector_new(&older, &detector) == RANKFACE_OK);
    rankface_detector_free(detector);

    static struct {
        rankface_options known;
        double added;
    } newer;
    newer.known.struct_size = sizeof newer;
    CHECK(rankface_detector_new(&newer.known, &detector) == RANKFACE_OK);
    rankface_detector_free(detector);
    newer.added = 1;
    CHECK_FAILS(rankface_detector_new(&newer.known, &detector), RANKFACE_BAD_ARGUMENT, "does not have");
    CHECK(detector == NULL);
}

static void namesTheCauseOfEachFailure(rankface_detector* detector, const rankface_image* rgb) {
    rankface_detector* other = NULL;
    rankface_options options = {.struct_size = 0};
    CHECK_FAILS(rankface_detector_new(&options, &other), RANKFACE_BAD_ARGUMENT, "struct_size");
    options = (rankface_options){.struct_size = sizeof options, .preset = 9};
    CHECK_FAILS(rankface_detector_new(&options, &other), RANKFACE_BAD_ARGUMENT, "no preset 9");
    options = (rankface_options){.struct_size = sizeof options, .roi = {NAN, 0, 9, 9}};
    CHECK_FAILS(rankface_detector_new(&options, &other), RANKFACE_BAD_ARGUMENT, "region");
    options = (rankface_options){.struct_size = sizeof options, .model = "missing.json"};
    CHECK_FAILS(rankface_detector_new(&options, &other), RANKFACE_FAILED, "missing.json");

    rankface_faces* faces = NULL;
    rankface_image narrow = *rgb;
    narrow.row_bytes = SIDE;
    CHECK_FAILS(rankface_detect(detector, &narrow, &faces), RANKFACE_BAD_ARGUMENT, "a row of it takes 1536");
    CHECK_FAILS(rankface_detect(NULL, rgb, &faces), RANKFACE_BAD_ARGUMENT, "`detector` is null");
    CHECK_FAILS(rankface_detect(detector, NULL, &faces), RANKFACE_BAD_ARGUMENT, "`image` is null");
    CHECK(faces == NULL);
    CHECK(rankface_faces_count(faces) == 0);
}

int main(int count, char** arguments) {
    CHECK(count == 2);
    int width = 0;
    int height = 0;
    const rankface_image rgb = imageOf(stbi_load(arguments[1], &width, &height, NULL, 3), SIDE, RANKFACE_RGB);
    CHECK(width == SIDE);
    CHECK(height == SIDE);
    rankface_detector* detector = NULL;
    CHECK(rankface_detector_new(NULL, &detector) == RANKFACE_OK);

    findsTheFaceInEveryLayout(detector, &rgb);
    tracksWithOneIdUntilToldToForget(detector, &rgb);
    predictsALostFaceOnlyForAMoment(detector, &rgb);
    tracksANewTurnedFaceAtOnceForHiding(&rgb);
    alignsTheEyes(detector, &rgb);
    takesStructsOfOtherReleases();
    namesTheCauseOfEachFailure(detector, &rgb);
    masksChosenFaces(&rgb);

    rankface_detector_free(detector);
    stbi_image_free(rgb.pixels);
    return 0;
}
