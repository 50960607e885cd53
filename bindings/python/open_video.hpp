#pragma once

#include <deque>
#include <mutex>

#include "bindings/handles.hpp"
#include "hiding/held_frames.hpp"
#include "media/read_ahead.hpp"

/// A video in Python's hands: its source, the thread that decodes ahead, and what is known of its faces.
class OpenVideo {
public:
    struct Frame {
        rankface::PicturePtr picture;  ///< Null at the end.
        std::unique_ptr<rankface_faces> faces;
    };

    OpenVideo(const char* name, rankface::media::SourceOptions options);

    /// Give it the same detector each time. For hiding, a file is searched some frames ahead, so that a face is
    /// followed back to the frame in which it came into view.
    Frame next(rankface_detector& detector);

    /// Those since the last call, each in a line. The text is valid until the next.
    const char* takeWarnings();

private:
    Frame nextForHiding(rankface_detector& detector);

    std::mutex mutex_;
    std::vector<std::string> warnings_;
    std::string taken_;
    rankface::media::SourceOptions options_;
    std::unique_ptr<rankface::media::Source> source_;
    rankface::media::SourceInfo info_;
    rankface::media::ReadAhead ahead_;

    std::optional<rankface::VideoAnalysis> analysis_;
    rankface::hiding::HeldFrames held_;
    std::optional<rankface::Findings> complete_;  ///< Set once the source has ended.
    std::deque<rankface::PicturePtr> rest_;       ///< The frames that were still held then.
};
