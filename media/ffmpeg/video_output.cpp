#include "media/video_output.hpp"

#include <thread>

#include "base/fail.hpp"
#include "media/ffmpeg/carried_tracks.hpp"
#include "media/ffmpeg/decoded_picture.hpp"
#include "media/ffmpeg/pixels.hpp"
#include "media/ffmpeg/video_encoder.hpp"

namespace rankface::media {
namespace ffmpeg {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

class EncodedOutput final : public VideoOutput {
public:
    EncodedOutput(const Destination& destination, VideoSettings settings)
        : destination_(destination),
          settings_(std::move(settings)),
          muxer_(destination, settings_),
          video_(muxer_.addStream()) {
        // A virtual camera has no sound to miss.
        if (settings_.source.original && destination.kind != Destination::Kind::device)
            tracks_.emplace(settings_.source.original, muxer_, destination.text, settings_);
    }

    void write(const Picture& picture, const Painter& paint) override {
        const auto* decoded = dynamic_cast<const DecodedPicture*>(&picture);
        FramePtr frame = paintedCopy(picture, decoded, paint);
        if (!encoder_) start(*frame);

        const double usual = 1 / av_q2d(video_.avg_frame_rate);
        const double from = std::max(picture.time, settings_.range.start);
        const double stated = picture.time + (decoded != nullptr ? decoded->duration : usual);
        const double until = std::min(stated > from ? stated : from + usual, settings_.range.end);
        if (std::exchange(splicing_, false)) {
            shift_ = written_ - from;
            soundFrom_ = from;
        }
        keepPace(from + shift_);
        encoder_->write(std::move(frame), from + shift_, until + shift_);
        if (tracks_) tracks_->write(soundFrom_, until, shift_);
        written_ = until + shift_;
    }

    void splice() override { splicing_ = spliced_ = true; }

    void finish() override {
        if (!encoder_) fail("there is no frame to write");
        encoder_->finish();
        if (tracks_) {
            // A recording ends with its last picture. A copy has all the sound of its range.
            if (!spliced_) tracks_->write(soundFrom_, settings_.range.end, shift_);
            tracks_->finish();
        }
        muxer_.finish();
    }

private:
    FramePtr paintedCopy(const Picture& picture, const DecodedPicture* decoded, const Painter& paint) const {
        // A camera has no way to say that its pixels are not square.
        const bool asViewed = destination_.kind == Destination::Kind::device;
        FramePtr frame = decoded != nullptr ? planarCopy(asViewed ? decoded->viewed() : decoded->upright())
                                            : planarCopy(*fromColour(picture.colour()));
        if (decoded != nullptr && !asViewed) frame->sample_aspect_ratio = decoded->upright().sample_aspect_ratio;
        Canvas canvas = canvasOf(*frame);
        canvas.stretchX = 1.0 * picture.size().width / frame->width;
        canvas.stretchY = 1.0 * picture.size().height / frame->height;
        canvas.wrapsAround = picture.wrapsAround();
        if (paint) paint(canvas);
        return frame;
    }

    void start(const AVFrame& first) {
        encoder_.emplace(muxer_, video_, first, settings_, destination_.isLive());
        if (tracks_) tracks_->describe(video_, settings_);
        muxer_.start();
        sinceStart_.lap();
        // Sound may start before the picture. The copy starts with whichever is first.
        const bool whole = settings_.range.start <= 0;
        shift_ = !whole ? -settings_.range.start : tracks_ ? settings_.source.original->lead : 0;
        soundFrom_ = whole ? -kEndless : settings_.range.start;
    }

    /// A network or a virtual camera does not hold the writer back, and its reader expects frames at their own times.
    void keepPace(double time) const {
        const bool paced =
            destination_.kind == Destination::Kind::url || destination_.kind == Destination::Kind::device;
        if (paced && !settings_.source.live && !spliced_)
            std::this_thread::sleep_for(std::chrono::duration<double>(std::min(time - sinceStart_.seconds(), 1.0)));
    }

    Destination destination_;
    VideoSettings settings_;
    Muxer muxer_;
    AVStream& video_;
    std::optional<CarriedTracks> tracks_;
    std::optional<VideoEncoder> encoder_;
    Stopwatch sinceStart_;
    double shift_ = 0;      ///< From the source's time to the output's.
    double soundFrom_ = 0;  ///< In the source's time.
    double written_ = 0;    ///< In the output's time.
    bool splicing_ = false;
    bool spliced_ = false;
};

}  // namespace
}  // namespace ffmpeg

std::unique_ptr<VideoOutput> createVideo(const Destination& destination, const VideoSettings& settings) {
    return std::make_unique<ffmpeg::EncodedOutput>(destination, settings);
}

}  // namespace rankface::media
