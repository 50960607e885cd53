#pragma once

#include "app/gui/session/played_source.hpp"
#include "app/gui/session/speaker.hpp"
#include "app/gui/session/tasks.hpp"
#include "media/video/sound_reader.hpp"

namespace rankface::gui {

/// Plays a file's sound in step with its pictures. The pictures lead: the sound is never far ahead of the last one, so
/// it has gaps if they come too slowly. Use it from one task queue. Its methods never wait.
class SoundPlayer {
public:
    /// `onProblem` is told on the interface's thread why there is no sound, and gets an empty text once there is.
    SoundPlayer(Scheduler& scheduler, std::function<void(std::string)> onProblem)
        : onProblem_(std::move(onProblem)), queue_(scheduler) {}

    /// Call it for each picture that is played at its own speed. A volume of 0 stops the sound.
    void follow(const PlayedPicture& played, double volume);
    void stop();

private:
    void playFrom(const PlayedPicture& played, double volume);
    /// Drops what has not been heard, and goes on from this time.
    void skipTo(double time);
    void queueUntil(double time);
    void close();

    const std::function<void(std::string)> onProblem_;

    // Only the queue's tasks use what follows.
    int source_ = 0;
    std::optional<int> segment_;
    bool hasFailed_ = false;  ///< Until the playing starts again.
    std::optional<media::SoundReader> reader_;
    std::optional<Speaker> speaker_;
    std::optional<media::SoundChunk> unplayed_;
    double queuedUntil_ = 0;

    TaskQueue queue_;
};

}  // namespace rankface::gui
