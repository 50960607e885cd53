#pragma once

#include <map>

#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

/// Removes the discontinuities from the timestamps of a stream that was concatenated from parts, so that each part
/// follows the one before and its sound stays with its picture. A copy of it keeps the state for a place in the file.
class TimestampJumps {
public:
    /// Takes every packet in the order of the file, and moves its timestamps.
    void remove(AVPacket& packet, const AVStream& stream);

private:
    /// The decoding timestamps (DTS) of one stream, in seconds and with the shift applied.
    struct Clock {
        double last = 0;
        double expected = 0;  ///< For its next packet.
        double shift = 0;
    };

    /// Takes a packet of picture or sound that has a DTS, and returns the seconds to add to its timestamps.
    double advance(const AVPacket& packet, const AVStream& stream);

    std::map<int, Clock> clocks_;  ///< By the index of the stream.
    double shift_ = 0;             ///< Of the newest part. The first stream to reach a part decides it for all.
    double latest_ = 0;            ///< The latest time that any stream expects.
};

}  // namespace rankface::media::ffmpeg
