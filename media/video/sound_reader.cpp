#include "media/video/sound_reader.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "media/video/demuxer.hpp"
#include "media/video/original.hpp"

namespace rankface::media {
namespace ffmpeg {
namespace {

/// A seek goes back so much further, since a moment's sound may be stored before its picture.
constexpr double kSecondsStoredAhead = 1;

bool isSound(const std::pair<const int, Original::Stream>& track) {
    return track.second.codec->codec_type == AVMEDIA_TYPE_AUDIO;
}

/// The index of the track that a player would choose.
int mainSoundTrack(const Original& original) {
    const auto rank = [](const auto& track) {
        return std::pair(isSound(track), (track.second.disposition & AV_DISPOSITION_DEFAULT) != 0);
    };
    return std::ranges::max_element(original.tracks, {}, rank)->first;
}

class SoundDecoder {
public:
    SoundDecoder(const SourceName& name, const Original& original, std::string_view embedded)
        : stream_(embedded.empty() ? nullptr : std::make_unique<InputStream>(std::string(embedded))),
          demuxer_(name, {.threads = 1}, stream_.get()),
          track_(mainSoundTrack(original)),
          timeBase_(original.tracks.at(track_).timeBase),
          origin_(original.origin()),
          decoder_(openDecoder(*original.tracks.at(track_).codec, 1)) {
        demuxer_.findVideo();
    }

    void seek(double seconds) {
        const double time = origin_ + std::max(seconds - kSecondsStoredAhead, 0.0);
        demuxer_.seek(std::llround(time / av_q2d(demuxer_.video().time_base)));
        avcodec_flush_buffers(decoder_.get());
        resampler_.reset();
    }

    std::optional<SoundChunk> next() {
        const FramePtr frame = newFrame();
        const PacketPtr packet = newPacket();
        while (avcodec_receive_frame(decoder_.get(), frame.get()) < 0) {
            av_packet_unref(packet.get());
            if (!demuxer_.read(*packet)) return std::nullopt;
            if (packet->stream_index == track_) avcodec_send_packet(decoder_.get(), packet.get());
        }
        if (frame->best_effort_timestamp != AV_NOPTS_VALUE)
            nextTime_ = static_cast<double>(frame->best_effort_timestamp) * av_q2d(timeBase_) - origin_;
        SoundChunk chunk{.time = nextTime_, .samples = inStereo(*frame)};
        nextTime_ += chunk.seconds();
        return chunk;
    }

private:
    std::vector<std::int16_t> inStereo(AVFrame& frame) {
        const FramePtr stereo = newFrame();
        stereo->format = AV_SAMPLE_FMT_S16;
        stereo->sample_rate = SoundChunk::kRate;
        av_channel_layout_default(&stereo->ch_layout, SoundChunk::kChannels);
        resample(resampler_, &frame, *stereo);
        const auto* samples = reinterpret_cast<const std::int16_t*>(stereo->data[0]);
        return {samples, samples + std::ptrdiff_t{stereo->nb_samples} * SoundChunk::kChannels};
    }

    std::unique_ptr<InputStream> stream_;
    Demuxer demuxer_;
    int track_;
    AVRational timeBase_;
    double origin_;
    CodecPtr decoder_;
    ResamplerPtr resampler_;
    double nextTime_ = 0;
};

}  // namespace
}  // namespace ffmpeg

struct SoundReader::State {
    State(const SourceName& name, const Original& original, std::string_view embedded)
        : decoder(name, original, embedded) {}

    ffmpeg::SoundDecoder decoder;
};

SoundReader::SoundReader(const SourceName& name, const SourceInfo& pictures, std::string_view embedded) {
    if (!hasSound(pictures)) fail("{}: has no sound", name.text);
    state_ = std::make_unique<State>(name, *pictures.original, embedded);
}

SoundReader::~SoundReader() = default;

bool SoundReader::hasSound(const SourceInfo& info) {
    return info.original && std::ranges::any_of(info.original->tracks, ffmpeg::isSound);
}

void SoundReader::seek(double seconds) {
    state_->decoder.seek(seconds);
}

std::optional<SoundChunk> SoundReader::next() {
    return state_->decoder.next();
}

}  // namespace rankface::media
