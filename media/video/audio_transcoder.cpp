#include "media/video/audio_transcoder.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "media/video/versions.hpp"

namespace rankface::media::ffmpeg {
namespace {

constexpr int kBitsPerChannel = 96'000;
constexpr int kSamplesInAFrame = 1024;  // For an encoder that takes frames of any size.
/// A gap in the sound of up to a twentieth of a second is closed, and a longer one is kept.
constexpr int kGapsInASecond = 20;

/// The nearest rate that the encoder takes, and if possible none below the wanted one.
int sampleRateFor(const std::vector<int>& accepted, int wanted) {
    const auto distance = [&](int rate) { return std::pair(rate < wanted, std::abs(rate - wanted)); };
    return accepted.empty() ? wanted : std::ranges::min(accepted, {}, distance);
}

}  // namespace

AudioTranscoder::AudioTranscoder(const AVCodecParameters& from, AVRational timeBase, Muxer& muxer)
    : timeBase_(timeBase), muxer_(muxer), decoder_(openDecoder(from, 1)) {
    const AVCodec* codec = avcodec_find_encoder(muxer.soundCodec());
    if (codec == nullptr) fail("this FFmpeg cannot encode {} sound", avcodec_get_name(muxer.soundCodec()));
    encoder_.reset(allocated(avcodec_alloc_context3(codec)));
    const bool stereoAtMost =
        codec->id == AV_CODEC_ID_MP3 || codec->id == AV_CODEC_ID_MP2 || codec->id == AV_CODEC_ID_WMAV2;
    const int channels = std::clamp(decoder_->ch_layout.nb_channels, 1, stereoAtMost ? 2 : 8);
    av_channel_layout_default(&encoder_->ch_layout, channels == 3 || channels == 4 ? 2 : channels);
    const Accepted accepted = acceptedBy(*codec);
    encoder_->sample_rate =
        muxer.isNamed({"mxf"}) ? 48'000 : sampleRateFor(accepted.sampleRates, std::max(decoder_->sample_rate, 44'100));
    encoder_->sample_fmt = accepted.sampleFormats.at(0);
    encoder_->time_base = {1, encoder_->sample_rate};
    encoder_->bit_rate = std::int64_t{kBitsPerChannel} * encoder_->ch_layout.nb_channels;
    Dictionary settings;
    encoded_ = muxer.openEncoder(*encoder_, settings);
    waiting_.reset(
        allocated(av_audio_fifo_alloc(encoder_->sample_fmt, encoder_->ch_layout.nb_channels, kSamplesInAFrame)));
}

AVStream* AudioTranscoder::addStream() {
    if (muxer_.holds(*encoded_, encoder_->time_base)) stream_ = &muxer_.addStream(*encoded_, encoder_->time_base);
    return stream_;
}

int AudioTranscoder::samplesInAFrame() const {
    return encoder_->frame_size > 0 ? encoder_->frame_size : kSamplesInAFrame;
}

FramePtr AudioTranscoder::frameToEncode() const {
    FramePtr frame = newFrame();
    frame->format = encoder_->sample_fmt;
    frame->sample_rate = encoder_->sample_rate;
    frame->ch_layout = encoder_->ch_layout;
    return frame;
}

void AudioTranscoder::convert(AVFrame* frame) {
    const FramePtr converted = frameToEncode();
    resample(resampler_, frame, *converted);
    if (converted->nb_samples == 0) return;
    check(
        av_audio_fifo_write(waiting_.get(), reinterpret_cast<void**>(converted->extended_data), converted->nb_samples),
        "cannot convert the sound");
}

void AudioTranscoder::encodeWaiting(int fewest) {
    while (av_audio_fifo_size(waiting_.get()) >= fewest) {
        const FramePtr frame = frameToEncode();
        frame->nb_samples = std::min(av_audio_fifo_size(waiting_.get()), samplesInAFrame());
        check(av_frame_get_buffer(frame.get(), 0), "cannot convert the sound");
        av_audio_fifo_read(waiting_.get(), reinterpret_cast<void**>(frame->extended_data), frame->nb_samples);
        frame->pts = nextTimestamp_.value_or(0);
        nextTimestamp_ = frame->pts + frame->nb_samples;
        encode(frame.get());
    }
}

void AudioTranscoder::encode(const AVFrame* frame) {
    encodeFrame(*encoder_, frame, [&](AVPacket& packet) { muxer_.write(packet, encoder_->time_base, *stream_); });
}

void AudioTranscoder::write(const AVPacket* packet) {
    avcodec_send_packet(decoder_.get(), packet);  // A damaged packet leaves a gap, as it does for a player.
    for (const FramePtr frame = newFrame(); avcodec_receive_frame(decoder_.get(), frame.get()) >= 0;) {
        if (frame->best_effort_timestamp != AV_NOPTS_VALUE) {
            const std::int64_t due = av_rescale_q(frame->best_effort_timestamp, timeBase_, encoder_->time_base) -
                                     av_audio_fifo_size(waiting_.get());
            if (!nextTimestamp_ || due - *nextTimestamp_ > encoder_->sample_rate / kGapsInASecond) nextTimestamp_ = due;
        }
        convert(frame.get());
        encodeWaiting(samplesInAFrame());
    }
    if (packet != nullptr) return;
    convert(nullptr);
    encodeWaiting(1);
    encode(nullptr);
}

}  // namespace rankface::media::ffmpeg
