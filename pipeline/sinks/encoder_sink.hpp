#pragma once

#include "media/video/video_output.hpp"
#include "pipeline/frames/frame_sink.hpp"

namespace rankface::pipeline {

/// Paints the masks on each frame, and encodes it into a file, a pipe, a URL or a virtual camera. Use it from one
/// thread at a time, which need not be the one that reads the source. It throws as `media::VideoOutput` does.
class EncoderSink final : public FrameSink {
public:
    /// Make it before the source is sought, so that the source keeps the sound for it.
    EncoderSink(const media::Destination& destination, const media::VideoSettings& settings, const MaskStyle& style);

    void write(const MaskedPicture& masked) override;
    /// Gives a file its name. Without any frame, there is no file.
    void finish() override;

    /// For the frames from the next one on.
    void setStyle(const MaskStyle& style) { style_ = style; }
    /// Makes the next frame follow the last one at once, whatever its time. For a recording of a source that jumps.
    void splice() { output_->splice(); }
    /// Says that no frame before this time is to come, so that their sound need not be kept.
    void passOver(double until) { output_->passOver(until); }

    /// Is called once a whole video has been written.
    std::function<void()> onFinished = [] {};

private:
    std::unique_ptr<media::VideoOutput> output_;
    MaskStyle style_;
    bool hasFrames_ = false;
};

}  // namespace rankface::pipeline
