// Videos and cameras for the Python package. rankface/_library.py declares these functions, which are no public
// interface.

#include "bindings/c_boundary.hpp"
#include "bindings/python/open_photo.hpp"
#include "bindings/python/open_video.hpp"

using namespace rankface;
using namespace rankface::bindings;

/// The arguments of `rankface.video` that concern the source.
struct VideoOptions {
    double timeout;
    double frameRate;    ///< 0: none is given.
    const char* caFile;  ///< May be null.
    std::int32_t insecure;
    std::int32_t live;
    double start;
    double end;
    std::int32_t every;
};

extern "C" {

RANKFACE_API rankface_status rankface_video_open(const char* name, const VideoOptions* given, OpenVideo** video) {
    return guarded([&] {
        media::SourceOptions options;
        options.stallSeconds = given->timeout;
        options.live = given->live != 0;
        options.tls.insecure = given->insecure != 0;
        if (given->caFile != nullptr) options.tls.caFile = given->caFile;
        if (given->frameRate != 0) options.frameRate = given->frameRate;
        *video = new OpenVideo(name, std::move(options), {.range = {given->start, given->end}, .every = given->every});
    });
}

RANKFACE_API void rankface_video_close(OpenVideo* video) {
    video->close();
}

RANKFACE_API void rankface_video_free(OpenVideo* video) {
    delete video;
}

/// Both are 0 if they are not known.
RANKFACE_API double rankface_video_frame_rate(const OpenVideo* video) {
    return video->info().frameRate;
}

RANKFACE_API double rankface_video_duration(const OpenVideo* video) {
    return video->info().duration;
}

RANKFACE_API bool rankface_video_ended(const OpenVideo* video) {
    return video->ended();
}

/// Leaves `frame` and `faces` null if no frame is ready yet.
RANKFACE_API rankface_status rankface_video_next(rankface_detector* detector, OpenVideo* video, OpenPhoto** frame,
                                                 rankface_faces** faces) {
    return guarded([&] {
        std::optional<OpenVideo::Frame> next = video->next(*detector);
        if (!next) return;
        *frame = OpenPhoto::of(std::move(next->picture), false);
        *faces = next->faces.release();
    });
}

RANKFACE_API const char* rankface_video_warnings(OpenVideo* video) {
    return video->takeWarnings();
}
}
