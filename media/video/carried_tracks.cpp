#include "media/video/carried_tracks.hpp"

#include <array>
#include <cmath>

namespace rankface::media::ffmpeg {
namespace {

std::string timecodeAt(const std::string& first, double seconds, AVRational frameRate) {
    AVTimecode timecode{};
    if (seconds == 0 || av_timecode_init_from_string(&timecode, frameRate, first.c_str(), nullptr) < 0) return first;
    std::array<char, AV_TIMECODE_STR_SIZE> text{};
    return av_timecode_make_string(&timecode, text.data(), static_cast<int>(seconds * av_q2d(frameRate) + 1e-3));
}

}  // namespace

CarriedTracks::CarriedTracks(std::shared_ptr<Original> original, Muxer& muxer, const VideoSettings& settings)
    : original_(std::move(original)), muxer_(muxer) {
    constexpr double kSecondsOfLeadIn = 1;
    const bool startsLater = settings.range.start > 0;
    const double from =
        startsLater ? settings.range.start - kSecondsOfLeadIn : -std::numeric_limits<double>::infinity();
    original_->subscribe(this, from);
}

CarriedTracks::Carried CarriedTracks::carry(const Original::Stream& track) {
    if (muxer_.holds(*track.codec, track.timeBase)) return {&muxer_.addStream(*track.codec, track.timeBase)};
    if (track.codec->codec_type != AVMEDIA_TYPE_AUDIO) return {};
    try {
        auto transcoder = std::make_unique<AudioTranscoder>(*track.codec, track.timeBase, muxer_);
        return {transcoder->addStream(), std::move(transcoder)};
    } catch (const Error&) {
        return {};  // The inventory will report the track as lost.
    }
}

void CarriedTracks::addTo(AVStream& video, const VideoSettings& settings) {
    for (const auto& [index, track] : original_->tracks) {
        if (track.codec->codec_type == AVMEDIA_TYPE_SUBTITLE && !settings.copy.keepSubtitles) continue;
        Carried carried = carry(track);
        if (carried.stream == nullptr) continue;
        carried.stream->disposition = track.disposition;
        const auto copyTag = [&, &tags = track.tags](const char* key) {
            if (tags.contains(key)) av_dict_set(&carried.stream->metadata, key, tags.at(key).c_str(), 0);
        };
        copyTag("language");
        if (settings.copy.keepMetadata) copyTag("title");  // It may name someone.
        carried_[index] = std::move(carried);
    }
    AVFormatContext& output = muxer_.output();
    if (!original_->timecode.empty() && !settings.lowLatency && !settings.hasGaps)
        av_dict_set(&video.metadata, "timecode",
                    timecodeAt(original_->timecode, settings.range.start, video.avg_frame_rate).c_str(), 0);
    for (const auto& [type, data] : original_->sideData) {
        addSideData(video, type, data);
        output.strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;  // FFmpeg needs this to write spherical metadata.
    }
    for (const auto& [key, value] : original_->tags) {
        if (settings.copy.keepMetadata && !isTechnicalTag(key) && !isRevealingTag(key))
            av_dict_set(&output.metadata, key.c_str(), value.c_str(), 0);
    }
}

void CarriedTracks::write(double from, double until, double shift) {
    for (const auto& [index, time, content] : original_->take(this, from, until)) {
        const auto found = carried_.find(index);
        const AVRational timeBase = original_->tracks.at(index).timeBase;
        // A file that was cut without encoding holds sound from before the cut, which no player plays. The one packet
        // that leads up to the start stays, since a decoder needs it.
        const double end = time + shift + static_cast<double>(content->duration) * av_q2d(timeBase);
        const bool endsBeforeStart = end < -1e-3;
        const bool isDiscarded = (content->flags & AV_PKT_FLAG_DISCARD) != 0 && time > 0;
        if (found == carried_.end() || endsBeforeStart || isDiscarded) continue;
        const PacketPtr packet(allocated(av_packet_clone(content.get())));
        packet->pts = std::llround((time + shift) / av_q2d(timeBase));
        packet->dts = packet->pts;
        if (found->second.transcoder) {
            found->second.transcoder->write(packet.get());
        } else {
            packet->flags &= ~AV_PKT_FLAG_DISCARD;
            muxer_.write(*packet, timeBase, *found->second.stream);
        }
    }
}

void CarriedTracks::finish() {
    for (auto& [index, track] : carried_) {
        if (track.transcoder) track.transcoder->write(nullptr);
    }
}

}  // namespace rankface::media::ffmpeg
