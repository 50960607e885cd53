#include "media/video/handles.hpp"

#include <array>
#include <cstdio>
#include <mutex>

#include "base/fail.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "media/video/certificate_errors.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media::ffmpeg {
namespace {

thread_local ErrorLog threadLog;

void recordError(void* /*context*/, int level, const char* format, va_list arguments) {
    if (level > AV_LOG_ERROR) return;
    // A download is resumed after this, and reading fails if that does not work.
    if (std::string_view(format).starts_with("Stream ends prematurely")) return;
    std::array<char, 2048> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    if (isAboutACertificate(format, text.data())) threadLog.refusedCertificate = true;
    if (threadLog.count++ == 0) threadLog.first = messageWithoutSecrets(trim(validUtf8(text.data())));
}

}  // namespace

ErrorLog& ErrorLog::restart() {
    static std::once_flag installed;
    std::call_once(installed, [] { av_log_set_callback(recordError); });
    return threadLog = {};
}

std::string errorText(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    if (threadLog.first.starts_with("Picture size"))
        return fmt::format("{} (the limit is {} megapixels)", threadLog.first, kMaxPixels / 1'000'000);
    if (threadLog.refusedCertificate) {
        return fmt::format(
            "the server's certificate is not trusted ({}); for a camera that signs its own, give --ca-file or "
            "--insecure",
            threadLog.first);
    }
    const bool vague = code == AVERROR_INVALIDDATA || code == AVERROR(EINVAL) || code == AVERROR_PATCHWELCOME ||
                       code == AVERROR_EXTERNAL || code == -1;
    return vague && !threadLog.first.empty() ? threadLog.first : text.data();
}

int check(int result, std::string_view what) {
    if (result == AVERROR(ENOMEM)) throw std::bad_alloc();
    if (result < 0) fail("{}: {}", what, errorText(result));
    return result;
}

ParametersPtr cloned(const AVCodecParameters& codec) {
    ParametersPtr copy(allocated(avcodec_parameters_alloc()));
    check(avcodec_parameters_copy(copy.get(), &codec), "cannot copy a track");
    return copy;
}

CodecPtr openDecoder(const AVCodecParameters& parameters, int threads, const AVCodec* codec) {
    if (codec == nullptr) codec = avcodec_find_decoder(parameters.codec_id);
    if (codec == nullptr) fail("the codec {} is not supported", avcodec_get_name(parameters.codec_id));
    CodecPtr decoder(allocated(avcodec_alloc_context3(codec)));
    check(avcodec_parameters_to_context(decoder.get(), &parameters), "cannot set up the decoder");
    decoder->thread_count = threads;
    decoder->max_pixels = kMaxPixels;
    check(avcodec_open2(decoder.get(), codec, nullptr), fmt::format("cannot start the {} decoder", codec->name));
    return decoder;
}

void freeCustomIo(AVIOContext** io) {
    av_freep(&(*io)->buffer);
    avio_context_free(io);
}

const AVInputFormat* inputDevice(const std::string& name) {
    static std::once_flag registered;
    std::call_once(registered, [] { avdevice_register_all(); });
    const AVInputFormat* format = av_find_input_format(name.c_str());
    if (format == nullptr) fail("this FFmpeg has no input device {}", name);
    return format;
}

bool isBuiltIn() {
    return true;
}

std::string version() {
    return av_version_info();
}

void resample(ResamplerPtr& resampler, AVFrame* frame, AVFrame& target) {
    if (frame != nullptr && frame->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
        av_channel_layout_default(&frame->ch_layout, frame->ch_layout.nb_channels);
    const bool isConverted = resampler && swr_convert_frame(resampler.get(), &target, frame) >= 0;
    if (isConverted || frame == nullptr) return;
    resampler.reset(allocated(swr_alloc()));  // It sets itself up for the first frame that it gets.
    check(swr_convert_frame(resampler.get(), &target, frame), "cannot convert the sound");
}

}  // namespace rankface::media::ffmpeg
