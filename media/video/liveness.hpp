#pragma once

// Telling a live source from one that waits for its reader.

#include "media/source.hpp"
#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

/// Whether a source is taken for live before it is opened: a camera, a URL of a protocol for broadcasts such as RTSP,
/// or anything but a file that the options call live.
bool seemsLive(const SourceName& name, const SourceOptions& options);

/// Whether an open input is a camera's MJPEG over HTTP: one JPEG after another, with no end and no timestamps.
bool isEndlessMjpeg(const SourceName& name, const AVFormatContext& input);

/// Whether a server has announced an open input as one picture, by its name, its length or its media type.
bool isAnnouncedPhoto(const AVFormatContext& input);

}  // namespace rankface::media::ffmpeg
