#include "media/video/muxer.hpp"

#include <map>
#include <span>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "media/video/original.hpp"

namespace rankface::media::ffmpeg {
namespace {

using Target = Destination::Kind;

/// After Ctrl-C, a reader has so long to take the end of the stream.
constexpr double kSecondsOfGrace = 1;

/// By extension, or else by FFmpeg's name. Null for anything that is not a container of video.
const AVOutputFormat* containerNamed(const std::string& name) {
    const AVOutputFormat* container = av_guess_format(nullptr, ("video." + name).c_str(), nullptr);
    if (container == nullptr) container = av_guess_format(name.c_str(), nullptr, nullptr);
    const bool usable = container != nullptr && container->video_codec != AV_CODEC_ID_NONE &&
                        container->video_codec != AV_CODEC_ID_PNG && (container->flags & AVFMT_NOFILE) == 0;
    return usable && !name.empty() ? container : nullptr;
}

const AVOutputFormat* containerFor(const Destination& destination, const VideoSettings& settings) {
    static const std::map<std::string, const char*> kByScheme{
        {"rtmp", "flv"}, {"rtmps", "flv"}, {"rtp", "rtp_mpegts"}, {"rtsp", "rtsp"}};
    const std::string& chosen = settings.copy.container;
    const bool isAnimatedPng = settings.source.original && settings.source.original->codec == AV_CODEC_ID_APNG;
    const AVOutputFormat* container = nullptr;
    if (!chosen.empty()) {
        container = containerNamed(chosen);
        if (container == nullptr)
            fail<UsageError>("--container: '{}' is not a container such as mkv, ts, mp4, nut or y4m", chosen);
    } else if (destination.kind == Target::url) {
        const auto known = kByScheme.find(destination.text.substr(0, destination.text.find(':')));
        container = av_guess_format(known != kByScheme.end() ? known->second : "mpegts", nullptr, nullptr);
    } else if (isAnimatedPng && lowerExtension(destination.text) == ".png") {
        container = containerNamed("apng");
    } else {
        const std::string extension = lowerExtension(destination.text);
        container = containerNamed(extension.empty() ? "" : extension.substr(1));
        if (container == nullptr && destination.kind == Target::pipe) container = containerNamed("mkv");
    }
    if (container != nullptr) return container;
    if (destination.isLive()) fail("{}: this FFmpeg cannot write there", destination.text);
    fail<UsageError>(
        "{}: a video's name must end in the extension of a video container, such as .mp4, .mkv, .webm or .avi",
        destination.text);
}

AVStream& newStream(AVFormatContext& output, const AVCodecParameters& track, AVRational timeBase) {
    AVStream& stream = *allocated(avformat_new_stream(&output, nullptr));
    check(avcodec_parameters_copy(stream.codecpar, &track), "cannot copy a track");
    if (track.codec_id != AV_CODEC_ID_PRORES) stream.codecpar->codec_tag = 0;  // In ProRes, the tag names the profile.
    stream.time_base = timeBase;
    stream.sample_aspect_ratio = track.sample_aspect_ratio;
    return stream;
}

}  // namespace

Muxer::Muxer(Destination destination, const VideoSettings& settings)
    : destination_(std::move(destination)),
      cancelled_(settings.cancelled),
      recording_(settings.recording),
      tls_(settings.tls) {
    ErrorLog::restart();
    const AVOutputFormat* container = containerFor(destination_, settings);
    if (destination_.kind == Target::file) file_.emplace(destination_.text, settings.copy.file, recording_);
    if (destination_.kind == Target::pipe) pipe_.emplace(destination_.text, settings.source.isLive());
    const std::string address = file_ ? "file:" + file_->temporary().string() : destination_.address;
    AVFormatContext* output = nullptr;
    checkWritten(avformat_alloc_output_context2(&output, container, nullptr, address.c_str()));
    output_.reset(output);
    if (destination_.isLive()) {
        output->interrupt_callback = {[](void* muxer) { return static_cast<Muxer*>(muxer)->givesUp() ? 1 : 0; }, this};
        output->max_delay = 0;
    }
}

void Muxer::connect() {
    if (pipe_) {
        pipeIo_ = newCustomIo(this, nullptr, writeToPipe, nullptr);
        output_->pb = pipeIo_.get();
    } else if ((output_->oformat->flags & AVFMT_NOFILE) == 0) {
        Dictionary settings;
        settings.set("send_buffer_size", "32768");  // A larger buffer adds latency.
        settings.set("tcp_nodelay", "1");
        tls_.addTo(settings.address());
        if (destination_.text.starts_with("udp:")) settings.set("pkt_size", "1316");  // Seven whole packets of MPEG-TS.
        checkWritten(
            avio_open2(&output_->pb, output_->url, AVIO_FLAG_WRITE, &output_->interrupt_callback, settings.address()));
        io_.reset(output_->pb);
    }
}

bool Muxer::givesUp() const {
    return (*cancelled_ || interruptRequested()) && sinceProgress_.seconds() > kSecondsOfGrace;
}

int Muxer::writeToPipe(void* muxer, BytesToWrite bytes, int size) {
    Muxer& self = *static_cast<Muxer*>(muxer);
    try {
        constexpr double kSecondsBetweenChecks = 0.05;
        std::span<const std::uint8_t> rest(bytes, static_cast<std::size_t>(size));
        while (!rest.empty() && self.pipe_) {
            const std::size_t count = self.pipe_->write(rest, kSecondsBetweenChecks);
            if (count > 0) self.sinceProgress_.lap();
            if (self.givesUp()) throw Interrupted();
            rest = rest.subspan(count);
        }
        return size;
    } catch (...) {
        self.pipeFailure_ = std::current_exception();  // It must not unwind through FFmpeg.
        return AVERROR(EIO);
    }
}

void Muxer::checkWritten(int result) const {
    if (pipeFailure_) std::rethrow_exception(pipeFailure_);
    if (result >= 0) return;
    if (result == AVERROR_EXIT) throw Interrupted();
    if (started_ && (result == AVERROR(EPIPE) || result == AVERROR(ECONNRESET) || result == AVERROR_EOF))
        throw OutputClosed();
    fail("{}: cannot write: {}", destination_.text, errorText(result));
}

bool Muxer::isNamed(std::initializer_list<std::string_view> names) const {
    return std::ranges::find(names, std::string_view(output_->oformat->name)) != names.end();
}

AVCodecID Muxer::videoCodec() const {
    // FFmpeg's defaults for these containers are old codecs, such as MPEG-2.
    return isNamed({"mpegts", "rtp_mpegts", "flv", "rtsp", "nut"}) ? AV_CODEC_ID_H264 : output_->oformat->video_codec;
}

AVCodecID Muxer::soundCodec() const {
    return isNamed({"mpegts", "rtp_mpegts", "flv", "rtsp"}) ? AV_CODEC_ID_AAC : output_->oformat->audio_codec;
}

bool Muxer::wouldStart(const AVCodecParameters* further, AVRational timeBase) const {
    if ((output_->oformat->flags & AVFMT_NOFILE) != 0) return false;  // Its header would open a connection.
    const CustomIoPtr nowhere = newCustomIo(
        nullptr, nullptr, +[](void*, BytesToWrite, int size) { return size; },
        +[](void*, std::int64_t offset, int) { return offset; });
    AVFormatContext* trial = nullptr;
    checkWritten(avformat_alloc_output_context2(&trial, output_->oformat, nullptr, nullptr));
    const OutputPtr owner(trial, avformat_free_context);
    trial->pb = nowhere.get();
    for (const AVStream* stream : std::span(output_->streams, output_->nb_streams))
        newStream(*trial, *stream->codecpar, stream->time_base).avg_frame_rate = stream->avg_frame_rate;
    if (further != nullptr) newStream(*trial, *further, timeBase);
    return avformat_write_header(trial, nullptr) >= 0;
}

bool Muxer::holds(const AVCodecParameters& track, AVRational timeBase) const {
    const AVCodecID codec = track.codec_id;
    const auto isAmong = [&](std::initializer_list<AVCodecID> codecs) { return std::ranges::count(codecs, codec) > 0; };
    // FFmpeg lists these codecs for MP4, but then refuses them in the header, or few players take them there.
    const bool doubtful = isAmong({AV_CODEC_ID_FLAC, AV_CODEC_ID_VORBIS, AV_CODEC_ID_TRUEHD, AV_CODEC_ID_OPUS}) ||
                          (std::string_view(avcodec_get_name(codec)).starts_with("pcm_") && !isNamed({"mov"}));
    // AAC from a broadcast (ADTS) has its configuration in each packet. A container that wants it in its header gets it
    // only at the first packet, and a live output has sent its header by then.
    const bool comesTooLate = codec == AV_CODEC_ID_AAC && track.extradata_size == 0 && destination_.isLive() &&
                              (output_->oformat->flags & AVFMT_GLOBALHEADER) != 0;
    if (codec == AV_CODEC_ID_NONE || comesTooLate || (doubtful && soundCodec() == AV_CODEC_ID_AAC)) return false;
    // FFmpeg writes any other codec into a transport stream as private data, which no player plays.
    if (isNamed({"mpegts", "rtp_mpegts"}))
        return isAmong({AV_CODEC_ID_AAC, AV_CODEC_ID_AAC_LATM, AV_CODEC_ID_AC3, AV_CODEC_ID_EAC3, AV_CODEC_ID_DTS,
                        AV_CODEC_ID_MP2, AV_CODEC_ID_MP3, AV_CODEC_ID_DVB_SUBTITLE, AV_CODEC_ID_DVB_TELETEXT});
    const int answer = avformat_query_codec(output_->oformat, codec, FF_COMPLIANCE_NORMAL);
    const bool isListed = answer > 0 || codec == soundCodec();
    const bool hasNoList = answer < 0;
    // A trial header is the only sure test. It proves nothing if it fails even without this track.
    const bool canBeTried = wouldStart(nullptr, AVRational());
    if (!canBeTried) return isListed;
    const bool isWorthTrying = isListed || (hasNoList && track.codec_type == AVMEDIA_TYPE_AUDIO);
    return isWorthTrying && wouldStart(&track, timeBase);
}

ParametersPtr Muxer::openEncoder(AVCodecContext& encoder, Dictionary& settings) const {
    ErrorLog::restart();
    if ((output_->oformat->flags & AVFMT_GLOBALHEADER) != 0) encoder.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    check(avcodec_open2(&encoder, encoder.codec, settings.address()),
          fmt::format("{}: cannot start the {} encoder", destination_.text, encoder.codec->name));
    ParametersPtr track(allocated(avcodec_parameters_alloc()));
    checkWritten(avcodec_parameters_from_context(track.get(), &encoder));
    return track;
}

AVStream& Muxer::addStream(const AVCodecParameters& track, AVRational timeBase) {
    lastDecodeTimes_.push_back(AV_NOPTS_VALUE);
    AVStream& stream = newStream(*output_, track, timeBase);
    // Apple's players take HEVC only under this tag.
    if (track.codec_id == AV_CODEC_ID_HEVC && isNamed({"mp4", "mov"}))
        stream.codecpar->codec_tag = MKTAG('h', 'v', 'c', '1');
    return stream;
}

void Muxer::start() {
    ErrorLog::restart();
    connect();
    Dictionary settings;
    std::string flags = destination_.isLive() ? "frag_every_frame+empty_moov+default_base_moof" : "";
    if (file_ && recording_) {
        // A plain MP4 cannot be played without its index, which comes last. In fragments of a second, a recording that
        // breaks off plays up to there.
        flags = "delay_moov+default_base_moof";
        settings.set("frag_duration", "1000000");
        output_->flush_packets = 1;
    }
    if (file_ && av_dict_get(output_->metadata, "com.", nullptr, AV_DICT_IGNORE_SUFFIX) != nullptr)
        flags += "+use_metadata_tags";  // Without this, an MP4 drops tags such as com.apple.quicktime.location.
    if (!flags.empty()) settings.set("movflags", flags.c_str());
    if (isNamed({"apng"})) settings.set("plays", "0");  // For ever, as a GIF's copy plays.
    checkWritten(avformat_write_header(output_.get(), settings.address()));
    started_ = true;
}

void Muxer::write(AVPacket& packet, AVRational timeBase, const AVStream& stream) {
    // A sound encoder's priming packet has a negative time. A live container has fixed its start by the first picture,
    // and would refuse that packet.
    if (destination_.isLive() && packet.dts < 0 && stream.codecpar->codec_type != AVMEDIA_TYPE_VIDEO) return;
    packet.stream_index = stream.index;
    packet.pos = -1;
    av_packet_rescale_ts(&packet, timeBase, stream.time_base);
    // Containers insist on a rising DTS, which a damaged or concatenated source does not give.
    std::int64_t& last = lastDecodeTimes_[stream.index];
    if (packet.dts != AV_NOPTS_VALUE && last != AV_NOPTS_VALUE && packet.dts <= last) {
        packet.dts = last + 1;
        packet.pts = std::max(packet.pts, packet.dts);
    }
    last = std::max(last, packet.dts);
    ErrorLog::restart();
    if (!destination_.isLive()) return checkWritten(av_interleaved_write_frame(output_.get(), &packet));
    // A live output is not interleaved, which would hold packets back, and is flushed after each picture.
    sinceProgress_.lap();
    checkWritten(av_write_frame(output_.get(), &packet));
    if (stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO) checkWritten(av_write_frame(output_.get(), nullptr));
}

void Muxer::finish() {
    sinceProgress_.lap();
    checkWritten(av_write_trailer(output_.get()));
    if (output_->pb == nullptr) return;
    avio_flush(output_->pb);
    checkWritten(output_->pb->error);
    if (!file_) return;
    output_->pb = nullptr;
    io_.reset();  // Windows renames no file that FFmpeg has open.
    file_->commit();
}

}  // namespace rankface::media::ffmpeg
