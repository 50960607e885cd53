#pragma once
// What the rest of media/ needs from FFmpeg, without its headers. absent.cpp stands in when it is not built.

#include <memory>
#include <string>

#include "media/input_stream.hpp"
#include "media/photo/photo.hpp"

namespace rankface::media::ffmpeg {

/// The pixels as stored, not turned. Errors give only the cause.
Photo decodeStill(std::string_view bytes, const char* decoderName);

std::string encodeDeepPng(ImageView<const DeepRgba> pixels, bool opaque);
/// Without a quality, it is lossless.
std::string encodeWebp(RgbaView pixels, std::optional<int> quality);

/// `stream` has the bytes of a pipe or of an embedded file, and is null for any other source.
std::unique_ptr<Source> openVideo(const SourceName& name, const SourceOptions& options,
                                  std::unique_ptr<InputStream> stream);

/// What a URL has turned out to give.
struct OpenedUrl {
    std::unique_ptr<Source> video{};  ///< Null if it is a photo, such as a camera's snapshot.
    std::string photo{};
};
OpenedUrl openUrl(const SourceName& name, const SourceOptions& options);

/// Memory for all the pixels of a picture, with the channels of each side by side.
struct PackedPixels {
    enum class Layout { grey, rgb, bgr };

    std::uint8_t* samples = nullptr;
    std::ptrdiff_t rowBytes = 0;
    Layout layout = Layout::rgb;
};
/// Converts a frame of ordinary video in one step, as players do. That is many times as quick as `Picture::colour`,
/// which interpolates the chroma. False, with nothing written, for any other picture.
bool convertQuickly(const Picture& picture, const PackedPixels& target);

bool isBuiltIn();
/// Such as "5.1.9". Asking loads the library.
std::string version();

}  // namespace rankface::media::ffmpeg
