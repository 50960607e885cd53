#include "media/video/video_output.hpp"

#include "base/fail.hpp"
#include "media/video/camera_output.hpp"
#include "media/video/carried_tracks.hpp"
#include "media/video/decoded_picture.hpp"
#include "media/video/pace.hpp"
#include "media/video/video_encoder.hpp"

namespace rankface::media {
namespace ffmpeg {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

class EncodedOutput final : public VideoOutput {
public:
    EncodedOutput(const Destination& destination, VideoSettings settings)
        : destination_(destination), settings_(std::move(settings)), muxer_(destination, settings_) {
        if (settings_.source.original) tracks_.emplace(settings_.source.original, muxer_, settings_);
    }

    void write(const Picture& picture, const Painter& paint) override {
        FramePtr frame = paintedCopy(picture, PixelShape::asStored, paint);
        if (!encoder_) start(*frame);

        const double usual = 1 / av_q2d(encoder_->stream().avg_frame_rate);
        const double from = std::max(picture.time, settings_.range.start);
        const double stated = picture.time + (picture.duration > 0 ? picture.duration : usual);
        const double until = std::min(stated > from ? stated : from + usual, settings_.range.end);
        if (std::exchange(splicing_, false)) {
            shift_ = written_ - from;
            soundFrom_ = from;
        }
        if (destination_.kind == Destination::Kind::url && !settings_.source.isLive() && !spliced_) pace_.waitFor(from);
        encoder_->write(std::move(frame), from + shift_, until + shift_);
        if (tracks_) tracks_->write(soundFrom_, until, shift_);
        written_ = until + shift_;
    }

    void splice() override {
        splicing_ = true;
        spliced_ = true;
    }

    void passOver(double until) override {
        if (tracks_) tracks_->drop(until);
    }

    void finish() override {
        if (!encoder_) fail("there is no frame to write");
        encoder_->finish();
        if (tracks_) {
            // A recording ends with its last picture. A copy has all the sound of its range.
            if (!spliced_) tracks_->write(soundFrom_, settings_.range.end, shift_);
            tracks_->finish();
        }
        muxer_.finish();
        if (tracks_ && !destination_.isLive()) tellLosses(inventoryOfFile());
    }

private:
    /// A muxer can drop what it was given without a word, so the finished file is opened again to see what it holds.
    [[nodiscard]] Inventory inventoryOfFile() const {
        try {
            const std::unique_ptr<Source> copy =
                openSource({destination_.text, SourceName::Kind::file}, {.threads = 1});
            copy->next();
            if (copy->info().original) return copy->info().original->inventory();
        } catch (const Error&) {
            // FFmpeg writes some kinds of file that it cannot read.
        }
        return inventoryOf(muxer_.output(), encoder_->stream());
    }

    void tellLosses(Inventory copy) const {
        settings_.copy.onLosses(lossesBetween(settings_.source.original->inventory(), std::move(copy), settings_.copy));
    }

    void start(const AVFrame& first) {
        encoder_.emplace(muxer_, first, settings_, destination_.isLive());
        if (tracks_) tracks_->addTo(encoder_->stream(), settings_);
        muxer_.start();
        if (tracks_ && destination_.isLive()) tellLosses(inventoryOf(muxer_.output(), encoder_->stream()));
        if (settings_.range.start > 0) {
            shift_ = -settings_.range.start;
            soundFrom_ = settings_.range.start;
            return;
        }
        // Sound may start before the picture. A whole copy starts with whichever is first.
        shift_ = tracks_ ? settings_.source.original->lead : 0;
        soundFrom_ = -kEndless;
    }

    Destination destination_;
    VideoSettings settings_;
    Muxer muxer_;
    std::optional<CarriedTracks> tracks_;
    std::optional<VideoEncoder> encoder_;
    Pace pace_;
    double shift_ = 0;       ///< From the source's time to the output's.
    double soundFrom_ = 0;   ///< In the source's time.
    double written_ = 0;     ///< In the output's time.
    bool splicing_ = false;  ///< The next picture is to follow the last one at once.
    bool spliced_ = false;   ///< That has been asked for at any time, so this is a recording.
};

}  // namespace
}  // namespace ffmpeg

std::unique_ptr<VideoOutput> createVideo(const Destination& destination, const VideoSettings& settings) {
    if (settings.source.original && !settings.source.original->refusal.empty())
        throw Error(settings.source.original->refusal);
    if (destination.kind == Destination::Kind::device) return ffmpeg::createCameraOutput(destination.text, settings);
    return std::make_unique<ffmpeg::EncodedOutput>(destination, settings);
}

}  // namespace rankface::media
