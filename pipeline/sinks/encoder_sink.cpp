#include "pipeline/sinks/encoder_sink.hpp"

#include "pipeline/sinks/copy_painter.hpp"

namespace rankface::pipeline {

EncoderSink::EncoderSink(const media::Destination& destination, const media::VideoSettings& settings,
                         const MaskStyle& style)
    : output_(media::createVideo(destination, settings)), style_(style) {}

void EncoderSink::write(const MaskedPicture& masked) {
    output_->write(*masked.picture, painterOf(masked, style_));
    hasFrames_ = true;
}

void EncoderSink::finish() {
    if (!hasFrames_) return;
    output_->finish();
    onFinished();
}

}  // namespace rankface::pipeline
