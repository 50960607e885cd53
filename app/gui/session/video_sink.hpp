#pragma once

#include "app/gui/session/player.hpp"
#include "base/worker.hpp"
#include "media/video/video_output.hpp"
#include "rankface/masks.hpp"

namespace rankface::gui {

/// Writes the pictures of one source to a recording, or sends them, on a thread of its own. Its time runs on through
/// seeks and loops. Whatever ends it, what has been written is finished and kept.
class VideoSink {
public:
    /// `onEnd` is called once, on that thread, with a sentence for the user.
    VideoSink(std::string destination, const PlayedPicture& first, const media::TlsOptions& tls,
              std::function<void(std::string, bool failed)> onEnd);
    ~VideoSink();
    VideoSink(const VideoSink&) = delete;
    VideoSink& operator=(const VideoSink&) = delete;

    /// A recording waits for its encoder. A reader that is slow misses pictures.
    void add(const PlayedPicture& shown, PicturePtr picture, Masks masks, const MaskStyle& style);
    [[nodiscard]] bool ended() const { return ended_; }
    /// How many pictures had been added after the last one that was written, by the time it was.
    [[nodiscard]] int delay() const { return delay_; }
    /// How long the pictures that have been added play for.
    [[nodiscard]] double seconds() const { return seconds_; }

private:
    /// Runs a step. One that fails ends the sink.
    void attempt(const std::function<void()>& step);
    void end(const std::string& problem);

    media::Destination destination_;
    media::VideoSettings settings_;
    std::function<void(std::string, bool)> onEnd_;
    std::atomic<bool> ended_ = false;
    std::atomic<int> added_ = 0;
    std::atomic<int> delay_ = 0;
    double seconds_ = 0;
    std::optional<int> lastRun_;
    double lastTime_ = 0;

    // Only the background thread uses what follows.
    std::unique_ptr<media::VideoOutput> output_;
    std::optional<int> writtenRun_;
    std::string lost_;

    Worker worker_;
};

}  // namespace rankface::gui
