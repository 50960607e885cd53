#include "app/gui/session/playback.hpp"

#include "pipeline/batch/console.hpp"

namespace rankface::gui {
namespace {

/// A turn waits no longer than this, so that a request is answered soon.
constexpr std::chrono::milliseconds kLongestTurnWait{20};
/// A seek to this much before a frame gives the frame before it.
constexpr double kJustBefore = 1e-4;
/// Playing that has fallen further behind goes on from where it is, and does not rush to catch up.
constexpr double kMostSecondsLate = 0.2;
/// A longer gap between two frames is skipped.
constexpr double kLongestGapSeconds = 10;

/// Whether the reader has its next frame, or knows that there is none. If not, this waits a little. It is false all the
/// same, since a request to hide faces may have come meanwhile, and must apply to that frame.
bool isReadyElseWait(pipeline::FrameReader& reader) {
    if (reader.waitFor(std::chrono::milliseconds(0))) return true;
    reader.waitFor(kLongestTurnWait);
    return false;
}

}  // namespace

Playback::Reading::Reading(OpenedSource opened, std::function<void(const PlayedPicture&)> onArrival,
                           pipeline::FaceSource& faces, pipeline::FrameSink& sink)
    : source(std::move(opened), std::move(onArrival)), faces_(faces), sink_(sink) {
    startReader();
}

void Playback::Reading::startReader() {
    // A reader that ends cancels the source of its options. This source must outlast its readers, so it gets others.
    reader_ = std::make_unique<pipeline::FrameReader>(source, media::SourceOptions());
    loop_ = std::make_unique<pipeline::FrameLoop>(*reader_, faces_, std::vector{&sink_});
}

bool Playback::Reading::step() {
    if (loop_ && !loop_->step()) loop_.reset();
    return loop_ != nullptr;
}

void Playback::Reading::seek(double seconds) {
    loop_.reset();
    reader_.reset();
    source.seek(seconds);
    startReader();
}

Playback::Playback(Scheduler& scheduler, Options options, Listener listener)
    : scheduler_(scheduler),
      listener_(std::move(listener)),
      tls_(std::move(options.tls)),
      sound_(scheduler, listener_.onSoundProblem),
      finder_(scheduler,
              {.onStatus = listener_.onDetectorStatus,
               .onProblem = listener_.onDetectorProblem,
               .onMessage = listener_.onMessage,
               .onCompiled = [this] { request([this] { isRepeatWanted_ = true; }); }},
              std::move(options.devices)),
      faces_(viewing_, finder_, std::move(options.hiding),
             {.describe = [this](const PicturePtr& picture) { return describe(picture); },
              .onFailure = [this](const std::string& problem) { reportFailure(problem); },
              .onMessage = [this](const Message& message) { queue_.posting(listener_.onMessage)(message); }}),
      sink_([this](const pipeline::MaskedPicture& masked) { present(masked, Presenting::newPicture); }),
      queue_(scheduler) {
    postAnalysis_ = queue_.posting(listener_.onAnalysed, TaskQueue::Keep::newest);
}

void Playback::request(Task change) {
    ++sent_;
    queue_.run([this, change = std::move(change), number = sent_] {
        received_ = number;
        scheduleTurn();
        if (!queue_.isStopped()) change();
    });
}

void Playback::start(const std::shared_ptr<OpenedSource>& opened) {
    request([this, opened] {
        reading_.reset();
        const auto post = queue_.posting(listener_.onArrival, TaskQueue::Keep::newest);
        const auto onArrival = [this, post](const PlayedPicture& played) {
            if (played.info.still || showsCameraAtOnce_) post(played);
        };
        reading_ = std::make_unique<Reading>(std::move(*opened), onArrival, faces_, sink_);
        ++segment_;
        anchor_.reset();
        isFrameWanted_ = true;
        dropped_ = 0;
        lastFailure_.clear();
    });
}

void Playback::closeSource(Task then) {
    request([this, then = std::move(then)] {
        reading_.reset();
        queue_.post(then);
    });
}

void Playback::setPace(const Pace& pace) {
    if (pace == sentPace_) return;
    sentPace_ = pace;
    request([this, pace] {
        if (pace.playing != pace_.playing || pace.held != pace_.held || pace.speed != pace_.speed) anchor_.reset();
        pace_ = pace;
        if (!playsSound()) sound_.stop();
    });
}

void Playback::seek(double seconds) {
    request([this, seconds] { seekWanted_ = std::max(seconds, 0.0); });
}

void Playback::seekToCurrent() {
    request([this] {
        if (!seekWanted_) seekWanted_ = faces_.current().picture ? faces_.current().picture->time : 0;
    });
}

void Playback::step(int frames) {
    request([this, frames] { stepsWanted_ += frames; });
}

void Playback::forgetSeeksAndSteps() {
    request([this] {
        seekWanted_.reset();
        stepsWanted_ = 0;
    });
}

void Playback::configure(FaceFinder::Request settings) {
    request([this, settings = std::move(settings)] {
        const bool reloadsModel = settings.reloadsModel || (settingsWanted_ && settingsWanted_->reloadsModel);
        settingsWanted_ = settings;
        settingsWanted_->reloadsModel = reloadsModel;
        isRepeatWanted_ = true;
        lastFailure_.clear();
    });
}

void Playback::view(const Viewing& viewing) {
    if (viewing == sentViewing_) return;
    sentViewing_ = viewing;
    request([this, viewing] {
        viewing_ = viewing;
        isRepeatWanted_ = true;
    });
}

void Playback::scheduleTurn() {
    if (isTurnScheduled_) return;
    isTurnScheduled_ = true;
    queue_.run([this] { takeTurn(); });
}

void Playback::takeTurn() {
    isTurnScheduled_ = false;
    if (queue_.isStopped()) return;
    showsCameraAtOnce_ = pace_.playing && !pace_.held && !viewing_.mask.hides();
    if (const std::optional settings = std::exchange(settingsWanted_, std::nullopt)) finder_.configure(*settings);
    finder_.takeCompiled();

    const bool hasMoreToDo = advanceOrClose();
    if (std::exchange(isRepeatWanted_, false)) {
        for (const pipeline::MaskedPicture& masked : faces_.again()) present(masked, Presenting::again);
    }
    // This must not depend on a picture, or a recording could not be ended while the search fails.
    connect(recording_, viewing_.recordTo);
    connect(sending_, viewing_.sendTo);

    const bool owesFrame = reading_ && (isFrameWanted_ || seekWanted_ || stepsWanted_ != 0);
    if (!owesFrame && confirmed_ != received_) {
        confirmed_ = received_;
        queue_.post([this, number = received_] { answered_ = number; });
    }
    if (hasMoreToDo) scheduleTurn();
}

bool Playback::advanceOrClose() {
    if (!reading_) return false;
    try {
        return advance(*reading_);
    } catch (const Interrupted&) {
        // The player has cancelled this source, and is about to start another.
    } catch (const std::exception&) {
        reportEnd(*reading_, {.problem = pipeline::currentProblem()});
    }
    reading_.reset();
    return false;
}

bool Playback::advance(Reading& reading) {
    const bool isLive = reading.source.info().isLive();
    if (pace_.held) return isLive && skipLiveFrame(reading);
    if (isFrameWanted_) {
        if (!isReadyElseWait(reading.reader())) return true;
        isFrameWanted_ = false;
        reading.step();
    } else if (const std::optional<double> time = std::exchange(seekWanted_, std::nullopt)) {
        jump(reading, *time);
    } else if (stepsWanted_ < 0) {
        ++stepsWanted_;
        if (const PicturePtr& shown = faces_.current().picture) jump(reading, shown->time - kJustBefore);
    } else if (stepsWanted_ > 0) {
        --stepsWanted_;
        isFrameWanted_ = true;
    } else if (pace_.playing) {
        return playOn(reading);
    } else {
        return isLive && skipLiveFrame(reading);
    }
    return true;
}

bool Playback::skipLiveFrame(Reading& reading) {
    if (!isReadyElseWait(reading.reader())) return true;
    if (!reading.reader().next()) return reachEnd(reading);
    ++segment_;
    return true;
}

bool Playback::playOn(Reading& reading) {
    if (reading.source.info().still) return reachEnd(reading);
    if (!isReadyElseWait(reading.reader())) return true;
    // A live source sets its own pace, so each of its frames is due as soon as it is there.
    if (const std::optional<double> time = reading.source.nextTime(); time && !reading.source.info().isLive()) {
        if (*time >= pace_.waitAt) {
            anchor_.reset();
            return false;
        }
        if (const std::chrono::duration<double> wait = timeUntilDue(*time); wait.count() > 0) {
            std::this_thread::sleep_for(std::min<std::chrono::duration<double>>(wait, kLongestTurnWait));
            return true;
        }
    }
    return reading.step() || reachEnd(reading);
}

std::chrono::duration<double> Playback::timeUntilDue(double time) {
    const Clock::time_point now = Clock::now();
    const PicturePtr& shown = faces_.current().picture;
    if (!anchor_) anchor_ = {now, shown ? shown->time : time};
    const std::chrono::duration<double> sinceAnchor((time - anchor_->time) / pace_.speed);
    const std::chrono::duration<double> wait = anchor_->moment + sinceAnchor - now;
    if (wait.count() >= -kMostSecondsLate && wait.count() <= kLongestGapSeconds) return wait;
    anchor_ = {now, time};
    return {};
}

bool Playback::reachEnd(Reading& reading) {
    const media::SourceInfo& info = reading.source.info();
    if (pace_.looping && info.seekable && !info.still) {
        jump(reading, 0);
        return true;
    }
    reportEnd(reading, {.canPlayAgain = info.seekable || info.still});
    return false;
}

void Playback::reportEnd(const Reading& reading, End end) const {
    end.source = reading.source.number();
    end.gavePictures = faces_.current().source == end.source;
    queue_.posting(listener_.onEnd)(end);
}

void Playback::jump(Reading& reading, double seconds) {
    if (!reading.source.info().seekable) return;
    reading.seek(seconds);
    ++segment_;
    anchor_.reset();
    isFrameWanted_ = true;
}

PlayedPicture Playback::describe(const PicturePtr& picture) {
    PlayedPicture played = reading_->source.take(picture);
    played.segment = segment_;
    const PlayedPicture& last = faces_.current();
    if (!played.info.isLive()) {
        played.arrived = Clock::now();  // It has been decoded ahead of its time.
    } else if (played.segment == last.segment) {
        dropped_ += picture->index - last.picture->index - 1;
    }
    isRepeatWanted_ = false;  // The new picture gets the new settings.
    return played;
}

Reframing Playback::reframingOf(pipeline::MaskedPicture masked) {
    pipeline::FramingSettings settings = viewing_.framing;
    if (masked.picture->wrapsAround()) settings.follows.reset();
    // In a pause no time passes, in which the view could glide to a new subject.
    if (settings != framedWith_ && !pace_.playing) masked.followsCut = true;
    framedWith_ = settings;
    return framing_.of(masked, settings);
}

void Playback::present(pipeline::MaskedPicture masked, Presenting presenting) {
    const bool isRepeat = presenting == Presenting::again;
    if (!isRepeat && playsSound()) sound_.follow(faces_.current(), pace_.volume);
    masked.reframing = reframingOf(masked);
    std::shared_ptr<const AnalysedPicture> analysis;
    try {
        analysis = std::make_shared<const AnalysedPicture>(analysePicture(masked, faces_, finder_, viewing_));
    } catch (const std::exception&) {
        reportFailure(pipeline::currentProblem());
        return;
    }
    reportFailure("");
    feedOutputs(*analysis, isRepeat);
    queue_.posting(listener_.onRecord)(recordOf(*analysis, masked, isRepeat));
    postAnalysis_(analysis);
}

void Playback::feedOutputs(const AnalysedPicture& analysis, bool isRepeat) {
    connect(recording_, viewing_.recordTo);
    connect(sending_, viewing_.sendTo);
    for (Route* route : {&recording_, &sending_}) {
        // An output that starts in a pause begins with the picture that is showing.
        if (!route->output || (isRepeat && route->hasPictures)) continue;
        route->output->add(analysis);
        route->hasPictures = true;
    }
}

void Playback::connect(Route& route, const std::string& destination) {
    const PlayedPicture& current = faces_.current();
    const bool isSameDestination = route.destination == destination;
    if (!current.picture || (isSameDestination && route.source == current.source)) return;
    route.output.reset();
    route = {.destination = destination, .source = current.source};
    if (destination.empty()) return;
    const auto onEnd = queue_.posting(listener_.onOutputEnd);
    // Another source has another size and other sound. A live reader can tune in again, but a file must end.
    if (isSameDestination && !media::Destination(destination).isLive()) {
        onEnd(OutputEnd{.destination = destination, .message = {}, .wasAskedFor = false});
        return;
    }
    const bool isRecording = &route == &recording_;
    const Output::Options options{
        .destination = destination, .tls = tls_, .onlyVisits = isRecording ? viewing_.recordsVisits : std::nullopt};
    route.output = std::make_unique<Output>(scheduler_, options, current, onEnd);
}

FrameRecord Playback::recordOf(const AnalysedPicture& analysis, const pipeline::MaskedPicture& masked,
                               bool isRepeat) const {
    const PlayedPicture& played = analysis.played;
    return {.source = played.source,
            .info = played.info,
            .moment = masked.moment(),
            .faces = analysis.faces,
            .numbering = analysis.style.hides() ? analysis.numbering : 0,
            .isRepeat = isRepeat,
            .arrived = played.arrived,
            .latencyMilliseconds = std::chrono::duration<double, std::milli>(Clock::now() - played.arrived).count(),
            .preprocessMilliseconds = analysis.details.preprocessMilliseconds,
            .revision = analysis.details.revision,
            .steps = analysis.details.steps,
            .dropped = dropped_,
            .secondsRecorded = recording_.output ? recording_.output->seconds() : 0,
            .sendingDelay = sending_.output ? sending_.output->delay() : 0};
}

void Playback::reportFailure(const std::string& problem) {
    // The same failure at every frame is told once, so that the user can close it.
    if (problem == lastFailure_) return;
    lastFailure_ = problem;
    queue_.posting(listener_.onFrameFailure)(problem);
}

}  // namespace rankface::gui
