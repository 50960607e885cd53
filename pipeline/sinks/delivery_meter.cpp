#include "pipeline/sinks/delivery_meter.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace rankface::pipeline {

void DeliveryMeter::write(const MaskedPicture& masked) {
    const std::int64_t delay = reader_.lastIndex() - masked.picture->index;
    ++delivered_;
    dropped_ = reader_.dropped();
    totalDelay_ += delay;
    longestDelay_ = std::max(longestDelay_, delay);
}

std::string DeliveryMeter::summary() const {
    const double meanDelay = delivered_ > 0 ? static_cast<double>(totalDelay_) / static_cast<double>(delivered_) : 0;
    return fmt::format("sent {}, dropped {}; delay in frames: {:.1f} on average, {} at most",
                       counted(delivered_, "frame"), dropped_, meanDelay, longestDelay_);
}

}  // namespace rankface::pipeline
