#include "app/gui/session/video_sink.hpp"

#include <fmt/core.h>

#include "hiding/painting.hpp"
#include "pipeline/batch/console.hpp"

namespace rankface::gui {

VideoSink::VideoSink(std::string destination, const PlayedPicture& first, const media::TlsOptions& tls,
                     std::function<void(std::string, bool)> onEnd)
    : destination_(std::move(destination)),
      settings_{.copy = {.keepSubtitles = false, .file = {IfExists::refuse, permissionsLike(first.name)}},
                .source = first.info,
                .lowLatency = true,
                .recording = true},
      onEnd_(std::move(onEnd)),
      worker_(destination_.isLive() ? 1 : 8) {
    settings_.tls = tls;
    settings_.copy.onLosses = [this](const media::Losses& losses) { lost_ = losses.lostText(); };
    worker_.add([this] { attempt([&] { output_ = media::createVideo(destination_, settings_); }); });
}

VideoSink::~VideoSink() {
    if (destination_.isLive()) *settings_.cancelled = true;
    worker_.add([this] { end(""); });
}

void VideoSink::add(const PlayedPicture& shown, PicturePtr picture, Masks masks, const MaskStyle& style) {
    if (lastRun_ == shown.run) seconds_ += picture->time - lastTime_;
    lastRun_ = shown.run;
    lastTime_ = picture->time;
    const Worker::Task write = [=, this, run = shown.run, picture = std::move(picture), masks = std::move(masks),
                                number = ++added_] {
        attempt([&] {
            if (std::exchange(writtenRun_, run) != run) output_->splice();
            output_->write(*picture, [&](const Canvas& canvas) { paintMasks(canvas, masks, style); });
            delay_ = added_ - number;
        });
    };
    // The first picture must not push aside the job that makes the output.
    if (destination_.isLive() && added_ > 1) {
        worker_.addNewest(write);
    } else {
        worker_.add(write);
    }
}

void VideoSink::attempt(const std::function<void()>& step) {
    try {
        if (!ended_) step();
    } catch (const OutputClosed&) {
        end("");
    } catch (const Interrupted&) {
        end("");
    } catch (const std::exception&) {
        end(pipeline::currentProblem());
    }
}

void VideoSink::end(const std::string& problem) {
    if (ended_.exchange(true)) return;
    std::string failure = problem;
    try {
        if (output_) output_->finish();
    } catch (const std::exception&) {
        if (failure.empty() && !destination_.isLive()) failure = pipeline::currentProblem();
    }
    output_.reset();
    if (!failure.empty() && !destination_.isLive()) {
        for (const auto& file : unfinishedRecordings(std::filesystem::path(destination_.text).parent_path()))
            failure += fmt::format("; {} holds a recording that was broken off", file.string());
    }
    const std::string done = fmt::format("{} {}{}{}", destination_.isLive() ? "Stopped sending to" : "Saved",
                                         destination_.text, lost_.empty() ? "" : "; ", lost_);
    onEnd_(failure.empty() ? done : failure, !failure.empty());
}

}  // namespace rankface::gui
