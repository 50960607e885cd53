#include "media/video_output.hpp"

#include <cmath>
#include <span>

#include "base/fail.hpp"
#include "media/ffmpeg/audio_transcoder.hpp"
#include "media/ffmpeg/decoded_picture.hpp"
#include "media/ffmpeg/pixels.hpp"
#include "media/ffmpeg/video_encoder.hpp"
#include "media/ffmpeg/video_source.hpp"

namespace rankface::media {
namespace ffmpeg {
namespace {

constexpr AVRational kOwnTimeBase{1, 90'000};

/// A sound or subtitle track on its way to the output.
struct CarriedTrack {
    AVStream* to = nullptr;
    AVRational timeBase{};
    std::unique_ptr<AudioTranscoder> transcoder{};
};

class FileOutput final : public VideoOutput {
public:
    FileOutput(const std::filesystem::path& file, Source* original, const TimeRange& range)
        : muxer_(file),
          video_(muxer_.addStream()),
          original_(dynamic_cast<VideoSource*>(original)),
          range_(range),
          frameRate_(av_d2q(original != nullptr && original->info().frameRate > 0 ? original->info().frameRate : 30,
                            1'001'000)) {
        if (original_ == nullptr) return;
        const AVFormatContext& input = original_->demuxer().input();
        const AVStream& from = original_->demuxer().video();
        timeBase_ = from.time_base;
        // Sound may start before the picture. The output starts with whichever is first.
        const auto startOf = [](std::int64_t time, AVRational unit) {
            return time == AV_NOPTS_VALUE ? 0 : static_cast<double>(time) * av_q2d(unit);
        };
        firstFrameAt_ = startOf(from.start_time, from.time_base);
        lead_ = range.start > 0
                    ? -range.start
                    : std::max(0.0, firstFrameAt_ - std::max(0.0, startOf(input.start_time, {1, AV_TIME_BASE})));
        for (const AVStream* stream : std::span(input.streams, input.nb_streams)) carry(*stream, file);
        original_->onOtherPacket = [this](AVPacket& packet) { writeOther(packet); };
    }

    ~FileOutput() override {
        if (original_ != nullptr) original_->onOtherPacket = nullptr;
    }

    void write(const Picture& picture, const Painter& paint) override {
        const auto* decoded = dynamic_cast<const DecodedPicture*>(&picture);
        FramePtr frame = planarCopy(decoded != nullptr ? decoded->frame() : *fromColour(picture.colour()));
        paint(canvasOf(*frame));
        if (!encoder_) {
            encoder_.emplace(muxer_, video_, *frame, timeBase_, frameRate_,
                             original_ != nullptr ? original_->options().threads : 0);
            muxer_.start();
        }
        const std::int64_t stated = decoded != nullptr && original_ != nullptr ? durationOf(decoded->frame()) : 0;
        encoder_->write(std::move(frame), std::llround((picture.time + lead_) / av_q2d(timeBase_)),
                        stated > 0 ? stated : av_rescale_q(1, av_inv_q(frameRate_), timeBase_));
    }

    void finish() override {
        if (!encoder_) fail("there is no frame to write");
        encoder_->finish();
        for (auto& [index, track] : tracks_) {
            if (track.transcoder) track.transcoder->write(nullptr);
        }
        muxer_.finish();
    }

private:
    void carry(const AVStream& from, const std::filesystem::path& file) {
        const AVCodecParameters& codec = *from.codecpar;
        const bool sound = codec.codec_type == AVMEDIA_TYPE_AUDIO;
        if (!sound && codec.codec_type != AVMEDIA_TYPE_SUBTITLE) return;
        const bool copied = muxer_.holds(codec.codec_id);
        if (!copied && (!sound || muxer_.format().audio_codec == AV_CODEC_ID_NONE)) {
            return original_->options().onWarning(
                fmt::format("{}: this container cannot hold the {} track ({}), so it is left out", file.string(),
                            sound ? "sound" : "subtitle", avcodec_get_name(codec.codec_id)));
        }
        CarriedTrack& track = tracks_[from.index] = {&muxer_.addStream(), from.time_base};
        track.to->disposition = from.disposition;
        for (const char* key : {"language", "title"}) {
            if (const AVDictionaryEntry* entry = av_dict_get(from.metadata, key, nullptr, 0))
                av_dict_set(&track.to->metadata, key, entry->value, 0);
        }
        if (copied) {
            check(avcodec_parameters_copy(track.to->codecpar, &codec), "cannot copy a track");
            track.to->codecpar->codec_tag = 0;
            track.to->time_base = from.time_base;
        } else {
            track.transcoder = std::make_unique<AudioTranscoder>(from, muxer_, *track.to);
        }
    }

    void writeOther(AVPacket& packet) {
        const auto found = tracks_.find(packet.stream_index);
        if (found == tracks_.end()) return;
        const CarriedTrack& track = found->second;
        const double unit = av_q2d(track.timeBase);
        if (packet.pts != AV_NOPTS_VALUE) {
            const double time = static_cast<double>(packet.pts) * unit - firstFrameAt_;
            if ((range_.start > 0 && time < range_.start) || time >= range_.end) return;
        }
        for (std::int64_t* time : {&packet.pts, &packet.dts}) {
            if (*time != AV_NOPTS_VALUE) *time += std::llround((lead_ - firstFrameAt_) / unit);
        }
        if (track.transcoder) return track.transcoder->write(&packet);
        muxer_.write(packet, track.timeBase, *track.to);
    }

    Muxer muxer_;
    AVStream& video_;
    VideoSource* original_;
    TimeRange range_;
    AVRational frameRate_;
    AVRational timeBase_ = kOwnTimeBase;
    double firstFrameAt_ = 0;  // In the seconds of the original's container.
    double lead_ = 0;          // What is added to a picture's time.
    std::map<int, CarriedTrack> tracks_;
    std::optional<VideoEncoder> encoder_;
};

}  // namespace
}  // namespace ffmpeg

std::unique_ptr<VideoOutput> createVideo(const std::filesystem::path& file, Source* original, const TimeRange& range) {
    return std::make_unique<ffmpeg::FileOutput>(file, original, range);
}

}  // namespace rankface::media
