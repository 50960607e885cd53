// The photos that no library in media/photo/ reads or writes.

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/video/ffmpeg.hpp"
#include "media/video/pixels.hpp"

namespace rankface::media::ffmpeg {
namespace {

std::string encodeStill(const AVFrame& frame, const char* encoderName, Dictionary& settings) {
    ErrorLog::restart();
    const AVCodec* codec = avcodec_find_encoder_by_name(encoderName);
    if (codec == nullptr) fail("this FFmpeg has no encoder {}", encoderName);
    const CodecPtr encoder(allocated(avcodec_alloc_context3(codec)));
    encoder->width = frame.width;
    encoder->height = frame.height;
    encoder->pix_fmt = formatOf(frame);
    encoder->time_base = {1, 1};
    check(avcodec_open2(encoder.get(), codec, settings.address()),
          fmt::format("cannot start the {} encoder", encoderName));
    std::string file;
    for (const AVFrame* input : std::array<const AVFrame*, 2>{&frame, nullptr}) {
        encodeFrame(*encoder, input, [&](const AVPacket& packet) {
            file.append(reinterpret_cast<const char*>(packet.data), static_cast<std::size_t>(packet.size));
        });
    }
    return file;
}

}  // namespace

Photo decodeStill(std::string_view bytes, const char* decoderName) {
    const ErrorLog& log = ErrorLog::restart();
    const AVCodec* codec = avcodec_find_decoder_by_name(decoderName);
    if (codec == nullptr) fail("there is no decoder for it");
    const CodecPtr decoder(allocated(avcodec_alloc_context3(codec)));
    decoder->max_pixels = kMaxPixels;
    decoder->thread_count = 1;  // So that its errors are logged on this thread.
    const PacketPtr packet = newPacket();
    check(av_new_packet(packet.get(), countOf(bytes)), "cannot hold the file");
    std::ranges::copy(bytes, packet->data);

    const FramePtr frame = newFrame();
    int result = avcodec_open2(decoder.get(), codec, nullptr);
    if (result >= 0) result = avcodec_send_packet(decoder.get(), packet.get());
    if (result >= 0) avcodec_send_packet(decoder.get(), nullptr);
    if (result >= 0) result = avcodec_receive_frame(decoder.get(), frame.get());
    if (result < 0) throw Error(errorText(result));
    // An untagged photo is BT.601 whatever its size, unlike an untagged video.
    if (frame->colorspace == AVCOL_SPC_UNSPECIFIED) frame->colorspace = AVCOL_SPC_BT470BG;
    const int bits = std::min(16, av_pix_fmt_desc_get(formatOf(*frame))->comp[0].depth);
    Photo photo{.pixels = toColour(*frame), .damaged = log.count > 0};
    if (bits > 8) photo.deep = {toDeepColour(*frame), bits};
    return photo;
}

std::string encodeDeepPng(ImageView<const DeepRgba> pixels, bool opaque) {
    Dictionary settings;
    settings.set("pred", "paeth");
    return encodeStill(
        *converted(*fromDeepColour(pixels), opaque ? AV_PIX_FMT_RGB48BE : AV_PIX_FMT_RGBA64BE, pixels.size()), "png",
        settings);
}

std::string encodeWebp(RgbaView pixels, std::optional<int> quality) {
    Dictionary settings;
    settings.set(quality ? "quality" : "lossless", std::to_string(quality.value_or(1)));
    return encodeStill(*converted(*fromColour(pixels), AV_PIX_FMT_RGB32, pixels.size()), "libwebp", settings);
}

}  // namespace rankface::media::ffmpeg
