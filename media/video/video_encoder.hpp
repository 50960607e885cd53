#pragma once

#include <map>

#include "media/video/muxer.hpp"

namespace rankface::media::ffmpeg {

/// Encodes frames for a container: in the layout that every player takes, or in an editor's own.
class VideoEncoder {
public:
    /// Adds its stream. `first` sets the size, the shape of a pixel, the depth and the colours.
    VideoEncoder(Muxer& muxer, const AVFrame& first, const VideoSettings& settings, bool live);

    [[nodiscard]] AVStream& stream() const { return *stream_; }
    /// The frame shows between these times, in seconds.
    void write(FramePtr frame, double start, double end);
    void finish() { encode(nullptr); }

private:
    void encode(const AVFrame* frame);

    Muxer& muxer_;
    AVStream* stream_ = nullptr;
    Size size_;  ///< Without the row or column that makes it even.
    CodecPtr encoder_;
    std::int64_t lastTimestamp_ = AV_NOPTS_VALUE;
    /// Encoders forget how long a frame shows, and without it the last one would be cut off.
    std::map<std::int64_t, std::int64_t> durations_;
};

}  // namespace rankface::media::ffmpeg
