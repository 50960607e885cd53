#pragma once

#include "media/copy_options.hpp"
#include "media/destination.hpp"
#include "media/source.hpp"
#include "media/time_range.hpp"

namespace rankface::media {

/// A video being written. A file gets its name only from `finish()`. Use it from one thread at a time, which need not
/// be the one that reads the source. A live output throws `OutputClosed` once its reader has gone.
class VideoOutput {
public:
    VideoOutput() = default;
    virtual ~VideoOutput() = default;
    VideoOutput(const VideoOutput&) = delete;
    VideoOutput& operator=(const VideoOutput&) = delete;

    /// Writes a copy of the picture, at its own time, after `paint` has been over it. The first picture sets the size.
    /// One that is still showing at the start of the range is written at that start.
    virtual void write(const Picture& picture, const Painter& paint) = 0;
    /// Makes the next picture follow the last one at once, whatever its time. For a recording of a source that jumps.
    virtual void splice() = 0;
    /// Says that no picture before this time is to come, so that their sound need not be kept.
    virtual void passOver(double /*until*/) {}
    virtual void finish() = 0;
};

struct VideoSettings {
    CopyOptions copy{};
    /// Of the source. Its sound, subtitles and timecode are carried over. Cover pictures never are.
    SourceInfo source{};
    TimeRange range{};
    /// It is encoded while someone watches, so speed comes before size. A live destination always is.
    bool lowLatency = false;
    int threads = 0;
    /// Setting it, from any thread, ends a wait for a reader with `Interrupted`.
    std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    /// Its source cannot be read again. A file is then playable up to wherever it breaks off, and is never removed.
    bool recording = false;
    /// Parts of the source will be left out, so its timecode would be wrong.
    bool hasGaps = false;
    TlsOptions tls{};
};

/// The container follows the options, or else the name. Throws an `Error` if no right copy can be written.
std::unique_ptr<VideoOutput> createVideo(const Destination& destination, const VideoSettings& settings = {});

}  // namespace rankface::media
