// What the Python package has beyond the C interface: photos in files, decoded just as the program decodes them, and
// the warnings that the program gives.
// rankface/_library.py declares these functions, which are no public interface.

#include "base/secrets.hpp"
#include "base/text.hpp"
#include "bindings/c_boundary.hpp"
#include "bindings/caller_pixels.hpp"
#include "bindings/handles.hpp"
#include "bindings/python/open_photo.hpp"
#include "hiding/warnings.hpp"
#include "imaging/narrow_band.hpp"
#include "media/photo/photo_file.hpp"
#include "media/video/ffmpeg.hpp"
#include "pipeline/batch/inputs.hpp"

using namespace rankface;
using namespace rankface::bindings;

extern "C" {

RANKFACE_API rankface_status rankface_photo_open(const char* bytes, size_t count, const char* name, OpenPhoto** photo) {
    return guarded([&] {
        const auto picture = std::make_shared<media::PhotoFile>(std::string(bytes, count), name)->picture(0);
        *photo = OpenPhoto::of(picture, picture->photoPage()->damaged());
    });
}

/// For "sample:photo", and the first frame of "sample:clip".
RANKFACE_API rankface_status rankface_photo_sample(const char* name, OpenPhoto** photo) {
    return guarded([&] { *photo = OpenPhoto::of(pipeline::firstPicture(name), false); });
}

/// Has a detector that is not for hiding search only this region. Null brings back that of its options.
RANKFACE_API rankface_status rankface_detector_region(rankface_detector* detector, const rankface_box* region) {
    return guarded([&] {
        const DetectorOptions& options = detector->options.detector;
        Scope scope{.minSize = options.minSize, .maxSize = options.maxSize, .regions = options.regions};
        if (region != nullptr) scope.regions = {regionOf(*region)};
        detector->tracker().detector().setScope(scope);
    });
}

RANKFACE_API void rankface_photo_free(OpenPhoto* photo) {
    delete photo;
}

/// `target` is grey, RGB or BGR.
RANKFACE_API rankface_status rankface_photo_colour(const OpenPhoto* photo, const rankface_image* target) {
    return guarded([&] {
        using Layout = media::ffmpeg::PackedPixels::Layout;
        const CallerPixels pixels(target, "target");
        Layout layout = pixels.layout().red == 0 ? Layout::rgb : Layout::bgr;
        if (pixels.layout().bytes == 1) layout = Layout::grey;
        if (!media::ffmpeg::convertQuickly(*photo->picture, {pixels.row(0), pixels.rowBytes(), layout}))
            pixels.assign(photo->picture->colour());
    });
}

RANKFACE_API rankface_status rankface_photo_detect(rankface_detector* detector, const OpenPhoto* photo,
                                                   rankface_faces** faces) {
    return guarded([&] { *faces = detector->listOf(detector->detect(*photo->picture), *photo->picture).release(); });
}

RANKFACE_API rankface_status rankface_photo_track(rankface_detector* detector, const OpenPhoto* photo, double time,
                                                  rankface_faces** faces) {
    return guarded(
        [&] { *faces = detector->listOf(detector->track(*photo->picture, time), *photo->picture).release(); });
}

/// `samples` are the 16-bit pixels that `grey` was made of. If they use only a narrow band of their range, `grey` gets
/// that band stretched over its 8 bits. Otherwise it stays as it is.
RANKFACE_API rankface_status rankface_stretch_narrow_band(const std::uint16_t* samples, const rankface_image* grey) {
    return guarded([&] {
        const CallerPixels target(grey, "grey");
        const auto [width, height] = target.size();
        const std::optional<GreyImage> stretched = stretchedBand({samples, width, height, width});
        if (stretched) target.assign(toRgba(*stretched));
    });
}

/// The text is valid until the thread's next call.
RANKFACE_API rankface_status rankface_name_without_secrets(const char* typed, const char** name) {
    thread_local std::string text;
    return guarded([&] {
        text = messageWithoutSecrets(nameWithoutSecrets(typed));
        *name = text.c_str();
    });
}

/// Each gives a line for each warning. The text is valid until the detector is freed, or the thread's next such call.
RANKFACE_API const char* rankface_detector_warnings(const rankface_detector* detector) {
    return detector->warnings.c_str();
}

RANKFACE_API rankface_status rankface_style_warnings(const rankface_mask_style* style, const char** lines) {
    thread_local std::string text;
    return guarded([&] {
        text = join(hiding::warningsAbout(styleOf(*style)), "\n");
        *lines = text.c_str();
    });
}
}
