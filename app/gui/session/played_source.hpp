#pragma once

#include <chrono>
#include <deque>
#include <mutex>

#include "media/source.hpp"

namespace rankface::gui {

/// A picture on its way to the screen.
struct PlayedPicture {
    PicturePtr picture;
    PicturePtr display;  ///< What `forScreen` makes of it.
    std::string name;    ///< Of the source, without the secrets of a URL.
    media::SourceInfo info;
    int source = 0;   ///< Counts the sources that have been opened.
    int segment = 0;  ///< Changes at every jump or gap in the playing, across which no face can be tracked.
    std::chrono::steady_clock::time_point arrived = std::chrono::steady_clock::now();
};

/// A source that has been opened for playing.
struct OpenedSource {
    std::string name;  ///< Without the secrets of a URL.
    int number = 0;    ///< Counts the sources that have been opened.
    media::SourceOptions options;
    std::unique_ptr<media::Source> source{};
};

/// Stands between a source and its `FrameReader`, and makes each picture ready for the screen as soon as it is decoded.
/// So a camera's picture can be shown at once, even while an earlier one is still being searched.
class PlayedSource final : public media::Source {
public:
    /// `onArrival` is called for each picture of a camera or a photo, on the thread that decodes it.
    PlayedSource(OpenedSource opened, std::function<void(const PlayedPicture&)> onArrival);

    PicturePtr next() override;
    void seek(double seconds) override;

    /// What has been made ready for a picture that `next` has given. Any thread may call it.
    PlayedPicture take(const PicturePtr& picture);
    /// The time of the oldest picture that has not been taken. Any thread may call it.
    [[nodiscard]] std::optional<double> nextTime();
    /// Ends any wait for data, for good. Any thread may call it.
    void cancel() const { *opened_.options.cancelled = true; }

    [[nodiscard]] const std::string& name() const { return opened_.name; }
    [[nodiscard]] int number() const { return opened_.number; }

private:
    [[nodiscard]] PlayedPicture prepare(PicturePtr picture) const;

    OpenedSource opened_;
    std::function<void(const PlayedPicture&)> onArrival_;
    std::mutex mutex_;
    std::deque<PlayedPicture> prepared_;
};

}  // namespace rankface::gui
