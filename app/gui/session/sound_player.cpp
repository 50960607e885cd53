#include "app/gui/session/sound_player.hpp"

#include <cmath>

#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

using media::SoundChunk;

/// So much sound is queued beyond a picture's end, to bridge a picture that comes late.
constexpr double kSecondsQueuedAhead = 0.25;
/// Sound that lags by more is skipped. The card's clock and the computer's drift apart.
constexpr double kMostSecondsBehind = 0.15;
/// Timestamps are rounded, so a smaller gap or overlap between two chunks is none.
constexpr double kSecondsOfJitter = 0.02;

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * SoundChunk::kRate)) * SoundChunk::kChannels;
}

}  // namespace

void SoundPlayer::follow(const PlayedPicture& played, double volume) {
    if (volume == 0 || played.info.access != media::Access::file || !media::SoundReader::hasSound(played.info)) {
        stop();
        return;
    }
    queue_.runNewest([this, played, volume] {
        if (hasFailed_ || queue_.isStopped()) return;
        try {
            playFrom(played, volume);
        } catch (const std::exception&) {
            close();
            hasFailed_ = true;
            queue_.posting(onProblem_)(pipeline::currentProblem());
        }
    });
}

void SoundPlayer::stop() {
    queue_.runNewest([this] { close(); });
}

void SoundPlayer::close() {
    speaker_.reset();  // An open device keeps the processor busy with silence.
    segment_.reset();
    hasFailed_ = false;
}

void SoundPlayer::playFrom(const PlayedPicture& played, double volume) {
    if (!speaker_) {
        speaker_.emplace();
        queue_.posting(onProblem_)("");
    }
    if (!reader_ || source_ != played.source) {
        reader_.emplace(pipeline::sourceNameOf(played.name), played.info, pipeline::embeddedContentOf(played.name));
        source_ = played.source;
    }
    const double time = played.picture->time;
    speaker_->setVolume(volume);
    if (segment_ != played.segment) {
        segment_ = played.segment;
        reader_->seek(time);
        unplayed_.reset();
        skipTo(time);
    } else if (queuedUntil_ - speaker_->secondsLeft() < time - kMostSecondsBehind) {
        skipTo(time);
    }
    queueUntil(time + played.picture->duration + kSecondsQueuedAhead);
}

void SoundPlayer::skipTo(double time) {
    speaker_->clear();
    queuedUntil_ = time;
}

void SoundPlayer::queueUntil(double time) {
    while (queuedUntil_ < time) {
        if (!unplayed_) unplayed_ = reader_->next();
        if (!unplayed_) return;
        const double gap = unplayed_->time - queuedUntil_;
        if (gap > kSecondsOfJitter) {
            const double silence = std::min(gap, kSecondsQueuedAhead);
            speaker_->play(std::vector<std::int16_t>(samplesIn(silence)));
            queuedUntil_ += silence;
            continue;
        }
        const std::span<const std::int16_t> samples = unplayed_->samples;
        const std::size_t past = gap < -kSecondsOfJitter ? std::min(samplesIn(-gap), samples.size()) : 0;
        speaker_->play(samples.subspan(past));
        queuedUntil_ += static_cast<double>(samples.size() - past) / SoundChunk::kChannels / SoundChunk::kRate;
        unplayed_.reset();
    }
}

}  // namespace rankface::gui
