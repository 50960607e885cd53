// A build for photos only.

#include "base/fail.hpp"
#include "media/video/ffmpeg.hpp"
#include "media/video/video_output.hpp"

namespace rankface::media {
namespace {

constexpr const char* kNoFfmpeg =
    "this rankface was built without FFmpeg; install its headers (on Debian, libavformat-dev, libavdevice-dev, "
    "libswscale-dev and libswresample-dev), and build or `pip install` it again";

}  // namespace

Photo ffmpeg::decodeStill(std::string_view /*bytes*/, const char* /*decoderName*/) {
    throw Error(kNoFfmpeg);
}

std::string ffmpeg::encodeDeepPng(ImageView<const DeepRgba> /*pixels*/, bool /*opaque*/) {
    fail("cannot write a PNG of 16 bits: {}", kNoFfmpeg);
}

std::string ffmpeg::encodeWebp(RgbaView /*pixels*/, std::optional<int> /*quality*/) {
    fail("cannot write WebP: {}", kNoFfmpeg);
}

std::unique_ptr<Source> ffmpeg::openVideo(const SourceName& name, const SourceOptions& /*options*/,
                                          std::unique_ptr<InputStream> /*stream*/) {
    fail<NotMedia>("{}: not a photo, and {}", name.text, kNoFfmpeg);
}

ffmpeg::OpenedUrl ffmpeg::openUrl(const SourceName& name, const SourceOptions& /*options*/) {
    fail("{}: cannot open a URL: {}", name.text, kNoFfmpeg);
}

bool ffmpeg::convertQuickly(const Picture& /*picture*/, const PackedPixels& /*target*/) {
    return false;
}

bool ffmpeg::isBuiltIn() {
    return false;
}

std::string ffmpeg::version() {
    return "not built in";
}

std::unique_ptr<VideoOutput> createVideo(const Destination& destination, const VideoSettings& /*settings*/) {
    fail("{}: cannot write video: {}", destination.text, kNoFfmpeg);
}

}  // namespace rankface::media
