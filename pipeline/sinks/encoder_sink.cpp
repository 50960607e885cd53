#include "pipeline/sinks/encoder_sink.hpp"

#include "hiding/painting.hpp"

namespace rankface::pipeline {

EncoderSink::EncoderSink(const media::Destination& destination, const media::VideoSettings& settings,
                         const MaskStyle& style)
    : output_(media::createVideo(destination, settings)), style_(style) {}

void EncoderSink::write(const MaskedPicture& masked) {
    output_->write(*masked.picture, [&](const Canvas& canvas) { paintMasks(canvas, masked.masks, style_); });
    hasFrames_ = true;
}

void EncoderSink::finish() {
    if (!hasFrames_) return;
    output_->finish();
    isFinished_ = true;
}

}  // namespace rankface::pipeline
