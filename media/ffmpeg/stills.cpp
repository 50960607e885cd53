// The photos that no library in media/stills/ reads or writes.

#include <map>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/ffmpeg/pixels.hpp"

namespace rankface::media::ffmpeg {
namespace {

const AVCodec* stillDecoder(std::string_view format) {
    static const std::map<std::string_view, const char*> kDecoders{
        {"JPEG", "mjpeg"},    {"PNG", "png"}, {"GIF", "gif"}, {"WebP", "webp"}, {"TIFF", "tiff"},
        {"PSD", "psd"},       {"QOI", "qoi"}, {"BMP", "bmp"}, {"PNM", "pam"},   {"JPEG 2000", "jpeg2000"},
        {"JPEG XL", "libjxl"}};
    const auto found = kDecoders.find(format);
    const AVCodec* codec = found != kDecoders.end() ? avcodec_find_decoder_by_name(found->second) : nullptr;
    if (codec == nullptr) fail("there is no decoder for it");
    return codec;
}

}  // namespace

Photo decodePaddedStill(std::string& padded, std::string_view format) {
    static_assert(kStillPadding >= AV_INPUT_BUFFER_PADDING_SIZE);
    const ErrorLog& log = ErrorLog::restart();
    const AVCodec* codec = stillDecoder(format);
    const CodecPtr decoder(allocated(avcodec_alloc_context3(codec)));
    decoder->max_pixels = kMaxPixels;
    decoder->thread_count = 1;  // So that its errors are logged on this thread.
    const PacketPtr packet = newPacket();
    packet->data = reinterpret_cast<std::uint8_t*>(padded.data());
    packet->size = countOf(padded) - kStillPadding;
    // With a buffer of its own that frees nothing, the decoder makes no copy.
    packet->buf = allocated(av_buffer_create(
        packet->data, padded.size(), [](void*, std::uint8_t*) {}, nullptr, AV_BUFFER_FLAG_READONLY));

    const FramePtr frame = newFrame();
    int result = avcodec_open2(decoder.get(), codec, nullptr);
    if (result >= 0) result = avcodec_send_packet(decoder.get(), packet.get());
    if (result >= 0) avcodec_send_packet(decoder.get(), nullptr);
    if (result >= 0) result = avcodec_receive_frame(decoder.get(), frame.get());
    if (result < 0) throw Error(errorText(result));
    if (frame->colorspace == AVCOL_SPC_UNSPECIFIED) frame->colorspace = AVCOL_SPC_BT470BG;  // As in JPEG, at any size.
    const bool damaged = log.count > 0;
    return {toColour(*frame), {}, damaged};
}

std::string encodeWebp(RgbaView pixels, std::optional<int> quality) {
    ErrorLog::restart();
    const AVCodec* codec = avcodec_find_encoder_by_name("libwebp");
    if (codec == nullptr) fail("this FFmpeg cannot write WebP");
    const FramePtr frame = converted(*fromColour(pixels), AV_PIX_FMT_RGB32, pixels.size());
    const CodecPtr encoder(allocated(avcodec_alloc_context3(codec)));
    encoder->width = frame->width;
    encoder->height = frame->height;
    encoder->pix_fmt = formatOf(*frame);
    encoder->time_base = {1, 1};
    Dictionary settings;
    settings.set(quality ? "quality" : "lossless", std::to_string(quality.value_or(1)));
    check(avcodec_open2(encoder.get(), codec, settings.address()), "cannot write WebP");
    std::string file;
    for (const AVFrame* input : std::array<const AVFrame*, 2>{frame.get(), nullptr}) {
        encodeFrame(*encoder, input, [&](const AVPacket& packet) {
            file.append(reinterpret_cast<const char*>(packet.data), static_cast<std::size_t>(packet.size));
        });
    }
    return file;
}

}  // namespace rankface::media::ffmpeg
