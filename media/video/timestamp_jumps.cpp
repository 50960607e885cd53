#include "media/video/timestamp_jumps.hpp"

#include <cmath>

namespace rankface::media::ffmpeg {
namespace {

// In seconds. The first two are what the ffmpeg program takes for a jump.
constexpr double kLongestGap = 10;
constexpr double kLongestStepBack = 0.1;
constexpr double kMostOutOfStep = 1;

}  // namespace

void TimestampJumps::close(AVPacket& packet, const AVStream& stream) {
    const double unit = av_q2d(stream.time_base);
    const AVMediaType type = stream.codecpar->codec_type;
    double shift = clocks_.contains(stream.index) ? clocks_[stream.index].shift : shift_;
    if (packet.dts != AV_NOPTS_VALUE && (type == AVMEDIA_TYPE_VIDEO || type == AVMEDIA_TYPE_AUDIO)) {
        const double stated = static_cast<double>(packet.dts) * unit;
        const auto [entry, isFirst] = clocks_.try_emplace(stream.index);
        Clock& clock = entry->second;
        if (!isFirst && (stated + shift < clock.last - kLongestStepBack || stated + shift > latest_ + kLongestGap)) {
            const bool followsAnother = shift != shift_ && std::abs(stated + shift_ - clock.expected) < kMostOutOfStep;
            shift = shift_ = followsAnother ? shift_ : clock.expected - stated;
        }
        const double step = packet.duration > 0 ? static_cast<double>(packet.duration) * unit
                            : isFirst           ? 0
                                                : clock.expected - clock.last;
        clock = {stated + shift, stated + shift + step, shift};
        latest_ = isFirst && clocks_.size() == 1 ? clock.expected : std::max(latest_, clock.expected);
    }
    for (std::int64_t* timestamp : {&packet.pts, &packet.dts}) {
        if (*timestamp != AV_NOPTS_VALUE) *timestamp += std::llround(shift / unit);
    }
}

}  // namespace rankface::media::ffmpeg
