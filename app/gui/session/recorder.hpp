#pragma once

#include "hiding/painting.hpp"
#include "media/video_output.hpp"

namespace rankface::gui {

/// Writes what the window shows to a video. It keeps a clock of its own, which runs on through seeks and loops.
class Recorder {
public:
    explicit Recorder(const std::filesystem::path& file)
        : output_(media::createVideo(media::Destination(file.string()))) {}

    /// `time` is the picture's time in its source.
    void add(RgbaImage pixels, double time, const std::vector<Face>& faces, const MaskStyle& style) {
        if (lastTime_) clock_ += time > *lastTime_ && time < *lastTime_ + 1 ? time - *lastTime_ : 1.0 / 30;
        lastTime_ = time;
        const std::shared_ptr<Picture> picture = makePicture(std::move(pixels));
        picture->time = clock_;
        output_->write(*picture, [&](const Canvas& canvas) { paintMasks(canvas, {faces}, style); });
    }

    void finish() { output_->finish(); }

private:
    std::unique_ptr<media::VideoOutput> output_;
    std::optional<double> lastTime_;
    double clock_ = 0;
};

}  // namespace rankface::gui
