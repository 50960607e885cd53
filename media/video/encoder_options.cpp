#include "media/video/encoder_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "media/video/original.hpp"

namespace rankface::media::ffmpeg {
namespace {

// On the scale of x264's constant rate factor (CRF), where 6 more halves the size.
constexpr double kTransparentRateFactor = 18;  ///< The eye sees no loss at this one.
constexpr double kLiveRateFactor = 23;

/// What is wanted, in no encoder's own terms.
struct QualityGoal {
    double rateFactor = kTransparentRateFactor;
    std::int64_t mostBitsPerSecond = 0;  ///< 0: no limit.
    double duration = 0;
    bool live = false;
    bool quick = false;  ///< Speed comes before size.

    /// The size of the file, as a multiple of that at `kTransparentRateFactor`.
    [[nodiscard]] double relativeSize() const { return std::exp2((kTransparentRateFactor - rateFactor) / 6); }
};

QualityGoal goalOf(const VideoSettings& wanted, bool live) {
    QualityGoal goal{.duration = wanted.source.duration, .live = live, .quick = live || wanted.lowLatency};
    if (live) goal.rateFactor = kLiveRateFactor;
    const Original* original = wanted.source.original.get();
    if (wanted.copy.quality) {
        goal.rateFactor = 51 - 0.4 * *wanted.copy.quality;
    } else if (original != nullptr && !wanted.source.isLive()) {
        // The losses of two encodings add up, so the copy is a little finer than its source, but at most a tenth
        // larger.
        if (original->rateFactor && !live) goal.rateFactor = std::clamp(*original->rateFactor - 1, 10.0, 40.0);
        goal.mostBitsPerSecond = std::llround(1.1 * original->bitRate);
    }
    return goal;
}

std::string wholeNumber(double value) {
    return fmt::format("{:.0f}", value);
}

void limitBitRate(AVCodecContext& encoder, const QualityGoal& goal) {
    if (goal.mostBitsPerSecond <= 0) return;
    encoder.rc_max_rate = std::min<std::int64_t>(goal.mostBitsPerSecond, INT_MAX);
    // The buffer lets hard scenes borrow from easy ones, and always holds a good first frame.
    const double buffer = static_cast<double>(goal.mostBitsPerSecond) * std::clamp(goal.duration / 4, 0.5, 10.0);
    encoder.rc_buffer_size = static_cast<int>(std::clamp(buffer, 0.7 * encoder.width * encoder.height, 1e9));
}

void setUpX26x(AVCodecContext& encoder, const QualityGoal& goal, Dictionary& options) {
    options.set("crf", wholeNumber(goal.rateFactor));
    if (encoder.codec_id == AV_CODEC_ID_HEVC) options.set("x265-params", "log-level=none");
    if (goal.quick) options.set("preset", "veryfast");
    if (goal.live) options.set("tune", "zerolatency");
    limitBitRate(encoder, goal);
}

void setUpNvenc(AVCodecContext& encoder, const QualityGoal& goal, Dictionary& options) {
    options.set("rc", "vbr");
    options.set("cq", wholeNumber(goal.rateFactor));
    options.set("preset", goal.quick ? "p2" : "p5");
    if (goal.live) {
        options.set("tune", "ll");
        options.set("zerolatency", "1");
        options.set("delay", "0");
    }
    limitBitRate(encoder, goal);
}

/// On the scale of VP9 and AV1.
std::string rateFactorUpTo63(const QualityGoal& goal) {
    return wholeNumber(std::min(63.0, 1.7 * goal.rateFactor - 7));
}

void setUpVpxOrAom(AVCodecContext& encoder, const QualityGoal& goal, Dictionary& options) {
    options.set("crf", rateFactorUpTo63(goal));
    options.set("cpu-used", goal.quick ? "8" : "4");
    options.set("row-mt", "1");
    if (goal.quick && encoder.codec_id == AV_CODEC_ID_VP9) options.set("deadline", "realtime");
    if (goal.live) options.set("lag-in-frames", "0");
    encoder.bit_rate = goal.mostBitsPerSecond;
}

/// For the older codecs, such as MPEG-4 and Theora.
void setQuantiser(AVCodecContext& encoder, const QualityGoal& goal) {
    const double quantiser = std::clamp(2 / goal.relativeSize(), 2.0, 31.0);
    const double quality = encoder.codec_id == AV_CODEC_ID_THEORA ? 8.5 - quantiser / 4 : quantiser;
    encoder.flags |= AV_CODEC_FLAG_QSCALE;
    encoder.global_quality = static_cast<int>(FF_QP2LAMBDA * quality);
}

/// A bit rate is the one setting that every other encoder of a modern codec understands.
void setBitRate(AVCodecContext& encoder, const QualityGoal& goal) {
    constexpr double kTransparentBitsPerPixel = 0.2;
    const double pixelsPerSecond = av_q2d(encoder.framerate) * encoder.width * encoder.height;
    const std::int64_t estimate = std::llround(kTransparentBitsPerPixel * goal.relativeSize() * pixelsPerSecond);
    encoder.bit_rate = goal.mostBitsPerSecond > 0 ? std::min(estimate, goal.mostBitsPerSecond) : estimate;
}

bool isModernCodec(AVCodecID codec) {
    return codec == AV_CODEC_ID_H264 || codec == AV_CODEC_ID_HEVC || codec == AV_CODEC_ID_VP8 ||
           codec == AV_CODEC_ID_VP9 || codec == AV_CODEC_ID_AV1;
}

}  // namespace

void chooseQuality(AVCodecContext& encoder, const VideoSettings& wanted, bool live, Dictionary& options) {
    const QualityGoal goal = goalOf(wanted, live);
    const std::string_view name = encoder.codec->name;
    encoder.bit_rate = 0;
    if (name.starts_with("libx26")) {
        setUpX26x(encoder, goal, options);
    } else if (name.ends_with("_nvenc")) {
        setUpNvenc(encoder, goal, options);
    } else if (name == "libvpx-vp9" || name == "libaom-av1") {
        setUpVpxOrAom(encoder, goal, options);
    } else if (name == "libsvtav1") {
        options.set("crf", rateFactorUpTo63(goal));
    } else if (isModernCodec(encoder.codec_id)) {
        setBitRate(encoder, goal);
    } else {
        setQuantiser(encoder, goal);
    }
    // B-frames add latency. And an MP4 in fragments counts their delay into its length, which is then too long by
    // whatever a camera dropped among its first frames.
    if (live || wanted.recording) encoder.max_b_frames = 0;
    // Someone who tunes in waits for the next key frame.
    if (live) encoder.gop_size = std::max(1, static_cast<int>(av_q2d(encoder.framerate)));
}

}  // namespace rankface::media::ffmpeg
