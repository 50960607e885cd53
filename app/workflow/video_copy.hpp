#pragma once

#include "app/workflow/batch.hpp"

namespace rankface::workflow {

/// Takes the frames of a video through a source of faces and into an output.
class VideoCopy {
public:
    struct Parts {
        BatchItem& item;
        media::Source& source;
        pipeline::FaceSource& faces;
        media::VideoOutput* output;  ///< Null if only `onFrame` wants the frames.
        MaskStyle style;
        media::TimeRange range;
        pipeline::FrameSink onFrame;
    };

    explicit VideoCopy(Parts parts) : parts_(std::move(parts)) {}

    /// Finishes the output. A recording cannot be made again, so if Ctrl-C or any failure ends it, the output is
    /// finished all the same before that is thrown on.
    void run();

    /// Whether the output is whole, even if `run` threw.
    [[nodiscard]] bool finished() const { return finished_; }
    [[nodiscard]] std::int64_t dropped() const { return dropped_; }
    /// Such as "sent 90 frames, dropped 2; delay in frames: 0.1 on average, 1 at most". The delay of a frame is how
    /// many later ones had arrived by the time it was written.
    [[nodiscard]] std::string describeDelivery() const;
    [[nodiscard]] std::int64_t written() const { return written_; }

private:
    void write(const pipeline::MaskedPicture& masked, const pipeline::FrameReader& reader);

    Parts parts_;
    bool finished_ = false;
    std::int64_t written_ = 0;
    std::int64_t dropped_ = 0;
    std::int64_t totalDelay_ = 0;
    std::int64_t longestDelay_ = 0;
};

}  // namespace rankface::workflow
