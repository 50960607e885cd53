#pragma once

#include "media/video/audio_transcoder.hpp"
#include "media/video/original.hpp"

namespace rankface::media::ffmpeg {

/// Takes a video's sound, subtitles and metadata over into its copy.
class CarriedTracks {
public:
    /// The muxer must outlive it.
    CarriedTracks(std::shared_ptr<Original> original, Muxer& muxer, const VideoSettings& settings);
    ~CarriedTracks() { original_->unsubscribe(this); }
    CarriedTracks(const CarriedTracks&) = delete;
    CarriedTracks& operator=(const CarriedTracks&) = delete;

    /// Adds a stream for each track that can be carried, and gives the container and its video the timecode and
    /// whatever else is to be kept.
    void addTo(AVStream& video, const VideoSettings& settings);
    /// Writes what has been read of the time between `from` and `until`, later by `shift` seconds.
    void write(double from, double until, double shift);
    /// Forgets what has been read of the time before `until`.
    void drop(double until) { original_->take(this, -std::numeric_limits<double>::infinity(), until); }
    void finish();

private:
    struct Carried {
        AVStream* stream = nullptr;
        std::unique_ptr<AudioTranscoder> transcoder{};
    };

    /// Without a stream if the track cannot be carried in any way.
    Carried carry(const Original::Stream& track);

    std::shared_ptr<Original> original_;
    Muxer& muxer_;
    std::map<int, Carried> carried_;
};

}  // namespace rankface::media::ffmpeg
