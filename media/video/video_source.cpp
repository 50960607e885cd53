#include "media/video/video_source.hpp"

#include <cmath>
#include <set>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "media/naming.hpp"
#include "media/photo/formats.hpp"
#include "media/time_range.hpp"
#include "media/video/decoded_picture.hpp"
#include "media/video/ffmpeg.hpp"
#include "media/video/liveness.hpp"
#include "media/video/pixels.hpp"
#include "media/video/versions.hpp"

namespace rankface::media::ffmpeg {
namespace {

constexpr double kLeastInterval = 5e-5;
constexpr int kMostDecoderThreads = 8;  // Each decoding thread holds frames of its own.

constexpr double kNetworkJitter = 0.1;
/// A live source that is silent for this share of the timeout is connected again. The rest is left for connecting.
constexpr double kShareOfSilence = 1.0 / 3;
constexpr AVRational kArrivalTimeBase{1, 90'000};

/// A container stores sound at most so many seconds from its picture. That ends a search for sound which never comes.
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

double statedFrameRate(const Demuxer& demuxer) {
    constexpr double kGuessedRate = 25;
    constexpr double kFastestLiveRate = 1000;
    const AVRational rate = av_guess_frame_rate(&demuxer.input(), &demuxer.video(), nullptr);
    if (rate.num <= 0 || rate.den <= 0) return kGuessedRate;
    // Where FFmpeg has seen too few frames to tell, it gives the rate of the stream's clock.
    const bool isClockRate = demuxer.access() == Access::live && av_q2d(rate) >= kFastestLiveRate;
    return isClockRate ? kGuessedRate : av_q2d(rate);
}

/// FFmpeg's `best_effort_timestamp` is of no use here: it depends on the faults of all the frames before.
std::optional<std::int64_t> statedTimestamp(const AVFrame& frame) {
    if (frame.pts != AV_NOPTS_VALUE) return frame.pts;
    if (frame.pkt_dts != AV_NOPTS_VALUE) return frame.pkt_dts;
    return std::nullopt;
}

}  // namespace

VideoSource::VideoSource(SourceName name, SourceOptions options, std::unique_ptr<InputStream> stream,
                         std::unique_ptr<Demuxer> opened)
    : name_(std::move(name)), options_(std::move(options)), stream_(std::move(stream)) {
    naming(name_.text, [&] {
        if (!opened) opened = std::make_unique<Demuxer>(name_, options_, stream_.get());
        start(std::move(opened));
    });
    AVFormatContext& input = demuxer_->input();
    timeBase_ = demuxer_->isTimedByArrival() ? kArrivalTimeBase : demuxer_->video().time_base;
    info_ = {.access = demuxer_->access(),
             .seekable = demuxer_->seekable() && demuxer_->access() != Access::live,
             .duration = input.duration > 0 ? static_cast<double>(input.duration) / AV_TIME_BASE : 0,
             .frameRate = takesGivenRate() ? options_.frameRate.value_or(0) : statedFrameRate(*demuxer_),
             .givenFrameRate = takesGivenRate() ? options_.frameRate.value_or(0) : 0,
             .original = std::make_shared<Original>(input, demuxer_->video()),
             .jitter = demuxer_->isCamera() ? 0 : kNetworkJitter};
    info_.original->timeBase = timeBase_;
    for (const auto& [index, track] : info_.original->tracks) {
        if (track.codec->codec_type == AVMEDIA_TYPE_SUBTITLE)
            info_.subtitles.push_back(nameOfTrack(*input.streams[index]));
    }
    if (demuxer_->isCamera() && !options_.microphone.empty()) microphone_.emplace(options_, info_.original);
    // An AVI that was streamed claims 2^30 frames. No real frame is smaller than a byte.
    if (input.pb != nullptr && info_.duration * info_.frameRate > static_cast<double>(avio_size(input.pb)))
        info_.duration = 0;
    if (takesGivenRate()) info_.duration = 0;
    restartClock();
}

VideoSource::~VideoSource() {
    try {
        if (origin_ && info_.access != Access::file) reportDamage();
    } catch (const std::exception&) {
        // There is nobody left to tell.
    }
}

void VideoSource::start(std::unique_ptr<Demuxer> demuxer) {
    demuxer->findVideo();
    demuxer_ = std::move(demuxer);
    decoder_ = openDecoder(*demuxer_->video().codecpar, decoderThreads(), decoderForAlpha(demuxer_->video()));
    isJoining_ = true;
}

int VideoSource::decoderThreads() const {
    constexpr std::int64_t kMostPixelsForOneThread = 1920 * 1088;
    const int available = options_.threads > 0 ? options_.threads : usableCores();
    if (demuxer_->access() != Access::live) return std::min(available, kMostDecoderThreads);
    // Each further thread delays a frame by one, but decoding that falls behind would delay it far more.
    const AVCodecParameters& codec = *demuxer_->video().codecpar;
    const bool isLarge = Size{codec.width, codec.height}.area() > kMostPixelsForOneThread;
    return isLarge && !demuxer_->isCamera() ? std::min(available, 2) : 1;
}

bool VideoSource::reconnects() const {
    return info_.isLive() && (name_.kind == SourceName::Kind::url || name_.kind == SourceName::Kind::camera);
}

FramePtr VideoSource::receiveAfterReconnecting(const std::string& cause) {
    options_.onWarning(fmt::format("{}: {}; connecting again", name_.text, cause));
    options_.onReconnecting(true);
    FramePtr frame;
    reconnect(options_, sinceFrame_, cause, [&](double patience) {
        demuxer_->close();  // A camera cannot be open twice.
        SourceOptions attempt = options_;
        attempt.stallSeconds = patience;
        start(std::make_unique<Demuxer>(name_, attempt, nullptr));
        timeline_.restart();
        frame = receive();
        if (!frame) fail("it gave no frame");
    });
    options_.onReconnecting(false);
    options_.onWarning(fmt::format("{}: it is back, after {:.1f} s", name_.text, sinceFrame_.seconds()));
    return frame;
}

FramePtr VideoSource::receiveOrReconnect() {
    // A source that has never given a frame is more likely wrong than restarting.
    if (!reconnects() || !origin_) return receive();
    std::string cause = "the camera has hung up";
    try {
        demuxer_->setPatience(kShareOfSilence * options_.stallSeconds);
        if (FramePtr frame = receive()) return frame;
    } catch (const Interrupted&) {
        throw;
    } catch (const Error& error) {
        cause = error.what();
    }
    return receiveAfterReconnecting(cause);
}

bool VideoSource::placeLive(AVPacket& packet) {
    const AVStream& stream = *demuxer_->input().streams[packet.stream_index];
    if (&stream == &demuxer_->video()) return timeline_.place(packet, /*isPicture=*/true, stream.time_base, timeBase_);
    const auto track = info_.original->tracks.find(packet.stream_index);
    if (track == info_.original->tracks.end()) return false;
    // A camera may come back with other settings, and a recording's sound track cannot change.
    const AVCodecParameters& first = *track->second.codec;
    const bool isSameTrack =
        first.codec_id == stream.codecpar->codec_id && first.sample_rate == stream.codecpar->sample_rate;
    if (!isSameTrack) packetDamaged_ = true;
    return isSameTrack && timeline_.place(packet, /*isPicture=*/false, stream.time_base, track->second.timeBase);
}

bool VideoSource::takesGivenRate() const {
    return options_.frameRate && demuxer_->isBareStream() && !demuxer_->isTimedByArrival();
}

void VideoSource::restartClock() {
    const double tick = av_q2d(timeBase_);
    const auto leastStep = static_cast<std::int64_t>(std::ceil(kLeastInterval / tick));
    clock_ = FrameClock({.usualStep = std::max<std::int64_t>(std::llround(1 / (info_.frameRate * tick)), leastStep),
                         .leastStep = leastStep,
                         .firstTime = origin_.value_or(0),
                         .looksAhead = !info_.isLive(),
                         .looksAheadAtFirst = demuxer_->seekable()});
    untimed_.clear();
    ahead_.clear();
    info_.original->forgetAll();
    soundRead_.clear();
}

bool VideoSource::setAside(const AVPacket& packet) {
    if (packet.stream_index == demuxer_->video().index) return false;
    info_.original->add(packet);
    if (const std::optional<double> time = info_.original->timeOfSound(packet)) soundRead_[packet.stream_index] = *time;
    return true;
}

bool VideoSource::isFarBeyond(const AVPacket& packet, double seconds) const {
    return packet.stream_index == demuxer_->video().index && packet.dts != AV_NOPTS_VALUE &&
           static_cast<double>(packet.dts - origin_.value_or(0)) * av_q2d(timeBase_) > seconds + kSecondsOfInterleaving;
}

void VideoSource::readSoundUntil(double seconds) {
    const auto isBehind = [&](const auto& entry) {
        const auto& [index, track] = entry;
        if (track.codec->codec_type != AVMEDIA_TYPE_AUDIO || index == Original::kMicrophone) return false;
        return !soundRead_.contains(index) || soundRead_[index] < seconds;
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
        if (isFarBeyond(*packet, seconds)) return false;
        if (!time) continue;
        const bool isFirstOfItsTrack = awaited.erase(packet->stream_index) > 0;
        if (isFirstOfItsTrack && *time > seconds) return false;
    }
    return awaited.empty();
}

double VideoSource::secondsShown(const AVFrame& frame) const {
    if (durationOf(frame) <= 0 || takesGivenRate() || demuxer_->isTimedByArrival()) return 1 / info_.frameRate;
    return static_cast<double>(durationOf(frame)) * av_q2d(timeBase_);
}

void VideoSource::feedDecoder() {
    for (; demuxer_->read(*packet_); av_packet_unref(packet_.get())) {
        if (reconnects() && !placeLive(*packet_)) continue;
        if (setAside(*packet_) || packet_->size <= 0) continue;
        packetDamaged_ = packetDamaged_ || (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
        const int result = avcodec_send_packet(decoder_.get(), packet_.get());
        av_packet_unref(packet_.get());
        if (result < 0) noteDamage(result);
        return;
    }
    avcodec_send_packet(decoder_.get(), nullptr);
}

void VideoSource::noteDamage(int error) {
    if (firstError_.empty()) firstError_ = errorText(error);
    // Whoever tunes in to a broadcast gets frames that cannot be decoded, until a key frame comes.
    if (!(info_.isLive() && isJoining_)) ++damagedFrames_;
}

FramePtr VideoSource::receive() {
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
            noteDamage(result);
        } else {
            // A frame with concealed damage is still given: it may show a face that has to be hidden.
            if (frame->decode_error_flags != 0 || (frame->flags & AV_FRAME_FLAG_CORRUPT) != 0) ++damagedFrames_;
            isJoining_ = false;
            return frame;
        }
    }
    return nullptr;
}

void VideoSource::enqueue(FramePtr frame) {
    if (!frame) return clock_.end();
    sinceFrame_.lap();
    if (demuxer_->isTimedByArrival()) {
        clock_.push(std::llround(sinceOpening_.seconds() / av_q2d(timeBase_)), 0);
    } else if (takesGivenRate()) {
        clock_.push(std::nullopt, 0);
    } else {
        clock_.push(statedTimestamp(*frame), durationOf(*frame));
    }
    untimed_.push_back(std::move(frame));
}

FramePtr VideoSource::decode() {
    while (clock_.needsMore()) enqueue(receiveOrReconnect());
    if (untimed_.empty()) return nullptr;
    FramePtr frame = std::move(untimed_.front());
    untimed_.pop_front();
    const FrameClock::Tick tick = clock_.pop();
    frame->pts = tick.time;
    lastTick_ = tick.kind;
    if (!origin_) {
        origin_ = frame->pts;
        info_.original->begin(*frame);
        warnAboutRate();
    }
    noteFault(*frame);
    return frame;
}

void VideoSource::noteFault(const AVFrame& frame) {
    const bool hasSteppedBack = lastTick_ == FrameClock::Tick::Kind::steppedBack;
    TimestampFaults& faults = *options_.timestampFaults;
    if (hasSteppedBack) faults.stepsBack = true;
    if (hasSteppedBack || lastTick_ == FrameClock::Tick::Kind::repaired)
        faults.firstRepair = std::min(faults.firstRepair.load(), secondsOf(frame));
}

void VideoSource::warnAboutRate() const {
    if (demuxer_->isTimedByArrival()) return;
    if (options_.frameRate && !takesGivenRate()) {
        options_.onWarning(name_.text + ": it has timestamps of its own, so --frame-rate is not used for it");
    } else if (!options_.frameRate && demuxer_->isBareStream() && decoder_->framerate.num <= 0) {
        options_.onWarning(fmt::format("{}: it states no frame rate, so {:g} a second is a guess; --frame-rate sets it",
                                       name_.text, info_.frameRate));
    }
}

double VideoSource::secondsOf(const AVFrame& frame) const {
    return static_cast<double>(av_sat_sub64(frame.pts, origin_.value_or(0))) * av_q2d(timeBase_);
}

void VideoSource::reportDamage() {
    if (std::exchange(damageReported_, true)) return;
    if (damagedFrames_ > 0 || packetDamaged_) {
        options_.onWarning(fmt::format("{}: {} damaged, and skipped or decoded in part", name_.text,
                                       counted(std::max<std::int64_t>(damagedFrames_, 1), "frame")));
    } else if (demuxer_->damaged() && !info_.isLive()) {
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
            if (!origin_) fail("no frame can be decoded{}{}", firstError_.empty() ? "" : ": ", firstError_);
            reportDamage();
            return nullptr;
        }
        const double time = secondsOf(*frame);
        const double duration = secondsShown(*frame);
        info_.original->forgetLongBefore(time);
        if (!demuxer_->isCamera()) info_.original->inspect(*frame, demuxer_->input(), demuxer_->video());
        frame = withoutUnusedAlpha(std::move(frame), decoder_->codec_id);
        const bool transparent = isTransparentAnywhere(*frame);
        if (transparent) info_.original->addTrait(kAlphaTrait);
        const std::shared_ptr<Picture> picture =
            pictureOf(std::move(frame), demuxer_->input(), demuxer_->video(), transparent);
        picture->index = nextIndex_++;
        picture->time = time;
        picture->duration = duration;
        return picture;
    });
}

FramePtr VideoSource::jumpTo(double seconds, double latest) {
    const std::int64_t timestamp = origin_.value_or(0) + std::llround(seconds / av_q2d(timeBase_));
    if (!demuxer_->seek(timestamp)) return nullptr;
    if (info_.original->isBeingCopied() && !(soundComesBy(latest) && demuxer_->seek(timestamp))) return nullptr;
    avcodec_flush_buffers(decoder_.get());
    restartClock();
    FramePtr frame = decode();
    // Some formats seek to a place between key frames, and some decoders then give pictures that lack their references.
    while (frame && frame->pict_type != AV_PICTURE_TYPE_I && secondsOf(*frame) <= latest) frame = decode();
    if (lastTick_ == FrameClock::Tick::Kind::invented) return nullptr;
    // The times of the first few frames may depend on frames before the key frame, so they are passed over.
    for (std::size_t count = 0; frame && count < FrameClock::kLookAhead; ++count) frame = decode();
    return frame && secondsOf(*frame) <= latest ? std::move(frame) : nullptr;
}

void VideoSource::advanceTo(FramePtr showing, double latest) {
    FramePtr following = showing ? decode() : nullptr;
    while (following && secondsOf(*following) <= latest) {
        showing = std::move(following);
        following = decode();
    }
    if (showing) nextIndex_ = std::llround(secondsOf(*showing) * info_.frameRate);
    ahead_.push_back(std::move(showing));
    ahead_.push_back(std::move(following));
}

void VideoSource::seek(double seconds) {
    constexpr int kFarthestSecondsBack = 100;
    if (!info_.seekable) return;
    naming(name_.text, [&] {
        const std::int64_t damagedBefore = damagedFrames_;
        const double latest = seconds + kSameInstant;
        const double early = seconds - (FrameClock::kLookAhead + 1) / info_.frameRate;
        const std::atomic<bool>& stepsBack = options_.timestampFaults->stepsBack;
        if (!origin_) decode();
        FramePtr landed;
        // A jump may end up too late, so each further try aims earlier: by 0, 1, 5, 21 and 85 seconds.
        for (int back = 0; !landed && back < std::min<double>(early, kFarthestSecondsBack); back = 4 * back + 1) {
            // After a step back, or with a given rate, a frame's time depends on all the frames before it.
            if (stepsBack || takesGivenRate()) break;
            landed = jumpTo(early - back, latest);
        }
        const bool hasJumped = landed != nullptr;
        if (hasJumped) advanceTo(std::move(landed), latest);
        // Decoding from the start is always right. It is also needed if the jump has met a step back of the timestamps.
        if (!hasJumped || stepsBack) {
            start(std::make_unique<Demuxer>(name_, options_, stream_.get()));
            nextIndex_ = 0;
            restartClock();
            advanceTo(decode(), latest);
        }
        damagedFrames_ = damagedBefore;
    });
}

std::unique_ptr<Source> openVideo(const SourceName& name, const SourceOptions& options,
                                  std::unique_ptr<InputStream> stream) {
    return std::make_unique<VideoSource>(name, options, std::move(stream), nullptr);
}

OpenedUrl openUrl(const SourceName& name, const SourceOptions& options) {
    auto demuxer = naming(name.text, [&] { return std::make_unique<Demuxer>(name, options, nullptr); });
    const AVFormatContext& input = demuxer->input();
    if (isAnnouncedPhoto(input) && !options.live) {
        std::string bytes = naming(name.text, [&] { return demuxer->download(); });
        if (isOnePhoto(bytes)) return {.photo = std::move(bytes)};
        demuxer.reset();  // It is an animation, or frames one after another, and is read again as a video.
    }
    return {.video = std::make_unique<VideoSource>(name, options, nullptr, std::move(demuxer))};
}

}  // namespace rankface::media::ffmpeg
