// A build for photos only.

#include "base/fail.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/video_output.hpp"

namespace rankface::media {
namespace {

constexpr const char* kNoFfmpeg = "this rankface was built without FFmpeg (RANKFACE_WITH_DESKTOP=OFF)";

}  // namespace

Photo ffmpeg::decodeStill(std::string_view /*bytes*/, std::string_view /*format*/) {
    throw Error(kNoFfmpeg);
}

std::string ffmpeg::encodeStill(RgbaView /*pixels*/, std::string_view format) {
    fail("cannot write {}: {}", format, kNoFfmpeg);
}

// NOLINTBEGIN(performance-unnecessary-value-param): the real one keeps the bytes
std::unique_ptr<Source> ffmpeg::openVideo(const SourceName& name, const SourceOptions& /*options*/,
                                          std::string /*alreadyRead*/) {
    fail<NotMedia>("{}: not a photo, and {}", name.text, kNoFfmpeg);
}

// NOLINTEND(performance-unnecessary-value-param)

std::string ffmpeg::version() {
    return {};
}

std::unique_ptr<VideoOutput> createVideo(const std::filesystem::path& file, Source* /*original*/,
                                         const TimeRange& /*range*/) {
    fail("{}: cannot write video: {}", file.string(), kNoFfmpeg);
}

}  // namespace rankface::media
