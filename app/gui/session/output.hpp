#pragma once

#include "app/gui/session/analysed_picture.hpp"
#include "pipeline/sinks/encoder_sink.hpp"

namespace rankface::gui {

struct OutputEnd {
    std::string destination;
    Message message;
    bool wasAskedFor = false;  ///< Otherwise it has failed, or its reader has gone.
};

/// Records or sends the pictures of one source, and encodes them in the pool. Its time runs on through seeks and loops.
/// Whatever ends it, what has been written is finished and kept.
class Output {
public:
    struct Options {
        std::string destination;
        media::TlsOptions tls;
        std::optional<pipeline::VisitMargins> onlyVisits;  ///< Unset: every picture is written.
    };

    /// `onEnd` is called once, in the pool.
    Output(Scheduler& scheduler, const Options& options, const PlayedPicture& first,
           std::function<void(OutputEnd)> onEnd);
    ~Output();
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    /// For a recording, this waits if the encoder is far behind. A live reader that is slow misses pictures instead.
    void add(const AnalysedPicture& analysis);
    /// By how many pictures the last one that was written lagged behind the newest.
    [[nodiscard]] int delay() const { return delay_; }
    /// How long the pictures that have been added play for.
    [[nodiscard]] double seconds() const { return seconds_; }

private:
    struct Frame {
        pipeline::MaskedPicture masked;
        MaskStyle style;
    };

    /// `followsGap` says that it is not the frame after the last one that was written.
    void write(const Frame& frame, bool followsGap);
    /// Runs a step of the writing. One that fails ends the output.
    void attempt(const Task& step);
    void end(std::string problem);

    const std::string typed_;
    const media::Destination destination_;
    media::VideoSettings settings_;
    const std::function<void(OutputEnd)> onEnd_;
    std::atomic<int> added_ = 0;
    std::atomic<int> delay_ = 0;
    double seconds_ = 0;
    const std::optional<pipeline::VisitMargins> onlyVisits_;
    std::optional<pipeline::VisitGate<Frame>> gate_;
    std::optional<int> lastSegment_;
    int stretch_ = 0;  ///< Counts the unbroken runs of frames.
    double lastTime_ = 0;

    // Only the encoder's tasks use what follows.
    std::unique_ptr<pipeline::EncoderSink> sink_;
    int writtenStretch_ = 0;
    bool hasPictures_ = false;
    std::string losses_;
    bool hasEnded_ = false;

    TaskQueue encoder_;
};

}  // namespace rankface::gui
