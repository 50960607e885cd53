#include "pipeline/frames/frame_loop.hpp"

#include <utility>

#include "base/system.hpp"

namespace rankface::pipeline {

using media::kSameInstant;

FrameLoop::FrameLoop(FrameReader& reader, FaceSource& faces, std::vector<FrameSink*> sinks, LoopOptions options)
    : reader_(reader), faces_(faces), sinks_(std::move(sinks)), options_(std::move(options)) {}

void FrameLoop::deliver(const MaskedPicture& masked) const {
    for (FrameSink* sink : sinks_) sink->write(masked);
}

void FrameLoop::deliverIfInRange(MaskedPicture masked) {
    const media::TimeRange& range = options_.range;
    const double time = masked.picture->time;
    if (time < range.start - kSameInstant) {
        beforeRange_ = std::move(masked);
        return;
    }
    const std::optional<MaskedPicture> before = std::exchange(beforeRange_, std::nullopt);
    if (before && time > range.start + kSameInstant) deliver(*before);
    hasLeftRange_ = time >= range.end - kSameInstant;
    if (!hasLeftRange_) deliver(masked);
}

bool FrameLoop::passOnePicture() {
    PicturePtr picture = reader_.next();
    if (!picture) return false;
    options_.afterReading(*picture);
    if (options_.every > 1) {
        // A live source drops frames, so the wanted index itself may never come.
        if (picture->index < nextIndex_) return true;
        nextIndex_ = (picture->index / options_.every + 1) * options_.every;
    }
    for (MaskedPicture& masked : faces_.push(std::move(picture))) deliverIfInRange(std::move(masked));
    return !hasLeftRange_ && std::ranges::none_of(sinks_, &FrameSink::hasHadEnough);
}

void FrameLoop::deliverHeldFrames() {
    for (MaskedPicture& masked : faces_.finish()) deliverIfInRange(std::move(masked));
    // The range may start while the video's last frame is showing.
    const std::optional<MaskedPicture> last = std::exchange(beforeRange_, std::nullopt);
    if (!last) return;
    const double endOfVideo = last->picture->time + 1 / reader_.info().frameRate;
    if (options_.range.start <= endOfVideo - kSameInstant) deliver(*last);
}

void FrameLoop::finishSinks() {
    for (FrameSink* sink : sinks_) sink->finish();
    hasFinishedSinks_ = true;
}

void FrameLoop::endAfterFailure() {
    try {
        deliverHeldFrames();
    } catch (const Error&) {
        // The first failure is the one to tell.
    }
    if (reader_.info().passesOnce() && !reader_.info().still) finishSinks();
}

bool FrameLoop::step() {
    try {
        if (passOnePicture()) return true;
        deliverHeldFrames();
    } catch (const OutputClosed&) {
        throw;
    } catch (const std::exception&) {
        endAfterFailure();
        throw;
    }
    if (hasLeftRange_) reader_.readSoundUntil(options_.range.end);
    finishSinks();
    return false;
}

void FrameLoop::run() {
    while (step()) continue;
}

void readInto(FrameSink& sink, FrameReader& reader) {
    UnsearchedFaces faces;
    FrameLoop(reader, faces, {&sink}).run();
}

}  // namespace rankface::pipeline
