#pragma once

#include <exception>
#include <vector>

#include "base/pipes.hpp"
#include "base/stopwatch.hpp"
#include "media/ffmpeg/versions.hpp"
#include "media/video_output.hpp"

namespace rankface::media::ffmpeg {

/// A container being written: to a file under a temporary name, or to a reader that gets each packet at once.
class Muxer {
public:
    Muxer(Destination destination, const VideoSettings& settings);
    Muxer(const Muxer&) = delete;
    Muxer& operator=(const Muxer&) = delete;

    [[nodiscard]] AVFormatContext& output() const { return *output_; }
    /// The codecs that players expect in this container.
    [[nodiscard]] AVCodecID videoCodec() const;
    [[nodiscard]] AVCodecID soundCodec() const;
    /// Whether a track of this codec can be copied in as it is.
    [[nodiscard]] bool holds(AVCodecID codec) const;

    AVStream& addStream();
    /// Opens the encoder as this container needs it, and makes the stream describe it.
    void openEncoder(AVCodecContext& encoder, Dictionary& settings, AVStream& stream) const;

    /// Call once all streams are described, and before any is written.
    void start();
    /// Takes the packet's content. Its times are in `timeBase`.
    void write(AVPacket& packet, AVRational timeBase, const AVStream& stream);
    void finish();

private:
    static int writeToPipe(void* muxer, BytesToWrite bytes, int size);
    [[nodiscard]] bool isNamed(std::initializer_list<std::string_view> names) const;
    /// Whether it is time to stop waiting for a reader.
    [[nodiscard]] bool givesUp() const;
    void connect();
    void checkWritten(int result) const;

    Destination destination_;
    std::shared_ptr<std::atomic<bool>> cancelled_;
    bool recording_;
    std::optional<PendingFile> file_;
    std::optional<PipeWriter> pipe_;
    std::exception_ptr pipeFailure_;
    Stopwatch sinceProgress_;
    CustomIoPtr pipeIo_;
    std::unique_ptr<AVIOContext, Freeing<avio_closep>> io_;
    std::unique_ptr<AVFormatContext, void (*)(AVFormatContext*)> output_{nullptr, avformat_free_context};
    bool started_ = false;
    std::vector<std::int64_t> lastDecodeTimes_;
};

}  // namespace rankface::media::ffmpeg
