#include "media/video/video_encoder.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/video/encoder_options.hpp"
#include "media/video/original.hpp"
#include "media/video/pixels.hpp"

namespace rankface::media::ffmpeg {
namespace {

constexpr AVRational kFineTimeBase{1, 90'000};

bool isEditingCodec(AVCodecID codec) {
    return codec == AV_CODEC_ID_PRORES || codec == AV_CODEC_ID_DNXHD;
}

/// The pixel formats that an encoder takes from ordinary memory. Empty if it takes any.
std::vector<AVPixelFormat> pixelFormatsOf(const AVCodec& codec) {
    std::vector<AVPixelFormat> formats = acceptedBy(codec).pixelFormats;
    const auto isOnADevice = [](AVPixelFormat format) {
        return (av_pix_fmt_desc_get(format)->flags & AV_PIX_FMT_FLAG_HWACCEL) != 0;
    };
    if (std::erase_if(formats, isOnADevice) > 0 && formats.empty()) {
        fail<UsageError>("--codec: {} takes only frames that lie in a graphics card's memory; try {}", codec.name,
                         avcodec_get_name(codec.id));
    }
    return formats;
}

std::string ffmpegNameOf(const std::string& codec) {
    if (codec == "h265") return "hevc";
    if (codec == "dnxhr") return "dnxhd";
    return codec;
}

const AVCodec& encoderFor(const Muxer& muxer, const VideoSettings& settings) {
    const std::string& named = settings.copy.codec;
    const Original* original = settings.source.original.get();
    if (named.empty()) {
        const bool goesBackToAnEditor =
            original != nullptr && isEditingCodec(original->codec) && muxer.isNamed({"mov", "mxf"});
        const AVCodecID usual = goesBackToAnEditor ? original->codec : muxer.videoCodec();
        const AVCodec* encoder = avcodec_find_encoder(usual);
        if (encoder == nullptr) fail("this FFmpeg cannot encode {}", avcodec_get_name(usual));
        return *encoder;
    }
    const AVCodecDescriptor* codec = avcodec_descriptor_get_by_name(ffmpegNameOf(named).c_str());
    const AVCodec* encoder =
        codec != nullptr ? avcodec_find_encoder(codec->id) : avcodec_find_encoder_by_name(named.c_str());
    if (encoder == nullptr || encoder->type != AVMEDIA_TYPE_VIDEO)
        fail<UsageError>("--codec: this FFmpeg has no encoder '{}'; try h264, hevc, vp9, prores, dnxhr or ffv1", named);
    if (avformat_query_codec(muxer.output().oformat, encoder->id, FF_COMPLIANCE_NORMAL) == 0)
        fail<UsageError>("--codec: the container {} cannot hold {}", muxer.output().oformat->name, named);
    return *encoder;
}

bool isDeep(const AVFrame& frame) {
    return av_pix_fmt_desc_get(formatOf(frame))->comp[0].depth > 8;
}

/// ProRes and DNxHR have a profile for each quality and layout, which FFmpeg numbers from 0 to 5.
struct EditingProfile {
    int number;
    AVPixelFormat format;
};

/// The source's own profile if it has this codec, and otherwise the usual one for its depth.
EditingProfile editingProfileFor(AVCodecID codec, const AVFrame& frame, const Original* original) {
    constexpr int kHighQuality = 3;
    const int own = original != nullptr && original->codec == codec ? original->profile : -1;
    if (codec == AV_CODEC_ID_PRORES) {
        constexpr int kProRes4444 = 4;
        const int number = own >= 0 ? own : kHighQuality;
        return {number, number >= kProRes4444 ? AV_PIX_FMT_YUV444P10 : AV_PIX_FMT_YUV422P10};
    }
    constexpr int kDnxhr10Bits = 4;
    constexpr int kDnxhr444 = 5;
    const int usual = isDeep(frame) ? kDnxhr10Bits : kHighQuality;
    // Profile 0 is the older DNxHD, which has only certain sizes and rates.
    const int number = own > 0 ? own : usual;
    if (number >= kDnxhr444) return {number, AV_PIX_FMT_YUV444P10};
    return {number, number == kDnxhr10Bits ? AV_PIX_FMT_YUV422P10 : AV_PIX_FMT_YUV422P};
}

bool isH264OrHevc(AVCodecID codec) {
    return codec == AV_CODEC_ID_H264 || codec == AV_CODEC_ID_HEVC;
}

AVRational timeBaseFor(AVCodecID codec, double frameRate, const VideoSettings& settings) {
    // Older codecs count time in frames, so a variable rate becomes frames left out.
    if (!isH264OrHevc(codec) && codec != AV_CODEC_ID_VP9) return av_d2q(1 / frameRate, 65535);
    const Original* original = settings.source.original.get();
    const bool isWhole = settings.range.start == 0 && std::isinf(settings.range.end);
    const bool keepsItsTimes = original != nullptr && isWhole && original->lead == 0;
    return keepsItsTimes ? original->timeBase : kFineTimeBase;
}

AVPixelFormat pixelFormatFor(const AVCodec& codec, const AVFrame& frame, bool live) {
    const std::vector<AVPixelFormat> accepted = pixelFormatsOf(codec);
    const bool isLossless = (avcodec_descriptor_get(codec.id)->props & AV_CODEC_PROP_LOSSY) == 0;
    if (isLossless && std::ranges::count(accepted, formatOf(frame)) > 0) return formatOf(frame);
    const bool deep = isDeep(frame) && !live;
    const AVPixelFormat usual = frame.format == AV_PIX_FMT_YUVJ420P && !live ? AV_PIX_FMT_YUVJ420P : AV_PIX_FMT_YUV420P;
    for (const AVPixelFormat format : {deep ? AV_PIX_FMT_YUV420P10 : usual, usual, AV_PIX_FMT_YUV420P}) {
        if (accepted.empty() || std::ranges::count(accepted, format) > 0) return format;
    }
    return accepted.front();
}

}  // namespace

VideoEncoder::VideoEncoder(Muxer& muxer, const AVFrame& first, const VideoSettings& settings, bool live)
    : muxer_(muxer), size_(sizeOf(first)) {
    const AVCodec* codec = &encoderFor(muxer, settings);
    const Original* original = settings.source.original.get();
    const bool forEditing = isEditingCodec(codec->id);
    const auto [profile, editingFormat] = editingProfileFor(codec->id, first, original);
    encoder_.reset(allocated(avcodec_alloc_context3(codec)));
    const FramePtr sample = converted(first, forEditing ? editingFormat : pixelFormatFor(*codec, first, live), size_);
    // With subsampled chroma, these codecs need an even size. 4:4:4 would avoid that, but phones do not play it.
    const int unit = isH264OrHevc(codec->id) || forEditing || codec->id == AV_CODEC_ID_RAWVIDEO ? 2 : 1;
    encoder_->width = roundUp(size_.width, unit);
    encoder_->height = roundUp(size_.height, unit);
    encoder_->pix_fmt = formatOf(*sample);
    encoder_->color_range = sample->color_range;
    encoder_->colorspace = sample->colorspace;
    encoder_->color_primaries = sample->color_primaries;
    encoder_->color_trc = sample->color_trc;
    encoder_->sample_aspect_ratio = first.sample_aspect_ratio.num > 0 ? first.sample_aspect_ratio : AVRational{1, 1};
    const double frameRate = settings.source.frameRate > 0 ? settings.source.frameRate : 30;
    encoder_->framerate = av_d2q(frameRate, 1'001'000);
    encoder_->thread_count = settings.threads;
    encoder_->strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;  // Without this, MJPEG refuses limited range.
    encoder_->time_base = timeBaseFor(codec->id, frameRate, settings);

    Dictionary options;
    if (forEditing) {
        options.set("profile", std::to_string(profile));
    } else {
        chooseQuality(*encoder_, settings, live, options);
    }
    stream_ = &muxer.addStream(*muxer.openEncoder(*encoder_, options), encoder_->time_base);
    stream_->avg_frame_rate = encoder_->framerate;
}

void VideoEncoder::write(FramePtr frame, double start, double end) {
    if (frame->format != encoder_->pix_fmt || sizeOf(*frame) != size_)
        frame = converted(*frame, encoder_->pix_fmt, size_);
    if (size_ != Size{encoder_->width, encoder_->height}) frame = extended(*frame, {encoder_->width, encoder_->height});
    const auto ticks = [&](double seconds) -> std::int64_t {
        return std::llround(seconds / av_q2d(encoder_->time_base));
    };
    frame->pts = std::max(ticks(start), lastTimestamp_ + 1);
    lastTimestamp_ = frame->pts;
    frame->quality = encoder_->global_quality;
    frame->sample_aspect_ratio = encoder_->sample_aspect_ratio;
    durations_[frame->pts] = std::max<std::int64_t>(ticks(end - start), 1);
    encode(frame.get());
}

void VideoEncoder::encode(const AVFrame* frame) {
    encodeFrame(*encoder_, frame, [&](AVPacket& packet) {
        if (const auto entry = durations_.extract(packet.pts)) packet.duration = entry.mapped();
        muxer_.write(packet, encoder_->time_base, *stream_);
    });
}

}  // namespace rankface::media::ffmpeg
