#pragma once

#include <map>

#include "media/ffmpeg/muxer.hpp"

namespace rankface::media::ffmpeg {

/// Encodes frames with the container's usual codec, at a quality that is hard to tell from the source.
class VideoEncoder {
public:
    /// `first` sets the size, the depth and the colours. Frame times will be in `timeBase`.
    VideoEncoder(Muxer& muxer, AVStream& stream, const AVFrame& first, AVRational timeBase, AVRational frameRate,
                 int threads);

    void write(FramePtr frame, std::int64_t timestamp, std::int64_t duration);
    void finish() { encode(nullptr); }

private:
    void encode(const AVFrame* frame);

    Muxer& muxer_;
    AVStream& stream_;
    AVRational timeBase_;
    CodecPtr encoder_;
    std::int64_t lastTimestamp_ = AV_NOPTS_VALUE;
    /// Encoders forget how long a frame shows, and without it the last one would be cut off.
    std::map<std::int64_t, std::int64_t> durations_;
};

}  // namespace rankface::media::ffmpeg
