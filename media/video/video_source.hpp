#pragma once

#include <deque>

#include "media/video/demuxer.hpp"
#include "media/video/frame_clock.hpp"
#include "media/video/microphone.hpp"
#include "media/video/reconnection.hpp"

namespace rankface::media::ffmpeg {

/// Decodes the video stream of anything that FFmpeg opens.
class VideoSource final : public Source {
public:
    /// `stream` is as for `Demuxer`. `opened` is one that has been opened with these arguments already, or null.
    VideoSource(SourceName name, SourceOptions options, std::unique_ptr<InputStream> stream,
                std::unique_ptr<Demuxer> opened);
    /// Warns of damaged frames in a stream. A file's are told at its end, but a stream may never reach one.
    ~VideoSource() override;
    VideoSource(const VideoSource&) = delete;
    VideoSource& operator=(const VideoSource&) = delete;

    PicturePtr next() override;
    void seek(double seconds) override;

    void readSoundUntil(double seconds) override;

private:
    /// Starts decoding at the first frame of a demuxer that has just been opened.
    void start(std::unique_ptr<Demuxer> demuxer);
    [[nodiscard]] int decoderThreads() const;
    /// Whether the source is opened again when it is lost.
    [[nodiscard]] bool reconnects() const;
    /// Gives the first frame of a new connection. Throws an `Error` that starts with `cause` if there is none in time.
    FramePtr receiveAfterReconnecting(const std::string& cause);
    /// `receive`, through any number of connections.
    FramePtr receiveOrReconnect();
    /// Puts a packet of a live source on the first connection's timeline. False if it has no place there.
    bool placeLive(AVPacket& packet);
    /// Forgets the frames that were decoded before a jump, and their times.
    void restartClock();
    void noteDamage(int error);
    /// The next frame as the decoder gives it. Null at the end.
    FramePtr receive();
    void feedDecoder();
    /// Hands a decoded frame to the clock, or tells it of the end.
    void enqueue(FramePtr frame);
    /// The next frame, with the clock's time in `pts`. Null at the end.
    FramePtr decode();
    void noteFault(const AVFrame& frame);
    /// Whether the frames are timed by the options' rate.
    [[nodiscard]] bool takesGivenRate() const;
    void warnAboutRate() const;
    [[nodiscard]] double secondsOf(const AVFrame& frame) const;
    /// Seeks to the key frame before `seconds`, and decodes up to the first frame that has the same time as it would
    /// have without the seek. Null if that frame is later than `latest`, or there is none.
    FramePtr jumpTo(double seconds, double latest);
    /// Decodes on from a frame, until `next` would give the one that is showing at `latest`.
    void advanceTo(FramePtr showing, double latest);
    /// Reads on after a seek. True if every sound track goes on from this time or earlier, so that a copy loses none.
    bool soundComesBy(double seconds);
    /// Keeps a packet that is not of the picture, for copies. False for one that is.
    bool setAside(const AVPacket& packet);
    [[nodiscard]] bool isFarBeyond(const AVPacket& packet, double seconds) const;
    [[nodiscard]] double secondsShown(const AVFrame& frame) const;
    void reportDamage();

    SourceName name_;
    SourceOptions options_;
    std::unique_ptr<InputStream> stream_;
    std::unique_ptr<Demuxer> demuxer_;
    std::optional<Microphone> microphone_;
    CodecPtr decoder_;
    AVRational timeBase_{};  ///< Of the frames' timestamps.
    ContinuedTimeline timeline_;
    Stopwatch sinceOpening_;
    Stopwatch sinceFrame_;
    bool isJoining_ = true;  ///< No frame has come yet on this connection.
    PacketPtr packet_ = newPacket();
    FrameClock clock_;
    std::deque<FramePtr> untimed_;  ///< Those that the clock has yet to give a time.
    std::deque<FramePtr> ahead_;    ///< Those that a seek has decoded and `next` has yet to give.
    FrameClock::Tick::Kind lastTick_ = FrameClock::Tick::Kind::stated;
    std::optional<std::int64_t> origin_;  ///< The timestamp of the first frame.
    std::map<int, double> soundRead_;     ///< The latest time that has been read of each sound track.
    bool damageReported_ = false;
    std::int64_t nextIndex_ = 0;
    std::int64_t damagedFrames_ = 0;
    bool packetDamaged_ = false;
    std::string firstError_;
};

}  // namespace rankface::media::ffmpeg
