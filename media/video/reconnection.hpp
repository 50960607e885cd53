#pragma once

// What a live source needs to outlast a camera that hangs up, restarts or is unplugged.

#include <functional>
#include <optional>

#include "base/stopwatch.hpp"
#include "media/source.hpp"
#include "media/video/handles.hpp"

namespace rankface::media::ffmpeg {

/// Calls `connect` with a growing pause until it does not throw. Its argument is how many seconds it may wait for data.
/// Throws an `Error` with `cause` once `sinceFrame` has reached the options' `stallSeconds`.
void reconnect(const SourceOptions& options, const Stopwatch& sinceFrame, const std::string& cause,
               const std::function<void(double patience)>& connect);

/// Puts the packets of one connection after another on the timeline of the first, so that time goes on as the wall
/// clock does. Each new connection may start its timestamps anywhere.
class ContinuedTimeline {
public:
    /// Says that the packets from now on are those of a new connection.
    void restart() { shift_.reset(); }

    /// Moves a packet's timestamps, and converts them to the time base that its stream first had. False for one that
    /// comes before the new connection's first picture, and so cannot be placed.
    bool place(AVPacket& packet, bool isPicture, AVRational timeBase, AVRational firstTimeBase);

private:
    std::optional<double> shift_ = 0;  ///< In seconds.
    double lastPicture_ = 0;
    Stopwatch sincePicture_;
};

}  // namespace rankface::media::ffmpeg
