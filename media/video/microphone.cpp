#include "media/video/microphone.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "media/camera/cameras.hpp"

namespace rankface::media::ffmpeg {
namespace {

/// A sound card's timestamps jitter, so each packet is put straight after the one before. Its clock also drifts. Once
/// that has added up to so many seconds, a packet is dropped or a gap is left.
constexpr double kMostSecondsOff = 0.06;

InputPtr openMicrophone(const std::string& name) {
    int result = 0;
    for (const Capture& capture : microphoneCaptures(name)) {
        Dictionary settings;
        for (const auto& [option, value] : capture.options) settings.set(option.c_str(), value);
        AVFormatContext* input = nullptr;
        ErrorLog::restart();
        result =
            avformat_open_input(&input, capture.address.c_str(), inputDevice(capture.inputFormat), settings.address());
        if (InputPtr opened(input); result >= 0) {
            if (input->nb_streams == 0 || input->streams[0]->codecpar->codec_type != AVMEDIA_TYPE_AUDIO)
                fail("the microphone {} gives no sound", name);
            return opened;
        }
    }
    fail("cannot open the microphone {}: {}", name, errorText(result));
}

}  // namespace

Microphone::Microphone(const SourceOptions& options, std::shared_ptr<Original> camera)
    : input_(openMicrophone(options.microphone)) {
    camera->addMicrophone(*input_->streams[0]);
    listener_ = std::jthread([this, camera = std::move(camera), warn = options.onWarning](const std::stop_token& stop) {
        try {
            listen(stop, *camera);
        } catch (const std::exception& error) {
            warn(error.what());
        }
    });
}

void Microphone::listen(const std::stop_token& stop, Original& camera) const {
    const AVStream& stream = *input_->streams[0];
    const AVCodecParameters& codec = *stream.codecpar;
    const double bytesInASecond =
        av_get_bits_per_sample(codec.codec_id) / 8.0 * codec.ch_layout.nb_channels * codec.sample_rate;
    double due = -std::numeric_limits<double>::infinity();
    for (const PacketPtr packet = newPacket(); !stop.stop_requested(); av_packet_unref(packet.get())) {
        const int result = av_read_frame(input_.get(), packet.get());
        if (result == AVERROR(EAGAIN)) continue;
        check(result, "the microphone has stopped, so the rest has no sound");
        const double stated = static_cast<double>(packet->pts) * av_q2d(stream.time_base);
        if (due > stated + kMostSecondsOff) continue;
        if (due < stated - kMostSecondsOff) due = stated;
        packet->pts = std::llround(due / av_q2d(stream.time_base));
        packet->dts = packet->pts;
        packet->stream_index = Original::kMicrophone;
        due += packet->size / bytesInASecond;
        camera.add(*packet);
    }
}

}  // namespace rankface::media::ffmpeg
