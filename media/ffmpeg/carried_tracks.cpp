#include "media/ffmpeg/carried_tracks.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace rankface::media::ffmpeg {
namespace {

/// Words in the names of tags that describe the old file itself, or that can hold a picture or a face.
constexpr std::array kWithheldTags{"brand", "minor_version", "encoder", "duration", "timecode", "thumb",
                                   "cover", "picture",       "artwork", "face",     "person",   "xmp"};

std::string timecodeAt(const std::string& first, double seconds, AVRational frameRate) {
    AVTimecode timecode{};
    if (seconds == 0 || av_timecode_init_from_string(&timecode, frameRate, first.c_str(), nullptr) < 0) return first;
    std::array<char, AV_TIMECODE_STR_SIZE> text{};
    return av_timecode_make_string(&timecode, text.data(), static_cast<int>(seconds * av_q2d(frameRate) + 1e-3));
}

}  // namespace

CarriedTracks::CarriedTracks(std::shared_ptr<Original> original, Muxer& muxer, const std::string& name,
                             const VideoSettings& settings)
    : original_(std::move(original)), muxer_(muxer) {
    for (const auto& [index, track] : original_->tracks) {
        const AVCodecParameters& codec = *track.codec;
        const bool sound = codec.codec_type == AVMEDIA_TYPE_AUDIO;
        if (!sound && !settings.copy.keepSubtitles) continue;
        const bool copied = muxer.holds(codec.codec_id);
        if (!copied && (!sound || muxer.soundCodec() == AV_CODEC_ID_NONE)) {
            settings.onWarning(fmt::format("{}: this container cannot hold the {} track ({}), so it is left out", name,
                                           sound ? "sound" : "subtitle", avcodec_get_name(codec.codec_id)));
            continue;
        }
        auto& [stream, transcoder] = carried_[index] = {&muxer.addStream()};
        stream->disposition = track.disposition;
        for (const char* key : {"language", "title"}) {
            const bool mayName = std::string_view(key) == "title" && !settings.copy.keepMetadata;
            if (track.tags.contains(key) && !mayName)
                av_dict_set(&stream->metadata, key, track.tags.at(key).c_str(), 0);
        }
        if (copied) {
            check(avcodec_parameters_copy(stream->codecpar, &codec), "cannot copy a track");
            stream->codecpar->codec_tag = 0;
            stream->time_base = track.timeBase;
        } else {
            transcoder = std::make_unique<AudioTranscoder>(codec, track.timeBase, muxer, *stream);
        }
    }
    original_->subscribe(
        this, settings.range.start > 0 ? settings.range.start - 1 : -std::numeric_limits<double>::infinity());
}

void CarriedTracks::describe(AVStream& video, const VideoSettings& settings) const {
    AVFormatContext& output = muxer_.output();
    if (!original_->timecode.empty() && !settings.hurried)
        av_dict_set(&video.metadata, "timecode",
                    timecodeAt(original_->timecode, settings.range.start, video.avg_frame_rate).c_str(), 0);
    if (!original_->spherical.empty()) {
        addSideData(video, AV_PKT_DATA_SPHERICAL, original_->spherical);
        output.strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;  // MP4 writes it only then.
    }
    for (const auto& [key, value] : original_->tags) {
        const auto isInKey = [&name = key](const char* word) { return name.find(word) != std::string::npos; };
        if (settings.copy.keepMetadata && std::ranges::none_of(kWithheldTags, isInKey))
            av_dict_set(&output.metadata, key.c_str(), value.c_str(), 0);
    }
}

void CarriedTracks::write(double from, double until, double shift) {
    for (const auto& [index, time, content] : original_->take(this, from, until)) {
        const auto found = carried_.find(index);
        const AVRational timeBase = original_->tracks.at(index).timeBase;
        // A file that was cut without encoding holds sound from before the cut, which no player plays. The one packet
        // that leads up to the start stays, since a decoder needs it.
        const bool cutAway = time + shift + static_cast<double>(content->duration) * av_q2d(timeBase) < -1e-3 ||
                             ((content->flags & AV_PKT_FLAG_DISCARD) != 0 && time > 0);
        if (found == carried_.end() || cutAway) continue;
        const PacketPtr packet(allocated(av_packet_clone(content.get())));
        packet->pts = packet->dts = std::llround((time + shift) / av_q2d(timeBase));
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
