#pragma once

// FFmpeg's objects as owning pointers, and its errors as ours.

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/pixdesc.h>
}

#include <memory>
#include <new>
#include <string>
#include <string_view>

namespace rankface::media::ffmpeg {

/// For the functions that free through a pointer to the pointer.
template <auto Free>
struct Freeing {
    template <typename T>
    void operator()(T* object) const {
        Free(&object);
    }
};

using FramePtr = std::unique_ptr<AVFrame, Freeing<av_frame_free>>;
using PacketPtr = std::unique_ptr<AVPacket, Freeing<av_packet_free>>;
using CodecPtr = std::unique_ptr<AVCodecContext, Freeing<avcodec_free_context>>;
using InputPtr = std::unique_ptr<AVFormatContext, Freeing<avformat_close_input>>;

template <typename T>
T* allocated(T* object) {
    if (object == nullptr) throw std::bad_alloc();
    return object;
}

inline FramePtr newFrame() {
    return FramePtr(allocated(av_frame_alloc()));
}
inline PacketPtr newPacket() {
    return PacketPtr(allocated(av_packet_alloc()));
}

class Dictionary {
public:
    Dictionary() = default;
    ~Dictionary() { av_dict_free(&entries_); }
    Dictionary(const Dictionary&) = delete;
    Dictionary& operator=(const Dictionary&) = delete;

    void set(const char* key, const std::string& value) { av_dict_set(&entries_, key, value.c_str(), 0); }
    AVDictionary** address() { return &entries_; }

private:
    AVDictionary* entries_ = nullptr;
};

/// The errors that FFmpeg has logged on this thread. They often say more than its return codes; nothing is printed.
struct ErrorLog {
    int count = 0;
    std::string first;

    /// Empties this thread's log and returns it.
    static ErrorLog& restart();
};

std::string errorText(int code);
/// Returns a result that is not negative; otherwise throws "`what`: cause".
int check(int result, std::string_view what);

/// Opens a decoder that refuses frames past our limits.
CodecPtr openDecoder(const AVCodecParameters& parameters, int threads);
/// Throws "the codec … is not supported" if there is none.
const AVCodec* findDecoder(AVCodecID codec);

/// Gives the encoder a frame, or null at the end, and `onPacket` all that comes out.
template <typename OnPacket>
void encodeFrame(AVCodecContext& encoder, const AVFrame* frame, OnPacket onPacket) {
    check(avcodec_send_frame(&encoder, frame), "cannot encode");
    for (const PacketPtr packet = newPacket();; av_packet_unref(packet.get())) {
        const int result = avcodec_receive_packet(&encoder, packet.get());
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF) return;
        check(result, "cannot encode");
        onPacket(*packet);
    }
}

// What FFmpeg 6 and 7 renamed.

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

inline const std::uint8_t* displayMatrixOf(const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 30, 100)
    const AVPacketSideData* data = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return data != nullptr ? data->data : nullptr;
#else
    return av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
}

}  // namespace rankface::media::ffmpeg
