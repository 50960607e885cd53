#include "app/gui/session/replay.hpp"

#include <regex>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "base/values.hpp"

namespace rankface::gui {
namespace {

/// A seek to a frame's very time could, by rounding, give the frame before.
constexpr double kJustAfter = 1e-4;

DetectionSettings settingsForScan(DetectionSettings settings, const Scan::Subject& subject) {
    DetectorOptions& detector = settings.detector;
    detector.minSize = subject.scope.minSize;
    detector.maxSize = subject.scope.maxSize;
    detector.regions = subject.scope.regions;
    // Every back end gives the same faces, and this one has no shaders to compile. One core is left for the playing.
    detector.backend = BackendKind::cpu;
    detector.threads = std::max(1, usableCores() - 1);
    settings.preprocess.uniforms = subject.uniforms;
    return settings;
}

}  // namespace

void Replay::update(const DetectorStatus& detector, const Viewing& viewing, bool isWanted) {
    const Scan::Subject subject{.source = player_.sourceNumber(),
                                .revision = detector.revision(),
                                .scope = viewing.scope,
                                .uniforms = knownAmong(detector.uniforms, viewing.uniforms)};
    if (scan_ && scan_->subject() != subject) drop();
    const media::SourceInfo& info = player_.info();
    const bool isVideoFile = subject.source > 0 && info.access == media::Access::file && !info.still;
    if (!scan_ && isWanted && isVideoFile && detector.answered > 0) start(subject, detector);
    isPaused_ = !isWanted && !exporting_;
    if (scan_) scan_->setPaused(isPaused_);
}

void Replay::drop() {
    if (!scan_) return;
    if (exporting_) messages_.warn("The export of data was cancelled, since the file or the search has changed");
    scan_->stop();
    scan_.reset();
    scanning_.reset();
    exporting_.reset();
    failure_.clear();
    selected = 0;
}

void Replay::start(Scan::Subject subject, const DetectorStatus& detector) {
    pipeline::Batch batch{.inputs = {pipeline::Input(player_.name())},
                          .detection = settingsForScan(detector.inUse, subject),
                          .source = player_.sourceOptions()};
    scan_ = std::make_shared<Scan>(std::move(subject), std::move(batch));
    scanning_ = 0;
    const auto onProgress = queue_.posting(
        [this, scan = scan_](double done) {
            if (scan == scan_ && scanning_) scanning_ = done;
        },
        TaskQueue::Keep::newest);
    const auto failure = std::make_shared<std::string>();
    const auto work = [scan = scan_, onProgress, failure] {
        // The player tells what is wrong with the file or the settings, when it meets that.
        pipeline::CallbackConsole console({.onMessage = [](const std::string&) {}, .onProgress = onProgress});
        try {
            *failure = scan->run(console);
        } catch (const std::exception&) {
            *failure = pipeline::currentProblem();
        }
        // An export that waits behind this task must not write a part of the data.
        if (!failure->empty()) scan->stop();
    };
    queue_.run(work, [this, scan = scan_, failure] {
        if (scan != scan_) return;
        scanning_.reset();
        failure_ = *failure;
    });
}

void Replay::startExport(const DataExport& wanted) {
    if (exporting_) return;
    exporting_ = 0;
    messages_.setProblem(Messages::Topic::other, "");
    const auto onProgress = queue_.posting([this, scan = scan_](double done) {
        if (scan == scan_ && exporting_) exporting_ = done;
    });
    const auto onMessage =
        queue_.posting([this](const std::string& line) { messages_.tell(messageFromConsole(line)); });
    const auto work = [scan = scan_, wanted, onProgress, onMessage] {
        if (scan->batch().isStopped()) return;
        pipeline::CallbackConsole console({.onMessage = onMessage, .onProgress = onProgress});
        if (exportData(*scan, wanted, console)) console.note("Saved " + wanted.destination.string());
    };
    queue_.run(work, [this, scan = scan_] {
        if (scan != scan_) return;
        exporting_.reset();
        if (!failure_.empty()) messages_.complain("Nothing was exported, since the scan has failed: " + failure_);
    });
}

std::string Replay::soFar() const {
    return scanning_ || !failure_.empty() ? " in the part that has been scanned" : "";
}

void Replay::pauseAt(double time) {
    player_.setPlaying(false);
    player_.seek(time + kJustAfter);
}

void Replay::goToNearest(const std::vector<double>& times, double from, int direction, const std::string& otherwise) {
    const auto later = std::ranges::upper_bound(times, from + kJustAfter);
    const auto notEarlier = std::ranges::lower_bound(times, from - kJustAfter);
    if (direction > 0 && later != times.end()) {
        pauseAt(*later);
    } else if (direction < 0 && notEarlier != times.begin()) {
        pauseAt(*std::prev(notEarlier));
    } else {
        messages_.notify(fmt::format("{} {} this{}", otherwise, direction > 0 ? "after" : "before", soFar()));
    }
}

void Replay::goToArrival(double from, int direction) {
    goToNearest(scan_->read()->arrivals(), from, direction, "Nobody comes");
}

void Replay::goToStayOfSelected(double from, int direction) {
    std::vector<double> starts;
    const Scan::Reading survey = scan_->read();
    if (const auto stays = survey->stays().find(selected); stays != survey->stays().end()) {
        for (const pipeline::Stay& stay : stays->second) starts.push_back(stay.start);
    }
    goToNearest(starts, from, direction, fmt::format("Person {} does not come", selected));
}

void Replay::visit(int id) {
    selected = id;
    pauseAt(scan_->read()->portraitOf(id).time);
}

double Replay::timeOfFrame(int index) const {
    if (scan_) {
        const Scan::Reading survey = scan_->read();
        if (index < countOf(survey->frames())) return survey->frames()[index].place.time;
        if (soFar().empty()) fail("The last frame is {}.", countOf(survey->frames()) - 1);
    }
    if (!(player_.info().frameRate > 0)) fail("This video states no frame rate, so type a time.");
    return index / player_.info().frameRate;
}

double Replay::timeWithFaces(int least) const {
    if (!scan_) fail("Faces are counted only in the Live view of a file, while they are not hidden.");
    const Scan::Reading survey = scan_->read();
    const pipeline::Survey::Frame* frame = survey->firstWithFaces(least);
    if (frame == nullptr) fail("No frame has {}{}.", counted(least, "person", "people"), soFar());
    return frame->place.time;
}

void Replay::goTo(const std::string& typed) {
    static const std::regex kFrame(R"(\s*(?:frame|f|#)\s*(\d+)\s*)");
    static const std::regex kCount(R"(\s*(\d+)\s*(?:people|persons?|faces?)\s*)");
    static const std::regex kTime(R"(\s*([\d:.,]+)\s*s?\s*)");
    const std::string text = lowerCase(typed);
    std::smatch parts;
    if (std::regex_match(text, parts, kFrame)) {
        pauseAt(timeOfFrame(toInteger(parts[1])));
    } else if (std::regex_match(text, parts, kCount)) {
        pauseAt(timeWithFaces(toInteger(parts[1])));
    } else if (std::regex_match(text, parts, kTime)) {
        const double time = toSeconds(parts[1]);
        const double duration = player_.info().duration;
        if (duration > 0 && time > duration) fail("The video ends at {}.", pipeline::preciseTime(duration));
        pauseAt(time);
    } else {
        fail("That is no time, frame or number of people.");
    }
}

}  // namespace rankface::gui
