#include "pipeline/frame_loop.hpp"

#include <utility>

#include "base/system.hpp"

namespace rankface::pipeline {
namespace {

constexpr double kSameInstant = 1e-6;

}  // namespace

FrameLoop::FrameLoop(FrameReader& reader, FaceSource& faces, std::vector<FrameSink> sinks, media::TimeRange range)
    : reader_(reader), faces_(faces), sinks_(std::move(sinks)), range_(range) {}

void FrameLoop::deliver(const MaskedPicture& masked) const {
    for (const FrameSink& sink : sinks_) sink(masked);
}

void FrameLoop::deliverIfInRange(MaskedPicture masked) {
    const double time = masked.picture->time;
    if (time < range_.start - kSameInstant) {
        beforeRange_ = std::move(masked);
        return;
    }
    const std::optional<MaskedPicture> before = std::exchange(beforeRange_, std::nullopt);
    if (before && time > range_.start + kSameInstant) deliver(*before);
    hasLeftRange_ = time >= range_.end - kSameInstant;
    if (!hasLeftRange_) deliver(masked);
}

bool FrameLoop::pass(PicturePtr picture) {
    if (!picture) return false;
    for (MaskedPicture& masked : faces_.push(std::move(picture), reader_.upcoming()))
        deliverIfInRange(std::move(masked));
    return !hasLeftRange_;
}

void FrameLoop::flush() {
    for (MaskedPicture& masked : faces_.finish()) deliverIfInRange(std::move(masked));
    // The range may start while the video's last frame is showing.
    const std::optional<MaskedPicture> last = std::exchange(beforeRange_, std::nullopt);
    if (last && range_.start <= last->picture->time + 1 / reader_.info().frameRate - kSameInstant) deliver(*last);
}

bool FrameLoop::step() {
    if (pass(reader_.next())) return true;
    flush();
    return false;
}

void FrameLoop::run(const std::function<void(const Picture&)>& afterReading) {
    try {
        while (PicturePtr picture = reader_.next()) {
            afterReading(*picture);
            if (!pass(std::move(picture))) break;
        }
    } catch (const OutputClosed&) {
        throw;
    } catch (const std::exception&) {
        try {
            if (reader_.info().passesOnce()) flush();
        } catch (const Error&) {
            // The first failure is the one to tell.
        }
        throw;
    }
    flush();
}

}  // namespace rankface::pipeline
