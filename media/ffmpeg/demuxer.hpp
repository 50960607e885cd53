#pragma once

#include <exception>

#include "base/stopwatch.hpp"
#include "media/ffmpeg/handles.hpp"
#include "media/source.hpp"

namespace rankface::media::ffmpeg {

/// The packets of a file, a pipe, a stream or a camera. It never waits for longer than the options allow.
class Demuxer {
public:
    /// `alreadyRead` comes before standard input, or is the whole of an embedded file. It must outlive the demuxer.
    Demuxer(const SourceName& name, const SourceOptions& options, std::string_view alreadyRead);
    Demuxer(const Demuxer&) = delete;
    Demuxer& operator=(const Demuxer&) = delete;

    [[nodiscard]] AVFormatContext& input() const { return *input_; }
    /// The real picture stream: never a cover picture, and the largest if there are several.
    [[nodiscard]] AVStream& video() const { return *video_; }
    [[nodiscard]] bool isCamera() const;
    [[nodiscard]] bool seekable() const;
    /// Whether reading has met damage in the container, or an early end.
    [[nodiscard]] bool damaged() const { return damaged_; }

    /// False at the end.
    bool read(AVPacket& packet);
    /// To a key frame at or before this timestamp of the video. False if the format cannot.
    bool seek(std::int64_t timestamp);

private:
    static void freeIo(AVIOContext** io);
    static int readBytes(void* demuxer, std::uint8_t* buffer, int size);
    static std::int64_t seekBytes(void* demuxer, std::int64_t offset, int whence);

    void open();
    void chooseVideo();
    /// Throws if the last call to FFmpeg ended for a reason of ours: a stall, a cancellation, a failed read.
    void throwIfStopped() const;
    [[noreturn]] void failWith(int code, bool opening) const;

    SourceName name_;
    SourceOptions options_;
    std::string_view alreadyRead_;
    std::size_t position_ = 0;
    Stopwatch sinceData_;
    std::int64_t bytesSeen_ = 0;
    bool stalled_ = false;
    bool damaged_ = false;
    std::exception_ptr readFailure_;
    std::unique_ptr<AVIOContext, Freeing<freeIo>> io_;
    InputPtr input_;
    AVStream* video_ = nullptr;
};

}  // namespace rankface::media::ffmpeg
