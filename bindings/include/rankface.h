/* The C interface of rankface. It needs C99.

   Every struct starts with its own size, and zero is the default of every other member:

       rankface_options options = {.struct_size = sizeof options};

   Later releases only add members at the end, so a program goes on working with a newer library. With an older one
   it works for as long as it leaves the newer members at zero.

   A function that can fail returns a status, and then sets any handle that it was to give to null. No function keeps a
   pointer that it was given. A handle may be used by one thread at a time. */
#ifndef RANKFACE_H
#define RANKFACE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef enum rankface_status {
    RANKFACE_OK = 0,
    RANKFACE_FAILED = 1,       /* A file, a picture or a device cannot be used. */
    RANKFACE_BAD_ARGUMENT = 2, /* An argument could not work with any input. */
    RANKFACE_OUT_OF_MEMORY = 3
} rankface_status;

/* The cause of this thread's last failure, fit to be shown to a user. It is valid until the thread's next failure. */
const char* rankface_last_error(void);
/* Such as "1.4.0". */
const char* rankface_version(void);

/* Pictures */

/* The bytes of a pixel, in their order in memory. Alpha has no part in detection. */
enum { RANKFACE_GREY, RANKFACE_RGB, RANKFACE_BGR, RANKFACE_RGBA, RANKFACE_BGRA };

/* Pixels that you own. Only the functions that say so write to them. */
typedef struct rankface_image {
    size_t struct_size;
    void* pixels; /* The top left one. */
    int32_t width;
    int32_t height;
    ptrdiff_t row_bytes; /* From a row to the next. It may be negative. 0: there is no gap between rows. */
    int32_t format;
} rankface_image;

/* Faces */

/* In pixels from the picture's top left corner. */
typedef struct rankface_point {
    double x, y;
} rankface_point;

typedef struct rankface_box {
    double x, y, w, h;
} rankface_box;

typedef struct rankface_face {
    size_t struct_size;
    rankface_box box;   /* Brow to chin, clipped to the picture. A tilted face is this box turned about its centre. */
    rankface_box whole; /* The same before clipping, which masks cover as well. It may be all zero. */
    double score;       /* Log-odds, for a model with networks. Higher is surer. */
    double angle;       /* Degrees clockwise, above -180 and up to 180. */
    int32_t id;         /* From 1. In a video, the same face keeps the same id. See `rankface_track` for 0. */
    int32_t has_landmarks; /* A cascade that runs alone gives none. */
    /* Eye, eye, nose, mouth corner, mouth corner. Of each pair, the first is on the left in an upright picture. */
    rankface_point landmarks[5];
    int32_t has_pose; /* The rest is set only if the detector's options have `pose`. */
    /* Degrees. They are positive when the nose points to the picture's right, when it points up, and clockwise. */
    double yaw, pitch, roll;
    double quality;    /* From 0 to 1. It falls with blur, small size, darkness, cover, turning away and shut eyes. */
    int32_t predicted; /* Tracking did not find it in this frame. The box is where it is expected. */
    int32_t has_openings; /* Set with the pose, if the model has learned them. The built-in model has. */
    double eyes_open[2];  /* From 0 for shut to 1 for open, in the order of the landmarks. */
    double mouth_open;
} rankface_face;

/* A list of faces. */
typedef struct rankface_faces rankface_faces;

/* An empty list, for faces that you choose or that come from elsewhere. */
rankface_status rankface_faces_new(rankface_faces** faces);
rankface_status rankface_faces_add(rankface_faces* faces, const rankface_face* face);
/* 0 for null. */
size_t rankface_faces_count(const rankface_faces* faces);
/* Null past the end. The face is valid until the list is changed or freed. */
const rankface_face* rankface_faces_at(const rankface_faces* faces, size_t index);
/* Takes null too. */
void rankface_faces_free(rankface_faces* faces);

/* Detecting and tracking */

/* The default is `balanced`, and `thorough` for hiding. */
enum { RANKFACE_PRESET_DEFAULT, RANKFACE_PRESET_FAST, RANKFACE_PRESET_BALANCED, RANKFACE_PRESET_THOROUGH };
/* All give the same faces. */
enum { RANKFACE_BACKEND_AUTO, RANKFACE_BACKEND_GPU, RANKFACE_BACKEND_CPU, RANKFACE_BACKEND_REFERENCE };

typedef struct rankface_options {
    size_t struct_size;
    const char* model;      /* A model's JSON file or folder, instead of the built-in model. */
    const char* classifier; /* Or an XML cascade. */
    int32_t preset;
    int32_t backend;
    int32_t threads;    /* 0: one for each core. */
    int32_t no_verify;  /* Runs the model's cascade alone. */
    int32_t for_hiding; /* Reports all that the program would hide, which includes less certain and turned faces. */
    int32_t has_threshold;
    double threshold; /* What a face must score more than, if `has_threshold`. */
    double min_size;  /* The widths of the faces to look for, in pixels. 0: as the preset has it. */
    double max_size;
    rankface_box roi;      /* The part of the picture to look in. All zero: everywhere. */
    const double* angles;  /* Rotations to search, in degrees clockwise. Each covers 25 degrees to either side. */
    size_t angle_count;    /* 0: upright faces only, unless it is for hiding. */
    int32_t scan_interval; /* Tracking searches all that has changed every so many 30ths of a second. 0: 4. */
    int32_t reserved;      /* Leave it zero. */
    int32_t pose;          /* Gives each face its pose, quality and openings. A cascade that runs alone cannot. */
} rankface_options;

typedef struct rankface_detector rankface_detector;

/* `options` may be null. */
rankface_status rankface_detector_new(const rankface_options* options, rankface_detector** detector);
/* Takes null too. */
void rankface_detector_free(rankface_detector* detector);

/* The faces in a picture that stands alone, best first. Free the list. Grey pixels are not copied. */
rankface_status rankface_detect(rankface_detector* detector, const rankface_image* image, rankface_faces** faces);
/* The faces in the next frame of a video, in order of id and with steady boxes. A clear face is reported at once,
   and a doubtful one from its second frame on. The frames are taken to come 30 a second. Free the list.

   With `for_hiding`, these are the faces that the program would hide in a live camera's picture. A face is reported
   from its first frame on, with the id 0 until it is confirmed, and is followed while it turns away. */
rankface_status rankface_track(rankface_detector* detector, const rankface_image* frame, rankface_faces** faces);
/* The same for a frame with this timestamp, in seconds. */
rankface_status rankface_track_at(rankface_detector* detector, const rankface_image* frame, double time,
                                  rankface_faces** faces);
/* Forgets the faces that are being tracked, as is right after a seek. */
rankface_status rankface_forget_faces(rankface_detector* detector);

/* Crops and masks */

/* The side of the picture that face recognition networks of the ArcFace family take. */
enum { RANKFACE_ALIGNED_SIDE = 112 };

/* Writes the face into `aligned`, with its landmarks at ArcFace's places. That must be square, and may have any
   format. */
rankface_status rankface_align(const rankface_image* image, const rankface_face* face, const rankface_image* aligned);

/* An outline only marks a face. The others hide it. */
enum { RANKFACE_MASK_BLUR, RANKFACE_MASK_MOSAIC, RANKFACE_MASK_SOLID, RANKFACE_MASK_OUTLINE };
enum { RANKFACE_SHAPE_OVAL, RANKFACE_SHAPE_BOX };

typedef struct rankface_mask_style {
    size_t struct_size;
    int32_t kind;
    int32_t shape;
    double strength; /* Scales the blur and the mosaic's cells. 0 stands for 1, at which a face cannot be told. */
    double margin;   /* Added on each side, in face sizes, if `has_margin`. Otherwise forehead and chin are covered. */
    int32_t has_margin;
} rankface_mask_style;

/* Writes a mask over each face into the picture: over its `box`, and over `whole` unless that is all zero. `style` may
   be null. */
rankface_status rankface_paint_masks(const rankface_image* image, const rankface_faces* faces,
                                     const rankface_mask_style* style);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
