#include "app/gui/session/output.hpp"

#include <fmt/core.h>

#include "pipeline/batch/console.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kMostPicturesToEncode = 8;

}  // namespace

Output::Output(Scheduler& scheduler, const Options& options, const PlayedPicture& first,
               std::function<void(OutputEnd)> onEnd)
    : typed_(options.destination),
      destination_(typed_),
      settings_{.copy = {.keepSubtitles = false, .file = {IfExists::refuse, permissionsLike(first.name)}},
                .source = first.info,
                .lowLatency = true,
                .recording = true,
                .tls = options.tls},
      onEnd_(std::move(onEnd)),
      onlyVisits_(options.onlyVisits),
      encoder_(scheduler) {
    settings_.copy.onLosses = [this](const media::Losses& losses) { losses_ = losses.lostText(); };
    encoder_.run([this] {
        attempt([&] {
            sink_ = std::make_unique<pipeline::EncoderSink>(destination_, settings_, MaskStyle());
            sink_->onFinished = [this] { hasPictures_ = true; };
        });
    });
}

Output::~Output() {
    encoder_.stop();
    if (destination_.isLive()) *settings_.cancelled = true;  // It may be waiting for a reader.
    encoder_.run([this] { end(""); });
}

void Output::add(const AnalysedPicture& analysis) {
    const Frame frame{.masked = {.picture = analysis.pictureToRecord(),
                                 .faces = analysis.faces,
                                 .masks = analysis.masks,
                                 .reframing = analysis.reframing},
                      .style = analysis.style};
    const bool followsJump = lastSegment_ != analysis.played.segment;
    lastSegment_ = analysis.played.segment;
    if (!onlyVisits_) {
        write(frame, followsJump);
        return;
    }
    if (followsJump) gate_.emplace(*onlyVisits_);
    const double time = frame.masked.picture->time;
    for (const auto& passed : gate_->push(frame, time, pipeline::isAnyoneThere(analysis.faces)))
        write(passed.frame, passed.startsVisit);
    if (const std::optional<double> earliest = gate_->earliestWaiting())
        encoder_.run([this, earliest] { attempt([&] { sink_->passOver(*earliest); }); });
}

void Output::write(const Frame& frame, bool followsGap) {
    const double time = frame.masked.picture->time;
    if (followsGap) {
        ++stretch_;
    } else {
        seconds_ += time - lastTime_;
    }
    lastTime_ = time;
    const int number = ++added_;

    const Task encode = [this, frame, number, stretch = stretch_] {
        attempt([&] {
            if (writtenStretch_ != stretch) sink_->splice();
            writtenStretch_ = stretch;
            sink_->setStyle(frame.style);
            sink_->write(frame.masked);
            delay_ = added_ - number;
        });
    };
    if (destination_.isLive()) {
        encoder_.runNewest(encode);
    } else {
        encoder_.waitForRoom(kMostPicturesToEncode);
        encoder_.run(encode);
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
    sink_.reset();

    Message message{Severity::problem, problem};
    if (problem.empty() && isRecording && !hasPictures_) {
        const std::string cause = onlyVisits_ ? "nobody was seen" : "no picture came";
        message = {Severity::warning, "Nothing was recorded, since " + cause};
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
