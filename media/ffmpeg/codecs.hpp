#pragma once

// What the rest of media/ needs from FFmpeg, without its headers. absent.cpp stands in when it is not built.

#include <memory>
#include <string>

#include "media/photo.hpp"
#include "media/source.hpp"

namespace rankface::media::ffmpeg {

/// The pixels as stored, not turned. Errors give only the cause.
Photo decodeStill(std::string_view bytes, std::string_view format);
/// `format` is "WebP" or "TIFF".
std::string encodeStill(RgbaView pixels, std::string_view format);

/// `alreadyRead` is the start of standard input, or the whole of an embedded file.
std::unique_ptr<Source> openVideo(const SourceName& name, const SourceOptions& options, std::string alreadyRead);

/// Such as "5.1.9". Empty in a build without FFmpeg.
std::string version();

}  // namespace rankface::media::ffmpeg
