#pragma once

#include <deque>

#include "media/ffmpeg/demuxer.hpp"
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
    void start();
    /// The next frame, with its timestamp in `pts`. Null at the end.
    FramePtr decode();
    void feedDecoder();
    void stamp(AVFrame& frame);
    [[nodiscard]] double secondsOf(const AVFrame& frame) const;
    /// Decodes from the key frame before `seconds`. Null if that does not lead to a frame at or before `latest`.
    FramePtr jumpTo(double seconds, double latest);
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
    std::deque<FramePtr> ahead_;
    std::optional<std::int64_t> origin_;
    std::optional<std::int64_t> lastTimestamp_;
    std::int64_t expectedTimestamp_ = 0;
    bool inventedTimestamp_ = false;
    std::map<int, double> soundRead_;  ///< The latest time that has been read of each sound track.
    bool ended_ = false;
    std::int64_t nextIndex_ = 0;
    std::int64_t damagedFrames_ = 0;
    bool packetDamaged_ = false;
    std::string firstError_;
};

}  // namespace rankface::media::ffmpeg
