#include "app/workflow/video_copy.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "hiding/painting.hpp"

namespace rankface::workflow {

std::string VideoCopy::describeDelivery() const {
    const double meanDelay =
        static_cast<double>(totalDelay_) / static_cast<double>(std::max<std::int64_t>(written_, 1));
    return fmt::format("sent {}, dropped {}; delay in frames: {:.1f} on average, {} at most",
                       counted(written_, "frame"), dropped_, meanDelay, longestDelay_);
}

void VideoCopy::write(const pipeline::MaskedPicture& masked, const pipeline::FrameReader& reader) {
    const auto paint = [&](const Canvas& canvas) { paintMasks(canvas, masked.masks, parts_.style); };
    if (parts_.output != nullptr) parts_.output->write(*masked.picture, paint);
    const std::int64_t delay = reader.lastIndex() - masked.picture->index;
    ++written_;
    dropped_ = reader.dropped();
    totalDelay_ += delay;
    longestDelay_ = std::max(longestDelay_, delay);
}

void VideoCopy::run() {
    media::Source& source = parts_.source;
    const media::TimeRange range = parts_.range;
    if (range.start > 0) source.seek(range.start);
    // On demand, since the rest of the sound is read from the source itself.
    pipeline::FrameReader reader(source, parts_.item.sourceOptions, pipeline::FrameReader::Decoding::onDemand);
    const pipeline::FrameSink encode = [&](const pipeline::MaskedPicture& masked) { write(masked, reader); };
    pipeline::FrameLoop loop(reader, parts_.faces, {parts_.onFrame, encode}, range);

    std::exception_ptr ending;
    try {
        loop.run([&](const Picture& picture) { parts_.item.advance(picture, reader.info()); });
    } catch (const OutputClosed&) {
        throw;
    } catch (const std::exception&) {
        if (!reader.info().passesOnce()) throw;
        ending = std::current_exception();
    }

    if (parts_.output != nullptr && written_ > 0) {
        if (loop.hasLeftRange() && !reader.info().isLive() && !ending) source.readSoundUntil(range.end);
        parts_.output->finish();
    }
    finished_ = written_ > 0;
    if (ending) std::rethrow_exception(ending);
    if (written_ == 0) fail("no frame lies between the start and the end");
}

}  // namespace rankface::workflow
