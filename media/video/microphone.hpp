#pragma once

#include <thread>

#include "media/video/original.hpp"

namespace rankface::media::ffmpeg {

/// Gives a camera a sound track, for as long as it lives. Both go by the wall clock, which keeps them in step.
class Microphone {
public:
    /// Opens the one that the options name, and reads it on a thread of its own. Throws an `Error` if it cannot be had.
    /// If it fails later, the options' `onWarning` is told.
    Microphone(const SourceOptions& options, std::shared_ptr<Original> camera);

private:
    void listen(const std::stop_token& stop, Original& camera) const;

    InputPtr input_;
    std::jthread listener_;
};

}  // namespace rankface::media::ffmpeg
