#include "media/video/reconnection.hpp"

#include <cmath>
#include <thread>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "media/input_stream.hpp"

namespace rankface::media::ffmpeg {
namespace {

// In seconds.
constexpr double kFirstPause = 0.1;
constexpr double kLongestPause = 3;

void pauseFor(double seconds, const SourceOptions& options) {
    for (const Stopwatch paused; paused.seconds() < seconds;) {
        throwIfCancelled(options);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

}  // namespace

void reconnect(const SourceOptions& options, const Stopwatch& sinceFrame, const std::string& cause,
               const std::function<void(double patience)>& connect) {
    const auto secondsLeft = [&] {
        return options.reconnectsForEver ? options.stallSeconds : options.stallSeconds - sinceFrame.seconds();
    };
    for (double pause = kFirstPause; secondsLeft() > kFirstPause; pause = std::min(2 * pause, kLongestPause)) {
        pauseFor(std::min(pause, secondsLeft() / 2), options);
        try {
            return connect(secondsLeft());
        } catch (const Interrupted&) {
            throw;
        } catch (const Error&) {
            // A camera that is starting up fails in all sorts of ways. The first cause says more.
        }
    }
    fail("{}, and it did not come back within {:g} s (--timeout sets this)", cause, options.stallSeconds);
}

bool ContinuedTimeline::place(AVPacket& packet, bool isPicture, AVRational timeBase, AVRational firstTimeBase) {
    const std::int64_t timestamp = packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts;
    if (timestamp == AV_NOPTS_VALUE) return isPicture;
    const double stated = static_cast<double>(timestamp) * av_q2d(timeBase);
    if (!shift_ && !isPicture) return false;
    if (!shift_) shift_ = lastPicture_ + sincePicture_.seconds() - stated;
    if (isPicture) {
        lastPicture_ = stated + *shift_;
        sincePicture_.lap();
    }
    av_packet_rescale_ts(&packet, timeBase, firstTimeBase);
    const std::int64_t ticks = std::llround(*shift_ / av_q2d(firstTimeBase));
    if (packet.pts != AV_NOPTS_VALUE) packet.pts += ticks;
    if (packet.dts != AV_NOPTS_VALUE) packet.dts += ticks;
    return true;
}

}  // namespace rankface::media::ffmpeg
