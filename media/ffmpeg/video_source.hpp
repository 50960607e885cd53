#pragma once

#include <deque>

#include "media/ffmpeg/demuxer.hpp"
#include "media/ffmpeg/frame_clock.hpp"
#include "media/ffmpeg/microphone.hpp"

namespace rankface::media::ffmpeg {

/// Decodes the video stream of anything that FFmpeg opens.
class VideoSource final : public Source {
public:
    VideoSource(SourceName name, SourceOptions options, std::unique_ptr<InputStream> stream);

    PicturePtr next() override;
    void seek(double seconds) override;

    void readSoundUntil(double seconds) override;

private:
    /// Opens the source, or opens it again, at its first frame.
    void start();
    /// Forgets the frames that were decoded before a jump, and their times.
    void restartClock();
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
    /// Decodes from the key frame before `seconds`, up to the first frame whose time is sure. Null if that is later
    /// than `latest`, or there is none.
    FramePtr jumpTo(double seconds, double latest);
    /// Decodes on from a frame, and puts the one that shows at `latest` first in line.
    void advanceTo(FramePtr showing, double latest);
    /// Reads on from where a jump has landed, and says whether the sound of that time is still to come.
    bool soundComesBy(double seconds);
    /// Keeps a packet that is not of the picture, for copies. False for one that is.
    bool setAside(const AVPacket& packet);
    [[nodiscard]] bool isFarBeyond(const AVPacket& packet, double seconds) const;
    [[nodiscard]] double secondsShown(const AVFrame& frame) const;
    void reportEnd();

    SourceName name_;
    SourceOptions options_;
    std::unique_ptr<InputStream> stream_;
    std::unique_ptr<Demuxer> demuxer_;
    std::optional<Microphone> microphone_;
    CodecPtr decoder_;
    PacketPtr packet_ = newPacket();
    FrameClock clock_;
    std::deque<FramePtr> untimed_;  ///< Those that the clock has yet to give a time.
    std::deque<FramePtr> ahead_;    ///< Those that a seek has decoded and `next` has yet to give.
    FrameClock::Tick::Kind lastTick_ = FrameClock::Tick::Kind::stated;
    std::optional<std::int64_t> origin_;  ///< The timestamp of the first frame.
    std::map<int, double> soundRead_;     ///< The latest time that has been read of each sound track.
    bool ended_ = false;
    std::int64_t nextIndex_ = 0;
    std::int64_t damagedFrames_ = 0;
    bool packetDamaged_ = false;
    std::string firstError_;
};

}  // namespace rankface::media::ffmpeg
