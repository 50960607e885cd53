#pragma once

#include <deque>
#include <future>
#include <mutex>

#include "bindings/handles.hpp"
#include "pipeline/batch/detect.hpp"

/// A video in Python's hands. Nothing here waits for long, since Python handles signals only between calls.
class OpenVideo {
public:
    struct Frame {
        rankface::PicturePtr picture;
        std::unique_ptr<rankface_faces> faces;
    };

    /// Starts to open the source. `next` throws if that fails.
    OpenVideo(const char* name, rankface::media::SourceOptions options, const rankface::pipeline::FrameChoice& choice);
    ~OpenVideo() { close(); }
    OpenVideo(const OpenVideo&) = delete;
    OpenVideo& operator=(const OpenVideo&) = delete;

    /// Nothing if no frame is ready yet, or the video has ended. Give it the same detector each time.
    /// A failure is thrown after the frames that came before it.
    std::optional<Frame> next(rankface_detector& detector);
    [[nodiscard]] bool ended() const { return hasReadAll_ && ready_.empty() && !failure_; }
    /// It is known once a frame has come, and stays when the source is closed.
    [[nodiscard]] const rankface::media::SourceInfo& info() const { return info_; }
    /// Closes the source, which may give a last warning.
    void close();

    /// Those since the last call, each in a line. The text is valid until the next.
    const char* takeWarnings();

private:
    void start(rankface_detector& detector);
    void step();

    std::mutex mutex_;
    std::vector<std::string> warnings_;
    std::string taken_;
    rankface::media::SourceOptions options_;
    rankface::pipeline::FrameChoice choice_;
    rankface::media::SourceInfo info_;
    std::future<std::unique_ptr<rankface::media::Source>> opening_;
    std::unique_ptr<rankface::media::Source> source_;
    std::unique_ptr<rankface::pipeline::FrameReader> reader_;
    std::unique_ptr<rankface::pipeline::FaceSource> faces_;
    std::unique_ptr<rankface::pipeline::FrameLoop> loop_;
    std::deque<rankface::pipeline::MaskedPicture> ready_;
    rankface::pipeline::CallbackSink keeper_{[this](const auto& masked) { ready_.push_back(masked); }};
    bool hasReadAll_ = false;
    std::exception_ptr failure_;
};
