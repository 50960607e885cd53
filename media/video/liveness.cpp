#include "media/video/liveness.hpp"

#include <algorithm>
#include <array>

namespace rankface::media::ffmpeg {
namespace {

constexpr auto kBroadcastSchemes = std::to_array<std::string_view>({"rist:", "rtmp", "rtp:", "rtsp", "srt:", "udp:"});

/// Such as "image/jpeg". Empty unless it came over HTTP.
std::string mediaTypeOf(const AVFormatContext& input) {
    std::uint8_t* text = nullptr;
    if (input.pb == nullptr || av_opt_get(input.pb, "mime_type", AV_OPT_SEARCH_CHILDREN, &text) < 0) return {};
    const auto release = [](std::uint8_t** owned) { av_freep(owned); };
    const std::unique_ptr<std::uint8_t*, decltype(release)> owner(&text);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool statesItsLength(const AVFormatContext& input) {
    return input.pb != nullptr && avio_size(input.pb) > 0;
}

}  // namespace

bool seemsLive(const SourceName& name, const SourceOptions& options) {
    using enum SourceName::Kind;
    const auto isItsScheme = [&](std::string_view scheme) { return name.address.starts_with(scheme); };
    switch (name.kind) {
        case camera:
        case testCamera: return true;
        case url: return options.live || std::ranges::any_of(kBroadcastSchemes, isItsScheme);
        case pipe: return options.live;
        default: return false;
    }
}

bool isEndlessMjpeg(const SourceName& name, const AVFormatContext& input) {
    const std::string_view format = input.iformat->name;
    if (name.kind != SourceName::Kind::url) return false;
    // Some cameras announce a multipart stream with a huge length.
    if (format == "mpjpeg") return input.pb->seekable == 0 || !statesItsLength(input);
    return (format == "mjpeg" || format == "jpeg_pipe") && !statesItsLength(input);
}

bool isAnnouncedPhoto(const AVFormatContext& input) {
    const std::string_view format = input.iformat->name;
    if (format == "image2") return true;  // FFmpeg has gone by the name, and has not asked the server yet.
    const bool isPictureFormat = format.ends_with("_pipe") || format == "mjpeg";
    return (isPictureFormat && statesItsLength(input)) || mediaTypeOf(input).starts_with("image/");
}

}  // namespace rankface::media::ffmpeg
