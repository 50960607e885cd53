#pragma once

#include "pipeline/people/visit_gate.hpp"
#include "pipeline/sinks/encoder_sink.hpp"

namespace rankface::pipeline {

/// Encodes a video only while someone is there.
class VisitSink final : public FrameSink {
public:
    using StartFile = std::function<std::unique_ptr<EncoderSink>()>;

    /// Writes one video, in which each visit follows the last at once.
    VisitSink(VisitMargins margins, std::unique_ptr<EncoderSink> encoder)
        : gate_(margins), encoder_(std::move(encoder)) {}
    /// Writes a video for each visit.
    VisitSink(VisitMargins margins, StartFile startFile) : gate_(margins), startFile_(std::move(startFile)) {}

    void write(const MaskedPicture& masked) override;
    void finish() override;

private:
    VisitGate<MaskedPicture> gate_;
    StartFile startFile_;  ///< Null if there is one video.
    std::unique_ptr<EncoderSink> encoder_;
};

}  // namespace rankface::pipeline
