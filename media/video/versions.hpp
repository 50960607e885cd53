#pragma once
// What FFmpeg renamed or moved between its versions 5 and 8.

#include <array>
#include <cstring>
#include <vector>

#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

inline std::int64_t durationOf(const AVFrame& frame) {
#if LIBAVUTIL_VERSION_MAJOR >= 58
    return frame.duration;
#else
    return frame.pkt_duration;
#endif
}

inline bool isInterlaced(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_INTERLACED
    return (frame.flags & AV_FRAME_FLAG_INTERLACED) != 0;
#else
    return frame.interlaced_frame != 0;
#endif
}

#if LIBAVFORMAT_VERSION_MAJOR >= 61
using BytesToWrite = const std::uint8_t*;
#else
using BytesToWrite = std::uint8_t*;
#endif

#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 30, 100)

RANKFACE_LAZY(avcodec, av_packet_side_data_get);
RANKFACE_LAZY(avcodec, av_packet_side_data_new);

/// Empty if the stream has none of this type.
inline std::string_view sideDataOf(const AVStream& stream, AVPacketSideDataType type) {
    const AVPacketSideData* data =
        av_packet_side_data_get(stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, type);
    return data != nullptr ? std::string_view(reinterpret_cast<const char*>(data->data), data->size) : "";
}

inline void addSideData(AVStream& stream, AVPacketSideDataType type, std::string_view bytes) {
    AVCodecParameters& codec = *stream.codecpar;
    std::memcpy(
        allocated(av_packet_side_data_new(&codec.coded_side_data, &codec.nb_coded_side_data, type, bytes.size(), 0))
            ->data,
        bytes.data(), bytes.size());
}

#else

RANKFACE_LAZY(avformat, av_stream_get_side_data);
RANKFACE_LAZY(avformat, av_stream_new_side_data);

inline std::string_view sideDataOf(const AVStream& stream, AVPacketSideDataType type) {
    std::size_t size = 0;
    const std::uint8_t* data = av_stream_get_side_data(&stream, type, &size);
    return {reinterpret_cast<const char*>(data), size};
}

inline void addSideData(AVStream& stream, AVPacketSideDataType type, std::string_view bytes) {
    std::memcpy(allocated(av_stream_new_side_data(&stream, type, bytes.size())), bytes.data(), bytes.size());
}

#endif

/// Cuts away what the container, such as a MOV by its `clap` box, says is not part of the picture. FFmpeg tells of that
/// from version 7.1 on.
inline void applyContainerCrop([[maybe_unused]] AVFrame& frame, [[maybe_unused]] const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(61, 10, 100)
    std::array<std::uint32_t, 4> margins{};  // They are little-endian, as every supported machine is.
    const std::string_view stated = sideDataOf(stream, AV_PKT_DATA_FRAME_CROPPING);
    if (stated.size() < sizeof margins) return;
    std::memcpy(margins.data(), stated.data(), sizeof margins);
    frame.crop_top = margins[0];
    frame.crop_bottom = margins[1];
    frame.crop_left = margins[2];
    frame.crop_right = margins[3];
    check(av_frame_apply_cropping(&frame, AV_FRAME_CROP_UNALIGNED), "cannot crop a frame as its container says");
#endif
}

/// What an encoder takes. A list is empty if it takes anything.
struct Accepted {
    std::vector<AVPixelFormat> pixelFormats;
    std::vector<AVSampleFormat> sampleFormats;
    std::vector<int> sampleRates;
};

#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(61, 13, 100)

RANKFACE_LAZY(avcodec, avcodec_get_supported_config);

inline Accepted acceptedBy(const AVCodec& codec) {
    const auto list = [&]<typename T>(AVCodecConfig config, T /*kind*/) {
        const void* first = nullptr;
        int count = 0;
        avcodec_get_supported_config(nullptr, &codec, config, 0, &first, &count);
        return std::vector<T>(static_cast<const T*>(first), static_cast<const T*>(first) + count);
    };
    return {list(AV_CODEC_CONFIG_PIX_FORMAT, AV_PIX_FMT_NONE), list(AV_CODEC_CONFIG_SAMPLE_FORMAT, AV_SAMPLE_FMT_NONE),
            list(AV_CODEC_CONFIG_SAMPLE_RATE, 0)};
}

#else

inline Accepted acceptedBy(const AVCodec& codec) {
    const auto list = []<typename T>(const T* entry, T end) {
        std::vector<T> entries;
        for (; entry != nullptr && *entry != end; ++entry) entries.push_back(*entry);
        return entries;
    };
    return {list(codec.pix_fmts, AV_PIX_FMT_NONE), list(codec.sample_fmts, AV_SAMPLE_FMT_NONE),
            list(codec.supported_samplerates, 0)};
}

#endif

}  // namespace rankface::media::ffmpeg
