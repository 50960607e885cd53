#pragma once

#include <exception>

#include "base/stopwatch.hpp"
#include "media/input_stream.hpp"
#include "media/video/timestamp_jumps.hpp"
#include "media/video/tls.hpp"

namespace rankface::media::ffmpeg {

/// The packets of a file, a pipe, a stream or a camera. It never waits for longer than the options allow.
class Demuxer {
public:
    /// Opens the source. Call either `findVideo` or `download` next.
    /// `stream` has the bytes of a pipe or an embedded file, and is otherwise null. It must outlive the demuxer.
    Demuxer(const SourceName& name, const SourceOptions& options, InputStream* stream);
    Demuxer(const Demuxer&) = delete;
    Demuxer& operator=(const Demuxer&) = delete;

    /// Learns what the streams hold, and chooses the video. Throws an `Error` if there is none.
    void findVideo();
    /// Reads a URL that may be a photo. If it is one, this is all of it. Otherwise reading stops once that is clear.
    std::string download();
    /// Gives the device or the connection back. Nothing but `damaged` may be asked afterwards.
    void close() { input_.reset(); }
    /// How long a URL or a camera may send nothing before reading fails.
    void setPatience(double seconds) { patience_ = seconds; }

    [[nodiscard]] AVFormatContext& input() const { return *input_; }
    /// The real picture stream: never a cover picture, and the largest if there are several.
    [[nodiscard]] AVStream& video() const { return *video_; }
    [[nodiscard]] bool isCamera() const;
    [[nodiscard]] Access access() const;
    [[nodiscard]] bool seekable() const;
    /// Whether it is only a codec's frames one after another, without any timestamps, as a .h265 or .mjpeg file is.
    [[nodiscard]] bool isBareStream() const;
    /// Whether it is live and has no timestamps, so that only their arrival tells when its frames were taken.
    [[nodiscard]] bool isTimedByArrival() const;
    /// Whether reading has met damage in the container, or an early end.
    [[nodiscard]] bool damaged() const { return damaged_; }

    /// False at the end.
    bool read(AVPacket& packet);
    /// Goes to a key frame at or before this timestamp of the video. False if the format cannot seek, or if its
    /// timestamps are out of order, so that one may stand for several frames.
    bool seek(std::int64_t timestamp);

private:
    /// A key frame in a transport stream, with the shifts of the timestamps that were in force there. Reading that
    /// jumps to it gives the same timestamps as reading from the start would.
    struct SeekPoint {
        std::int64_t byte;
        TimestampJumps jumps;
    };

    static int readBytes(void* demuxer, std::uint8_t* buffer, int size);
    static std::int64_t seekBytes(void* demuxer, std::int64_t offset, int whence);

    /// Tries one mode after another until a picture comes.
    void openCamera();
    /// Returns FFmpeg's result.
    int open(const std::string& address, const AVInputFormat* format, Dictionary& settings,
             const std::string& codec = {});
    void openOther();
    /// Reads ahead to learn each stream's format. Returns FFmpeg's result.
    int probeStreams();
    /// `probeResult` is the cause to give if there is no video.
    void chooseVideo(int probeResult);
    /// Whether the file's own structure says that there should be more of it.
    [[nodiscard]] bool endsEarly();
    /// False if the camera gives only frames without a picture, for as long as `patience` seconds.
    bool readFromCamera(AVPacket& packet, double patience);
    /// The next packet with the timestamps that the container states. False at the end.
    bool readAsStored(AVPacket& packet);
    /// Goes to the last known seek point at or before a timestamp. False if there is none.
    bool goToSeekPoint(std::int64_t timestamp);
    /// Whether the key frames that the container's index knows have rising timestamps.
    [[nodiscard]] bool isIndexInOrder() const;
    /// Throws if the last call to FFmpeg ended for a reason of ours: a stall, a cancellation, a failed read.
    void throwIfStopped() const;
    /// What FFmpeg asks while it waits: whether to give up.
    bool shouldInterrupt();
    enum class Doing { opening, reading };
    [[noreturn]] void failWith(int code, Doing doing) const;

    SourceName name_;
    SourceOptions options_;
    InputStream* stream_;
    double patience_;
    bool seemsLive_;
    Stopwatch sinceData_;
    std::int64_t bytesSeen_ = 0;
    bool stalled_ = false;
    bool damaged_ = false;
    std::exception_ptr readFailure_;
    TlsVerifier tls_;
    CustomIoPtr io_;
    InputPtr input_;
    AVStream* video_ = nullptr;
    PacketPtr firstPicture_;  ///< Of a camera, until it is read.
    TimestampJumps jumps_;
    std::map<std::int64_t, SeekPoint> seekPoints_;  ///< By the DTS of their key frame.
    bool hasAllSeekPoints_ = false;
};

}  // namespace rankface::media::ffmpeg
