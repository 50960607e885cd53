#include "app/gui/session/output.hpp"

#include <fmt/core.h>

#include "pipeline/batch/console.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kMostPicturesToEncode = 8;

}  // namespace

Output::Output(Scheduler& scheduler, std::string destination, const PlayedPicture& first, const media::TlsOptions& tls,
               std::function<void(OutputEnd)> onEnd)
    : typed_(std::move(destination)),
      destination_(typed_),
      settings_{.copy = {.keepSubtitles = false, .file = {IfExists::refuse, permissionsLike(first.name)}},
                .source = first.info,
                .lowLatency = true,
                .recording = true,
                .tls = tls},
      onEnd_(std::move(onEnd)),
      encoder_(scheduler) {
    settings_.copy.onLosses = [this](const media::Losses& losses) { losses_ = losses.lostText(); };
    encoder_.run([this] {
        attempt([&] { sink_ = std::make_unique<pipeline::EncoderSink>(destination_, settings_, MaskStyle()); });
    });
}

Output::~Output() {
    encoder_.stop();
    if (destination_.isLive()) *settings_.cancelled = true;  // It may be waiting for a reader.
    encoder_.run([this] { end(""); });
}

void Output::add(const AnalysedPicture& analysis) {
    const pipeline::MaskedPicture masked{
        .picture = analysis.pictureToRecord(), .faces = analysis.faces, .masks = analysis.masks};
    const PicturePtr& picture = masked.picture;
    const int segment = analysis.played.segment;
    if (lastSegment_ == segment) seconds_ += picture->time - lastTime_;
    lastSegment_ = segment;
    lastTime_ = picture->time;
    const int number = ++added_;

    const Task write = [this, masked, segment, number, style = analysis.style] {
        attempt([&] {
            if (writtenSegment_ != segment) sink_->splice();
            writtenSegment_ = segment;
            sink_->setStyle(style);
            sink_->write(masked);
            delay_ = added_ - number;
        });
    };
    if (destination_.isLive()) {
        encoder_.runNewest(write);
    } else {
        encoder_.waitForRoom(kMostPicturesToEncode);
        encoder_.run(write);
    }
}

void Output::attempt(const Task& step) {
    try {
        if (!hasEnded_) step();
    } catch (const OutputClosed&) {
        end("");
    } catch (const Interrupted&) {
        end("");
    } catch (const std::exception&) {
        end(pipeline::currentProblem());
    }
}

void Output::end(std::string problem) {
    if (hasEnded_) return;
    hasEnded_ = true;
    const bool isRecording = !destination_.isLive();
    try {
        if (sink_) sink_->finish();
    } catch (const std::exception&) {
        if (problem.empty() && isRecording) problem = pipeline::currentProblem();
    }
    const bool hasPictures = sink_ && sink_->isFinished();
    sink_.reset();

    Message message{Severity::problem, problem};
    if (problem.empty() && isRecording && !hasPictures) {
        message = {Severity::warning, "Nothing was recorded, since no picture came"};
    } else if (problem.empty()) {
        message = {Severity::notice, (isRecording ? "Saved " : "Stopped sending to ") + destination_.text};
        if (!losses_.empty()) message.text += "; " + losses_;
    } else if (isRecording) {
        for (const auto& file : unfinishedRecordings(std::filesystem::path(destination_.text).parent_path()))
            message.text += fmt::format("; {} holds a recording that was broken off", file.string());
    }
    onEnd_({.destination = typed_, .message = message, .wasAskedFor = encoder_.isStopped()});
}

}  // namespace rankface::gui
