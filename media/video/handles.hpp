#pragma once

// FFmpeg's objects as owning pointers, and its errors as ours.

#include <memory>
#include <new>
#include <string>
#include <string_view>

#include "media/video/functions.hpp"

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
using ParametersPtr = std::unique_ptr<AVCodecParameters, Freeing<avcodec_parameters_free>>;
using ResamplerPtr = std::unique_ptr<SwrContext, Freeing<swr_free>>;
using InputPtr = std::unique_ptr<AVFormatContext, Freeing<avformat_close_input>>;
using IoPtr = std::unique_ptr<AVIOContext, Freeing<avio_closep>>;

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

void freeCustomIo(AVIOContext** io);
using CustomIoPtr = std::unique_ptr<AVIOContext, Freeing<freeCustomIo>>;

/// Lets FFmpeg read or write through functions of ours, which get `owner`.
template <typename Read, typename Write, typename Seek>
CustomIoPtr newCustomIo(void* owner, Read read, Write write, Seek seek) {
    constexpr int kBufferSize = 1 << 16;
    auto* buffer = static_cast<unsigned char*>(allocated(av_malloc(kBufferSize)));
    return CustomIoPtr(allocated(
        avio_alloc_context(buffer, kBufferSize, std::is_null_pointer_v<Write> ? 0 : 1, owner, read, write, seek)));
}

/// One of FFmpeg's ways to a camera or a microphone, such as "alsa". The first call loads many more libraries. Throws
/// an `Error` if this FFmpeg lacks it.
const AVInputFormat* inputDevice(const std::string& name);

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

    /// Whether a server's certificate was not trusted. FFmpeg's code for that is the one for any failure to read.
    bool refusedCertificate = false;
};

std::string errorText(int code);
/// Returns a result that is not negative; otherwise throws "`what`: cause".
int check(int result, std::string_view what);

ParametersPtr cloned(const AVCodecParameters& codec);

/// Opens a decoder that refuses frames past our limits. Without `codec`, it is the usual one.
CodecPtr openDecoder(const AVCodecParameters& parameters, int threads, const AVCodec* codec = nullptr);

/// Converts sound to the format that `target` describes. The resampler is made when it is null, and again when the rate
/// or the channels of the sound change. A null `frame` drains it.
void resample(ResamplerPtr& resampler, AVFrame* frame, AVFrame& target);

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

}  // namespace rankface::media::ffmpeg
