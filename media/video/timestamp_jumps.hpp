#pragma once

#include <map>

#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

/// Closes the jumps in the timestamps of a stream that was joined from parts, so that each part follows the one before
/// and its sound stays with its picture. It is a value, so that it can be kept for a place and taken up again there.
class TimestampJumps {
public:
    /// Takes every packet in the order of the file, and moves its timestamps.
    void close(AVPacket& packet, const AVStream& stream);

private:
    /// In seconds.
    struct Clock {
        double last = 0;
        double expected = 0;
        double shift = 0;
    };

    std::map<int, Clock> clocks_;
    double shift_ = 0;  ///< Of the newest part. The first stream to reach a part decides it for all.
    double latest_ = 0;
};

}  // namespace rankface::media::ffmpeg
