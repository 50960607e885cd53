#pragma once

#include "media/video/muxer.hpp"

namespace rankface::media::ffmpeg {

/// Carries a sound track into a container that cannot hold its codec. The track may change its rate and its channels
/// on the way, as a broadcast does between a film and its adverts.
class AudioTranscoder {
public:
    /// The muxer must outlive it. Throws an `Error` if the track cannot be decoded, or the container's sound encoded.
    AudioTranscoder(const AVCodecParameters& from, AVRational timeBase, Muxer& muxer);

    /// Call it before the first packet. Null if the container has no room for the track.
    AVStream* addStream();
    /// A packet in that time base, or null at the end.
    void write(const AVPacket* packet);

private:
    [[nodiscard]] int samplesInAFrame() const;
    [[nodiscard]] FramePtr frameToEncode() const;
    /// Null drains the resampler.
    void convert(AVFrame* frame);
    /// Encodes the samples that are waiting, as long as there are at least so many.
    void encodeWaiting(int fewest);
    void encode(const AVFrame* frame);

    AVRational timeBase_;
    Muxer& muxer_;
    ParametersPtr encoded_;
    AVStream* stream_ = nullptr;
    CodecPtr decoder_;
    CodecPtr encoder_;
    ResamplerPtr resampler_;
    std::unique_ptr<AVAudioFifo, void (*)(AVAudioFifo*)> waiting_{nullptr, av_audio_fifo_free};
    std::optional<std::int64_t> nextTimestamp_;  ///< Of the first waiting sample.
};

}  // namespace rankface::media::ffmpeg
