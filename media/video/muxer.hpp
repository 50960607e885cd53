#pragma once

#include <exception>
#include <vector>

#include "base/pipes.hpp"
#include "base/stopwatch.hpp"
#include "media/video/tls.hpp"
#include "media/video/versions.hpp"
#include "media/video/video_output.hpp"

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
    [[nodiscard]] bool isNamed(std::initializer_list<std::string_view> names) const;
    /// Whether a track can go in as it is, beside the streams that have been added.
    [[nodiscard]] bool holds(const AVCodecParameters& track, AVRational timeBase) const;

    /// Opens the encoder as this container needs it, and returns the description of its stream.
    ParametersPtr openEncoder(AVCodecContext& encoder, Dictionary& settings) const;
    AVStream& addStream(const AVCodecParameters& track, AVRational timeBase);

    /// Call once all streams are described, and before any is written.
    void start();
    /// Takes the packet's content. Its times are in `timeBase`.
    void write(AVPacket& packet, AVRational timeBase, const AVStream& stream);
    void finish();

private:
    using OutputPtr = std::unique_ptr<AVFormatContext, void (*)(AVFormatContext*)>;

    static int writeToPipe(void* muxer, BytesToWrite bytes, int size);
    /// Whether the container's header can be written for its streams and `further`, which may be null. Containers have
    /// limits, such as one sound track or certain rates, that they tell of in no other way.
    [[nodiscard]] bool wouldStart(const AVCodecParameters* further, AVRational timeBase) const;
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
    TlsVerifier tls_;
    IoPtr io_;
    OutputPtr output_{nullptr, avformat_free_context};
    bool started_ = false;
    std::vector<std::int64_t> lastDecodeTimes_;
};

}  // namespace rankface::media::ffmpeg
