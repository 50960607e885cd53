#include "media/ffmpeg/video_source.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/ffmpeg/decoded_picture.hpp"

namespace rankface::media::ffmpeg {
namespace {

constexpr double kLeastInterval = 5e-5;
constexpr double kSameInstant = 1e-6;
constexpr int kMostDecoderThreads = 8;  // Each holds frames of its own.

/// Puts the source's name before any error, which keeps its kind.
template <typename Work>
auto naming(const SourceName& name, Work work) {
    try {
        return work();
    } catch (const Interrupted&) {
        throw;
    } catch (const NotMedia& error) {
        fail<NotMedia>("{}: {}", name.text, error.what());
    } catch (const Error& error) {
        fail("{}: {}", name.text, error.what());
    }
}

}  // namespace

VideoSource::VideoSource(SourceName name, SourceOptions options, std::string alreadyRead)
    : name_(std::move(name)), options_(std::move(options)), alreadyRead_(std::move(alreadyRead)) {
    naming(name_, [&] { start(); });
    AVFormatContext& input = demuxer_->input();
    const AVRational rate = av_guess_frame_rate(&input, &demuxer_->video(), nullptr);
    info_ = {.live = demuxer_->isCamera(),
             .seekable = demuxer_->seekable(),
             .duration = input.duration > 0 ? static_cast<double>(input.duration) / AV_TIME_BASE : 0,
             .frameRate = rate.num > 0 && rate.den > 0 ? av_q2d(rate) : 25};
    // An AVI that was streamed claims 2^30 frames. No real frame is smaller than a byte.
    if (input.pb != nullptr && info_.duration * info_.frameRate > static_cast<double>(avio_size(input.pb)))
        info_.duration = 0;
}

void VideoSource::start() {
    demuxer_ = std::make_unique<Demuxer>(name_, options_, alreadyRead_);
    // Each further thread delays a frame by one, which a live picture cannot afford.
    const int threads = demuxer_->isCamera()
                            ? 1
                            : std::min(options_.threads > 0 ? options_.threads : usableCores(), kMostDecoderThreads);
    decoder_ = openDecoder(*demuxer_->video().codecpar, threads);
    expectedTimestamp_ = origin_.value_or(0);
    lastTimestamp_.reset();
    nextIndex_ = 0;
}

void VideoSource::feedDecoder() {
    for (; demuxer_->read(*packet_); av_packet_unref(packet_.get())) {
        if (packet_->stream_index != demuxer_->video().index) {
            if (onOtherPacket && !seeking_) onOtherPacket(*packet_);
        } else if (packet_->size > 0) {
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
    if (!origin_) origin_ = frame.pts;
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
    return naming(name_, [&]() -> PicturePtr {
        if (ahead_.empty()) ahead_.push_back(decode());
        FramePtr frame = std::move(ahead_.front());
        ahead_.pop_front();
        if (!frame) {
            reportEnd();
            return nullptr;
        }
        const double time = secondsOf(*frame);
        const std::shared_ptr<Picture> picture = pictureOf(std::move(frame), demuxer_->input(), demuxer_->video());
        picture->index = nextIndex_++;
        picture->time = time;
        return picture;
    });
}

FramePtr VideoSource::jumpTo(double seconds, double latest) {
    if (!demuxer_->seek(origin_.value_or(0) + std::llround(seconds / av_q2d(demuxer_->video().time_base))))
        return nullptr;
    avcodec_flush_buffers(decoder_.get());
    lastTimestamp_.reset();
    FramePtr frame = decode();
    // Some formats land anywhere, and some decoders then give pictures that lack their references.
    while (frame && frame->pict_type != AV_PICTURE_TYPE_I && secondsOf(*frame) <= latest) frame = decode();
    return frame && !inventedTimestamp_ && secondsOf(*frame) <= latest ? std::move(frame) : nullptr;
}

void VideoSource::seek(double seconds) {
    if (!info_.seekable) return;
    naming(name_, [&] {
        seeking_ = true;
        const std::int64_t damagedBefore = damagedFrames_;
        const double latest = seconds + kSameInstant;
        if (!origin_) decode();
        ahead_.clear();
        FramePtr showing;
        for (int back = 0; !showing && seconds - back > 0 && back < 100; back = 4 * back + 1)
            showing = jumpTo(seconds - back, latest);
        if (!showing) {
            start();
            showing = decode();
        }
        FramePtr following = showing ? decode() : nullptr;
        for (; following && secondsOf(*following) <= latest; following = decode()) showing = std::move(following);
        if (showing) nextIndex_ = std::llround(secondsOf(*showing) * info_.frameRate);
        ahead_.push_back(std::move(showing));
        ahead_.push_back(std::move(following));
        damagedFrames_ = damagedBefore;
        seeking_ = false;
    });
}

std::unique_ptr<Source> openVideo(const SourceName& name, const SourceOptions& options, std::string alreadyRead) {
    return std::make_unique<VideoSource>(name, options, std::move(alreadyRead));
}

}  // namespace rankface::media::ffmpeg
