#include "media/video/timestamp_jumps.hpp"

#include <cmath>

namespace rankface::media::ffmpeg {
namespace {

// A longer gap or step back, in seconds, is a jump. The ffmpeg program has the same limits.
constexpr double kLongestGap = 10;
constexpr double kLongestStepBack = 0.1;
/// Streams that jump to within so many seconds of each other have reached the same part.
constexpr double kMostOutOfStep = 1;

}  // namespace

double TimestampJumps::advance(const AVPacket& packet, const AVStream& stream) {
    const double unit = av_q2d(stream.time_base);
    const double stated = static_cast<double>(packet.dts) * unit;
    const auto [entry, isFirst] = clocks_.try_emplace(stream.index, Clock{.shift = shift_});
    Clock& clock = entry->second;

    const double unchanged = stated + clock.shift;
    const bool hasJumped = !isFirst && (unchanged < clock.last - kLongestStepBack || unchanged > latest_ + kLongestGap);
    if (hasJumped) {
        const bool followsAnotherStream =
            clock.shift != shift_ && std::abs(stated + shift_ - clock.expected) < kMostOutOfStep;
        if (!followsAnotherStream) shift_ = clock.expected - stated;
        clock.shift = shift_;
    }

    // A packet that states no duration is taken to last as long as the one before it.
    const double duration =
        packet.duration > 0 ? static_cast<double>(packet.duration) * unit : clock.expected - clock.last;
    clock.last = stated + clock.shift;
    clock.expected = clock.last + duration;
    const bool isFirstOfAll = isFirst && clocks_.size() == 1;
    latest_ = isFirstOfAll ? clock.expected : std::max(latest_, clock.expected);
    return clock.shift;
}

void TimestampJumps::remove(AVPacket& packet, const AVStream& stream) {
    const AVMediaType type = stream.codecpar->codec_type;
    double shift = shift_;
    if (packet.dts != AV_NOPTS_VALUE && (type == AVMEDIA_TYPE_VIDEO || type == AVMEDIA_TYPE_AUDIO)) {
        shift = advance(packet, stream);
    } else if (const auto clock = clocks_.find(stream.index); clock != clocks_.end()) {
        shift = clock->second.shift;
    }
    const double unit = av_q2d(stream.time_base);
    for (std::int64_t* timestamp : {&packet.pts, &packet.dts}) {
        if (*timestamp != AV_NOPTS_VALUE) *timestamp += std::llround(shift / unit);
    }
}

}  // namespace rankface::media::ffmpeg
