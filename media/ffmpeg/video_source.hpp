#pragma once

#include <deque>

#include "media/ffmpeg/demuxer.hpp"

namespace rankface::media::ffmpeg {

/// Decodes the video stream of anything that FFmpeg opens.
class VideoSource final : public Source {
public:
    VideoSource(SourceName name, SourceOptions options, std::string alreadyRead);

    PicturePtr next() override;
    void seek(double seconds) override;

    [[nodiscard]] const Demuxer& demuxer() const { return *demuxer_; }
    [[nodiscard]] const SourceOptions& options() const { return options_; }

    /// If set, it gets the packets of the other streams as they are read. Those passed over by a seek are not given.
    std::function<void(AVPacket&)> onOtherPacket;

private:
    void start();
    /// The next frame, with its timestamp in `pts`. Null at the end.
    FramePtr decode();
    void feedDecoder();
    void stamp(AVFrame& frame);
    [[nodiscard]] double secondsOf(const AVFrame& frame) const;
    /// Decodes from the key frame before `seconds`. Null if that does not lead to a frame at or before `latest`.
    FramePtr jumpTo(double seconds, double latest);
    void reportEnd();

    SourceName name_;
    SourceOptions options_;
    std::string alreadyRead_;
    std::unique_ptr<Demuxer> demuxer_;
    CodecPtr decoder_;
    PacketPtr packet_ = newPacket();
    std::deque<FramePtr> ahead_;
    std::optional<std::int64_t> origin_;
    std::optional<std::int64_t> lastTimestamp_;
    std::int64_t expectedTimestamp_ = 0;
    bool inventedTimestamp_ = false;
    bool seeking_ = false;
    bool ended_ = false;
    std::int64_t nextIndex_ = 0;
    std::int64_t damagedFrames_ = 0;
    bool packetDamaged_ = false;
    std::string firstError_;
};

}  // namespace rankface::media::ffmpeg
