#include "app/gui/session/outlet.hpp"

#include "app/workflow/console.hpp"
#include "hiding/painting.hpp"

namespace rankface::gui {

Outlet::Outlet(std::string destination, media::SourceInfo source, std::function<void(std::string, bool)> onEnd)
    : destination_(std::move(destination)),
      settings_{.copy = {.keepSubtitles = false}, .source = std::move(source), .hurried = true},
      onEnd_(std::move(onEnd)),
      worker_(destination_.isLive() ? 1 : 8) {
    worker_.add([this] { attempt([&] { output_ = media::createVideo(destination_, settings_); }); });
}

Outlet::~Outlet() {
    if (destination_.isLive()) *settings_.cancelled = true;
    worker_.add([this] { end(""); });
}

void Outlet::add(const Shown& shown, PicturePtr picture, Masks masks, const MaskStyle& style) {
    const Worker::Job write = [=, this, run = shown.run, picture = std::move(picture), masks = std::move(masks),
                               number = ++added_] {
        attempt([&] {
            if (std::exchange(run_, run) != run) output_->splice();
            output_->write(*picture, [&](const Canvas& canvas) { paintMasks(canvas, masks, style); });
            delay_ = added_ - number;
        });
    };
    // The first picture must not push aside the job that makes the output.
    destination_.isLive() && added_ > 1 ? worker_.addNewest(write) : worker_.add(write);
}

void Outlet::attempt(const std::function<void()>& step) {
    try {
        if (!ended_) step();
    } catch (const OutputClosed&) {
        end("");
    } catch (const Interrupted&) {
        end("");
    } catch (const std::exception&) {
        end(workflow::currentProblem());
    }
}

void Outlet::end(const std::string& problem) {
    if (ended_.exchange(true)) return;
    std::string failure = problem;
    try {
        if (output_) output_->finish();
    } catch (const std::exception&) {
        if (failure.empty() && !destination_.isLive()) failure = workflow::currentProblem();
    }
    output_.reset();
    onEnd_(failure.empty() ? (destination_.isLive() ? "Stopped sending to " : "Saved ") + destination_.text : failure,
           !failure.empty());
}

}  // namespace rankface::gui
