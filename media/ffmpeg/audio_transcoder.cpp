#include "media/ffmpeg/audio_transcoder.hpp"

extern "C" {
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
}

#include <algorithm>
#include <array>

#include "base/fail.hpp"

namespace rankface::media::ffmpeg {
namespace {

constexpr int kBitsPerChannel = 96'000;

std::string layoutName(const AVChannelLayout& layout) {
    std::array<char, 128> name{};
    av_channel_layout_describe(&layout, name.data(), name.size());
    return name.data();
}

int sampleRateFor(const AVCodec& codec, int wanted) {
    if (codec.supported_samplerates == nullptr) return wanted;
    int best = codec.supported_samplerates[0];
    for (const int* rate = codec.supported_samplerates; *rate != 0; ++rate) {
        if (std::pair(*rate < wanted, std::abs(*rate - wanted)) < std::pair(best < wanted, std::abs(best - wanted)))
            best = *rate;
    }
    return best;
}

}  // namespace

AudioTranscoder::AudioTranscoder(const AVStream& from, Muxer& muxer, AVStream& to)
    : timeBase_(from.time_base), muxer_(muxer), stream_(to), decoder_(openDecoder(*from.codecpar, 1)) {
    const AVCodec* codec = avcodec_find_encoder(muxer.format().audio_codec);
    if (codec == nullptr) fail("this FFmpeg cannot encode {} sound", avcodec_get_name(muxer.format().audio_codec));
    encoder_.reset(allocated(avcodec_alloc_context3(codec)));
    const bool stereoAtMost =
        codec->id == AV_CODEC_ID_MP3 || codec->id == AV_CODEC_ID_MP2 || codec->id == AV_CODEC_ID_WMAV2;
    av_channel_layout_default(&encoder_->ch_layout,
                              std::clamp(decoder_->ch_layout.nb_channels, 1, stereoAtMost ? 2 : 8));
    encoder_->sample_rate = sampleRateFor(*codec, std::max(decoder_->sample_rate, 44'100));
    encoder_->sample_fmt = codec->sample_fmts[0];
    encoder_->time_base = {1, encoder_->sample_rate};
    encoder_->bit_rate = std::int64_t{kBitsPerChannel} * encoder_->ch_layout.nb_channels;
    Dictionary settings;
    muxer.openEncoder(*encoder_, settings, to);
}

void AudioTranscoder::buildGraph(const AVFrame& first) {
    graph_.reset(allocated(avfilter_graph_alloc()));
    const auto append = [&](AVFilterContext* before, const char* name, const std::string& arguments) {
        AVFilterContext* added = nullptr;
        check(avfilter_graph_create_filter(&added, avfilter_get_by_name(name), name, arguments.c_str(), nullptr,
                                           graph_.get()),
              "cannot convert the sound");
        if (before != nullptr) check(avfilter_link(before, 0, added, 0), "cannot convert the sound");
        return added;
    };
    const std::string layout = first.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC
                                   ? fmt::format("channels={}", first.ch_layout.nb_channels)
                                   : "channel_layout=" + layoutName(first.ch_layout);
    entrance_ = append(
        nullptr, "abuffer",
        fmt::format("time_base={}/{}:sample_rate={}:sample_fmt={}:{}", timeBase_.num, timeBase_.den, first.sample_rate,
                    av_get_sample_fmt_name(static_cast<AVSampleFormat>(first.format)), layout));
    AVFilterContext* converter = append(
        entrance_, "aformat",
        fmt::format("sample_fmts={}:sample_rates={}:channel_layouts={}", av_get_sample_fmt_name(encoder_->sample_fmt),
                    encoder_->sample_rate, layoutName(encoder_->ch_layout)));
    exit_ = append(converter, "abuffersink", "");
    check(avfilter_graph_config(graph_.get(), nullptr), "cannot convert the sound");
    if (encoder_->frame_size > 0) av_buffersink_set_frame_size(exit_, static_cast<unsigned>(encoder_->frame_size));
}

void AudioTranscoder::filter(AVFrame* frame) {
    if (!graph_ && frame == nullptr) return;
    if (!graph_) buildGraph(*frame);
    check(av_buffersrc_add_frame(entrance_, frame), "cannot convert the sound");
    for (const FramePtr ready = newFrame(); av_buffersink_get_frame(exit_, ready.get()) >= 0;
         av_frame_unref(ready.get())) {
        if (ready->pts != AV_NOPTS_VALUE)
            ready->pts = av_rescale_q(ready->pts, av_buffersink_get_time_base(exit_), encoder_->time_base);
        encodeFrame(*encoder_, ready.get(),
                    [&](AVPacket& packet) { muxer_.write(packet, encoder_->time_base, stream_); });
    }
}

void AudioTranscoder::write(const AVPacket* packet) {
    avcodec_send_packet(decoder_.get(), packet);  // A damaged packet leaves a gap, as it does for a player.
    for (const FramePtr frame = newFrame(); avcodec_receive_frame(decoder_.get(), frame.get()) >= 0;) {
        frame->pts = frame->best_effort_timestamp;
        filter(frame.get());
    }
    if (packet != nullptr) return;
    filter(nullptr);
    encodeFrame(*encoder_, nullptr, [&](AVPacket& last) { muxer_.write(last, encoder_->time_base, stream_); });
}

}  // namespace rankface::media::ffmpeg
