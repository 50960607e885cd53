#include "media/ffmpeg/video_source.hpp"

#include <cmath>
#include <set>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/ffmpeg/decoded_picture.hpp"
#include "media/ffmpeg/pixels.hpp"
#include "media/ffmpeg/versions.hpp"
#include "media/naming.hpp"

namespace rankface::media::ffmpeg {
namespace {

constexpr double kLeastInterval = 5e-5;
constexpr double kSameInstant = 1e-6;
constexpr int kMostDecoderThreads = 8;  // Each decoding thread holds frames of its own.

/// Sound is taken to lie no farther than this from its picture, where reading on has no other end.
constexpr double kSecondsOfInterleaving = 30;

/// WebM keeps alpha beside the picture, where only libvpx looks for it.
const AVCodec* decoderForAlpha(const AVStream& video) {
    const AVCodecID codec = video.codecpar->codec_id;
    if (tagsIn(video.metadata)["alpha_mode"] != "1" || (codec != AV_CODEC_ID_VP8 && codec != AV_CODEC_ID_VP9))
        return nullptr;
    const AVCodec* decoder = avcodec_find_decoder_by_name(codec == AV_CODEC_ID_VP9 ? "libvpx-vp9" : "libvpx");
    if (decoder == nullptr) fail("it has transparency, which this FFmpeg cannot decode without libvpx");
    return decoder;
}

}  // namespace

VideoSource::VideoSource(SourceName name, SourceOptions options, std::unique_ptr<InputStream> stream)
    : name_(std::move(name)), options_(std::move(options)), stream_(std::move(stream)) {
    naming(name_.text, [&] { start(); });
    AVFormatContext& input = demuxer_->input();
    const AVRational rate = av_guess_frame_rate(&input, &demuxer_->video(), nullptr);
    info_ = {.live = demuxer_->isCamera(),
             .seekable = demuxer_->seekable(),
             .duration = input.duration > 0 ? static_cast<double>(input.duration) / AV_TIME_BASE : 0,
             .frameRate = rate.num > 0 && rate.den > 0 ? av_q2d(rate) : 25,
             .original = std::make_shared<Original>(input, demuxer_->video())};
    for (const auto& [index, track] : info_.original->tracks) {
        if (track.codec->codec_type == AVMEDIA_TYPE_SUBTITLE)
            info_.subtitles.push_back(nameOfTrack(*input.streams[index]));
    }
    if (demuxer_->isCamera() && !options_.microphone.empty()) microphone_.emplace(options_, info_.original);
    // An AVI that was streamed claims 2^30 frames. No real frame is smaller than a byte.
    if (input.pb != nullptr && info_.duration * info_.frameRate > static_cast<double>(avio_size(input.pb)))
        info_.duration = 0;
}

void VideoSource::start() {
    demuxer_ = std::make_unique<Demuxer>(name_, options_, stream_.get());
    // Each further thread delays a frame by one, which a live picture cannot afford.
    const int threads = demuxer_->isCamera()
                            ? 1
                            : std::min(options_.threads > 0 ? options_.threads : usableCores(), kMostDecoderThreads);
    decoder_ = openDecoder(*demuxer_->video().codecpar, threads, decoderForAlpha(demuxer_->video()));
    expectedTimestamp_ = origin_.value_or(0);
    lastTimestamp_.reset();
    nextIndex_ = 0;
}

bool VideoSource::setAside(const AVPacket& packet) {
    if (packet.stream_index == demuxer_->video().index) return false;
    info_.original->add(packet);
    if (const std::optional<double> time = info_.original->timeOfSound(packet)) soundRead_[packet.stream_index] = *time;
    return true;
}

bool VideoSource::isFarBeyond(const AVPacket& packet, double seconds) const {
    return packet.stream_index == demuxer_->video().index && packet.dts != AV_NOPTS_VALUE &&
           static_cast<double>(packet.dts - origin_.value_or(0)) * av_q2d(demuxer_->video().time_base) >
               seconds + kSecondsOfInterleaving;
}

void VideoSource::readSoundUntil(double seconds) {
    const auto isBehind = [&](const auto& entry) {
        return entry.second.codec->codec_type == AVMEDIA_TYPE_AUDIO && entry.first != Original::kMicrophone &&
               !(soundRead_.contains(entry.first) && soundRead_[entry.first] >= seconds);
    };
    naming(name_.text, [&] {
        for (; std::ranges::any_of(info_.original->tracks, isBehind) && demuxer_->read(*packet_);
             av_packet_unref(packet_.get())) {
            if (!setAside(*packet_) && !info_.seekable && isFarBeyond(*packet_, seconds)) break;
        }
    });
}

bool VideoSource::soundComesBy(double seconds) {
    std::set<int> awaited;
    for (const auto& [index, track] : info_.original->tracks) {
        if (track.codec->codec_type == AVMEDIA_TYPE_AUDIO) awaited.insert(index);
    }
    for (const PacketPtr packet = newPacket(); !awaited.empty() && demuxer_->read(*packet);
         av_packet_unref(packet.get())) {
        const std::optional<double> time = info_.original->timeOfSound(*packet);
        if (isFarBeyond(*packet, seconds) || (time && awaited.erase(packet->stream_index) > 0 && *time > seconds))
            return false;
    }
    return awaited.empty();
}

double VideoSource::secondsShown(const AVFrame& frame) const {
    return durationOf(frame) > 0 ? static_cast<double>(durationOf(frame)) * av_q2d(demuxer_->video().time_base)
                                 : 1 / info_.frameRate;
}

void VideoSource::feedDecoder() {
    for (; demuxer_->read(*packet_); av_packet_unref(packet_.get())) {
        if (!setAside(*packet_) && packet_->size > 0) {
            packetDamaged_ = packetDamaged_ || (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
            const int result = avcodec_send_packet(decoder_.get(), packet_.get());
            av_packet_unref(packet_.get());
            if (result < 0 && damagedFrames_++ == 0) firstError_ = errorText(result);
            return;
        }
    }
    avcodec_send_packet(decoder_.get(), nullptr);
}

void VideoSource::stamp(AVFrame& frame) {
    inventedTimestamp_ = frame.best_effort_timestamp == AV_NOPTS_VALUE;
    frame.pts = inventedTimestamp_ ? expectedTimestamp_ : frame.best_effort_timestamp;
    // Masks are looked up by time, so no two frames may share one, nor come in the wrong order.
    const auto leastStep = static_cast<std::int64_t>(std::ceil(kLeastInterval / av_q2d(demuxer_->video().time_base)));
    if (lastTimestamp_) frame.pts = std::max(frame.pts, av_sat_add64(*lastTimestamp_, leastStep));
    lastTimestamp_ = frame.pts;
    const std::int64_t usualDuration = std::llround(1 / (info_.frameRate * av_q2d(demuxer_->video().time_base)));
    expectedTimestamp_ =
        av_sat_add64(frame.pts, durationOf(frame) > 0 ? durationOf(frame) : std::max<std::int64_t>(usualDuration, 1));
    if (origin_) return;
    origin_ = frame.pts;
    info_.original->begin(frame);
}

FramePtr VideoSource::decode() {
    constexpr int kMostFailuresInARow = 1000;
    FramePtr frame = newFrame();
    for (int failures = 0; failures < kMostFailuresInARow;) {
        const int result = avcodec_receive_frame(decoder_.get(), frame.get());
        if (result == AVERROR_EOF) break;
        if (result == AVERROR(ENOMEM)) throw std::bad_alloc();
        if (result == AVERROR(EAGAIN)) {
            failures = 0;
            feedDecoder();
        } else if (result < 0) {
            ++failures;
            if (damagedFrames_++ == 0) firstError_ = errorText(result);
        } else {
            // A frame with concealed damage is still given: it may show a face that has to be hidden.
            if (frame->decode_error_flags != 0 || (frame->flags & AV_FRAME_FLAG_CORRUPT) != 0) ++damagedFrames_;
            stamp(*frame);
            return frame;
        }
    }
    return nullptr;
}

double VideoSource::secondsOf(const AVFrame& frame) const {
    return static_cast<double>(av_sat_sub64(frame.pts, origin_.value_or(0))) * av_q2d(demuxer_->video().time_base);
}

void VideoSource::reportEnd() {
    if (!origin_) fail("no frame can be decoded{}{}", firstError_.empty() ? "" : ": ", firstError_);
    if (std::exchange(ended_, true)) return;
    if (damagedFrames_ > 0 || packetDamaged_) {
        options_.onWarning(fmt::format("{}: {} damaged, and skipped or decoded in part", name_.text,
                                       counted(std::max<std::int64_t>(damagedFrames_, 1), "frame")));
    } else if (demuxer_->damaged()) {
        options_.onWarning(
            fmt::format("{}: the file is damaged or cut short; {} decoded", name_.text, counted(nextIndex_, "frame")));
    }
}

PicturePtr VideoSource::next() {
    return naming(name_.text, [&]() -> PicturePtr {
        if (ahead_.empty()) ahead_.push_back(decode());
        FramePtr frame = std::move(ahead_.front());
        ahead_.pop_front();
        if (!frame) {
            reportEnd();
            return nullptr;
        }
        const double time = secondsOf(*frame);
        const double duration = secondsShown(*frame);
        info_.original->forgetLongBefore(time);
        if (!demuxer_->isCamera()) info_.original->inspect(*frame, demuxer_->input(), demuxer_->video());
        const bool transparent = isTransparentAnywhere(*frame);
        if (transparent) info_.original->addTrait(kAlphaTrait);
        const std::shared_ptr<Picture> picture =
            pictureOf(std::move(frame), demuxer_->input(), demuxer_->video(), duration, transparent);
        picture->index = nextIndex_++;
        picture->time = time;
        return picture;
    });
}

FramePtr VideoSource::jumpTo(double seconds, double latest) {
    const std::int64_t timestamp = origin_.value_or(0) + std::llround(seconds / av_q2d(demuxer_->video().time_base));
    if (!demuxer_->seek(timestamp)) return nullptr;
    if (info_.original->isBeingCopied() && !(soundComesBy(latest) && demuxer_->seek(timestamp))) return nullptr;
    info_.original->forgetAll();
    soundRead_.clear();
    avcodec_flush_buffers(decoder_.get());
    lastTimestamp_.reset();
    FramePtr frame = decode();
    // Some formats land anywhere, and some decoders then give pictures that lack their references.
    while (frame && frame->pict_type != AV_PICTURE_TYPE_I && secondsOf(*frame) <= latest) frame = decode();
    return frame && !inventedTimestamp_ && secondsOf(*frame) <= latest ? std::move(frame) : nullptr;
}

void VideoSource::seek(double seconds) {
    if (!info_.seekable) return;
    naming(name_.text, [&] {
        const std::int64_t damagedBefore = damagedFrames_;
        const double latest = seconds + kSameInstant;
        if (!origin_) decode();
        ahead_.clear();
        FramePtr showing;
        for (int back = 0; !showing && seconds - back > 0 && back < 100; back = 4 * back + 1)
            showing = jumpTo(seconds - back, latest);
        if (!showing) {
            start();
            info_.original->forgetAll();
            soundRead_.clear();
            showing = decode();
        }
        FramePtr following = showing ? decode() : nullptr;
        for (; following && secondsOf(*following) <= latest; following = decode()) showing = std::move(following);
        if (showing) nextIndex_ = std::llround(secondsOf(*showing) * info_.frameRate);
        ahead_.push_back(std::move(showing));
        ahead_.push_back(std::move(following));
        damagedFrames_ = damagedBefore;
    });
}

std::unique_ptr<Source> openVideo(const SourceName& name, const SourceOptions& options,
                                  std::unique_ptr<InputStream> stream) {
    return std::make_unique<VideoSource>(name, options, std::move(stream));
}

}  // namespace rankface::media::ffmpeg
