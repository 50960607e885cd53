#pragma once

#include "pipeline/frames/frame_reader.hpp"
#include "pipeline/frames/frame_sink.hpp"

namespace rankface::pipeline {

/// Counts the frames that have got through the sinks before it, those that were dropped, and how late they were.
class DeliveryMeter final : public FrameSink {
public:
    /// The reader must outlive it.
    explicit DeliveryMeter(const FrameReader& reader) : reader_(reader) {}

    void write(const MaskedPicture& masked) override;

    [[nodiscard]] std::int64_t delivered() const { return delivered_; }
    [[nodiscard]] std::int64_t dropped() const { return dropped_; }
    /// Such as "sent 90 frames, dropped 2; delay in frames: 0.1 on average, 1 at most". The delay of a frame is how
    /// many later ones had arrived by the time it was written.
    [[nodiscard]] std::string summary() const;

private:
    const FrameReader& reader_;
    std::int64_t delivered_ = 0;
    std::int64_t dropped_ = 0;
    std::int64_t totalDelay_ = 0;
    std::int64_t longestDelay_ = 0;
};

}  // namespace rankface::pipeline
