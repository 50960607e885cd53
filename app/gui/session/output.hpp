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
    /// `onEnd` is called once, in the pool.
    Output(Scheduler& scheduler, std::string destination, const PlayedPicture& first, const media::TlsOptions& tls,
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
    std::optional<int> lastSegment_;
    double lastTime_ = 0;

    // Only the encoder's tasks use what follows.
    std::unique_ptr<pipeline::EncoderSink> sink_;
    std::optional<int> writtenSegment_;
    std::string losses_;
    bool hasEnded_ = false;

    TaskQueue encoder_;
};

}  // namespace rankface::gui
