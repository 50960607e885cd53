#pragma once

#include <filesystem>
#include <functional>
#include <limits>

#include "imaging/canvas.hpp"
#include "media/source.hpp"

namespace rankface::media {

/// In a source's own seconds; the end is not included.
struct TimeRange {
    double start = 0;
    double end = std::numeric_limits<double>::infinity();
};

/// A video file being written. It gets its name only from `finish()`.
class VideoOutput {
public:
    using Painter = std::function<void(const Canvas&)>;

    VideoOutput() = default;
    virtual ~VideoOutput() = default;
    VideoOutput(const VideoOutput&) = delete;
    VideoOutput& operator=(const VideoOutput&) = delete;

    /// Writes a copy of the picture, at its own time, after `paint` has been over it. The first picture sets the size.
    virtual void write(const Picture& picture, const Painter& paint) = 0;
    virtual void finish() = 0;
};

/// Container and codec follow the extension. Given an `original`, which must outlive the output and be read on the
/// same thread, its sound and subtitles within the range are carried over as it is read. Cover pictures never are.
std::unique_ptr<VideoOutput> createVideo(const std::filesystem::path& file, Source* original = nullptr,
                                         const TimeRange& range = {});

}  // namespace rankface::media
