#include "pipeline/sinks/visit_sink.hpp"

namespace rankface::pipeline {

void VisitSink::write(const MaskedPicture& masked) {
    for (const auto& [frame, startsVisit] : gate_.push(masked, masked.picture->time, isAnyoneThere(masked.faces))) {
        if (!encoder_) encoder_ = startFile_();
        if (startsVisit) encoder_->splice();
        encoder_->write(frame);
    }
    const std::optional<double> earliest = gate_.earliestWaiting();
    if (!encoder_ || !earliest) return;
    if (startFile_) {
        finish();
    } else {
        encoder_->passOver(*earliest);
    }
}

void VisitSink::finish() {
    if (!encoder_) return;
    encoder_->finish();
    encoder_.reset();
}

}  // namespace rankface::pipeline
