#include "media/ffmpeg/video_encoder.hpp"

#include "base/fail.hpp"
#include "media/ffmpeg/pixels.hpp"

namespace rankface::media::ffmpeg {
namespace {

AVPixelFormat pixelFormatFor(const AVCodec& codec, const AVFrame& frame) {
    const auto offered = [&](AVPixelFormat format) {
        for (const AVPixelFormat* entry = codec.pix_fmts; entry != nullptr && *entry != AV_PIX_FMT_NONE; ++entry) {
            if (*entry == format) return true;
        }
        return codec.pix_fmts == nullptr;
    };
    // Players expect 4:2:0, but H.264 cannot have it at an odd size.
    const bool fullChroma = (frame.width % 2 != 0 || frame.height % 2 != 0) &&
                            (codec.id == AV_CODEC_ID_H264 || codec.id == AV_CODEC_ID_HEVC);
    const bool deep = av_pix_fmt_desc_get(formatOf(frame))->comp[0].depth > 8;
    const AVPixelFormat usual = fullChroma                            ? AV_PIX_FMT_YUV444P
                                : frame.format == AV_PIX_FMT_YUVJ420P ? AV_PIX_FMT_YUVJ420P
                                                                      : AV_PIX_FMT_YUV420P;
    for (const AVPixelFormat format :
         {deep ? (fullChroma ? AV_PIX_FMT_YUV444P10 : AV_PIX_FMT_YUV420P10) : usual, usual, AV_PIX_FMT_YUV420P}) {
        if (offered(format)) return format;
    }
    return codec.pix_fmts[0];
}

void chooseQuality(AVCodecContext& encoder, Dictionary& settings) {
    encoder.bit_rate = 0;
    if (encoder.codec_id == AV_CODEC_ID_H264 || encoder.codec_id == AV_CODEC_ID_HEVC) {
        settings.set("crf", "18");
        settings.set("x265-params", "log-level=none");
    } else if (encoder.codec_id == AV_CODEC_ID_VP9) {
        settings.set("crf", "24");
        settings.set("cpu-used", "4");
        settings.set("row-mt", "1");
    } else {
        encoder.flags |= AV_CODEC_FLAG_QSCALE;
        encoder.global_quality = FF_QP2LAMBDA * (encoder.codec_id == AV_CODEC_ID_THEORA ? 8 : 2);
    }
}

}  // namespace

VideoEncoder::VideoEncoder(Muxer& muxer, AVStream& stream, const AVFrame& first, AVRational timeBase,
                           AVRational frameRate, int threads)
    : muxer_(muxer), stream_(stream), timeBase_(timeBase) {
    // MPEG-2, the usual codec of a transport stream, takes only a few frame rates.
    const bool transportStream = std::string_view(muxer.format().name) == "mpegts";
    const AVCodec* codec = avcodec_find_encoder(transportStream ? AV_CODEC_ID_H264 : muxer.format().video_codec);
    if (codec == nullptr) fail("this FFmpeg cannot encode {}", avcodec_get_name(muxer.format().video_codec));
    encoder_.reset(allocated(avcodec_alloc_context3(codec)));
    const FramePtr sample = converted(first, pixelFormatFor(*codec, first), sizeOf(first));
    encoder_->width = sample->width;
    encoder_->height = sample->height;
    encoder_->pix_fmt = formatOf(*sample);
    encoder_->color_range = sample->color_range;
    encoder_->colorspace = sample->colorspace;
    encoder_->color_primaries = sample->color_primaries;
    encoder_->color_trc = sample->color_trc;
    encoder_->sample_aspect_ratio = stream.sample_aspect_ratio = {1, 1};
    encoder_->framerate = stream.avg_frame_rate = frameRate;
    encoder_->thread_count = threads;
    // Older codecs count time in frames, so a variable rate becomes frames left out.
    const bool countsFrames =
        codec->id != AV_CODEC_ID_H264 && codec->id != AV_CODEC_ID_HEVC && codec->id != AV_CODEC_ID_VP9;
    encoder_->time_base = countsFrames ? av_d2q(1 / av_q2d(frameRate), 65535) : timeBase;
    Dictionary settings;
    chooseQuality(*encoder_, settings);
    muxer.openEncoder(*encoder_, settings, stream);
}

void VideoEncoder::write(FramePtr frame, std::int64_t timestamp, std::int64_t duration) {
    const Size size{encoder_->width, encoder_->height};
    if (frame->format != encoder_->pix_fmt || sizeOf(*frame) != size)
        frame = converted(*frame, encoder_->pix_fmt, size);
    frame->pts = lastTimestamp_ = std::max(av_rescale_q(timestamp, timeBase_, encoder_->time_base), lastTimestamp_ + 1);
    frame->quality = encoder_->global_quality;
    durations_[frame->pts] = std::max<std::int64_t>(av_rescale_q(duration, timeBase_, encoder_->time_base), 1);
    encode(frame.get());
}

void VideoEncoder::encode(const AVFrame* frame) {
    encodeFrame(*encoder_, frame, [&](AVPacket& packet) {
        if (const auto entry = durations_.extract(packet.pts)) packet.duration = entry.mapped();
        muxer_.write(packet, encoder_->time_base, stream_);
    });
}

}  // namespace rankface::media::ffmpeg
