#include "media/ffmpeg/muxer.hpp"

#include "base/fail.hpp"

namespace rankface::media::ffmpeg {

Muxer::Muxer(const std::filesystem::path& file) : file_(file) {
    ErrorLog::restart();
    const AVOutputFormat* container = av_guess_format(nullptr, ("video" + lowerExtension(file)).c_str(), nullptr);
    if (container == nullptr || container->video_codec == AV_CODEC_ID_NONE ||
        container->video_codec == AV_CODEC_ID_PNG || (container->flags & AVFMT_NOFILE) != 0) {
        fail<UsageError>(
            "{}: a video's name must end in the extension of a video container, such as .mp4, .mkv, .webm or .avi",
            file.string());
    }
    const std::string address = "file:" + file_.temporary().string();
    AVFormatContext* output = nullptr;
    checkWritten(avformat_alloc_output_context2(&output, container, nullptr, address.c_str()));
    output_.reset(output);
    checkWritten(avio_open(&output->pb, address.c_str(), AVIO_FLAG_WRITE));
}

void Muxer::closeOutput(AVFormatContext** output) {
    avio_closep(&(*output)->pb);
    avformat_free_context(*output);
}

void Muxer::checkWritten(int result) const {
    if (result < 0) fail("{}: cannot write: {}", file_.target().string(), errorText(result));
}

bool Muxer::holds(AVCodecID codec) const {
    const int answer = avformat_query_codec(&format(), codec, FF_COMPLIANCE_NORMAL);
    // MP4 admits to these but refuses them later, or few players take them there.
    const bool doubtful = codec == AV_CODEC_ID_FLAC || codec == AV_CODEC_ID_VORBIS || codec == AV_CODEC_ID_TRUEHD ||
                          codec == AV_CODEC_ID_OPUS;
    return (answer > 0 && (!doubtful || format().audio_codec != AV_CODEC_ID_AAC)) || codec == format().audio_codec;
}

AVStream& Muxer::addStream() {
    lastDecodeTimes_.push_back(AV_NOPTS_VALUE);
    return *allocated(avformat_new_stream(output_.get(), nullptr));
}

void Muxer::openEncoder(AVCodecContext& encoder, Dictionary& settings, AVStream& stream) const {
    ErrorLog::restart();
    if ((format().flags & AVFMT_GLOBALHEADER) != 0) encoder.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    check(avcodec_open2(&encoder, encoder.codec, settings.address()),
          fmt::format("{}: cannot start the {} encoder", file_.target().string(), encoder.codec->name));
    checkWritten(avcodec_parameters_from_context(stream.codecpar, &encoder));
    stream.time_base = encoder.time_base;
}

void Muxer::start() {
    ErrorLog::restart();
    checkWritten(avformat_write_header(output_.get(), nullptr));
    started_ = true;
    for (const PacketPtr& packet : std::exchange(waiting_, {}))
        write(*packet, packet->time_base, *output_->streams[packet->stream_index]);
}

void Muxer::write(AVPacket& packet, AVRational timeBase, const AVStream& stream) {
    packet.stream_index = stream.index;
    packet.pos = -1;
    if (!started_) {
        packet.time_base = timeBase;
        av_packet_move_ref(waiting_.emplace_back(newPacket()).get(), &packet);
        return;
    }
    av_packet_rescale_ts(&packet, timeBase, stream.time_base);
    // Containers insist on rising times, which a damaged or joined source does not give.
    std::int64_t& last = lastDecodeTimes_[stream.index];
    if (packet.dts != AV_NOPTS_VALUE && last != AV_NOPTS_VALUE && packet.dts <= last) {
        packet.dts = last + 1;
        packet.pts = std::max(packet.pts, packet.dts);
    }
    last = std::max(last, packet.dts);
    ErrorLog::restart();
    checkWritten(av_interleaved_write_frame(output_.get(), &packet));
}

void Muxer::finish() {
    checkWritten(av_write_trailer(output_.get()));
    avio_flush(output_->pb);
    checkWritten(output_->pb->error);
    checkWritten(avio_closep(&output_->pb));
    file_.commit();
}

}  // namespace rankface::media::ffmpeg
