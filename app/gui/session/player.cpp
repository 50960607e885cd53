#include "app/gui/session/player.hpp"

#include "base/secrets.hpp"
#include "pipeline/analysis/timing.hpp"
#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

constexpr double kSlowest = 0.125;
constexpr double kFastest = 8;

}  // namespace

Player::Player(Scheduler& scheduler, Playback& playback, Messages& messages, media::SourceOptions options)
    : playback_(playback), messages_(messages), options_(std::move(options)), opener_(scheduler) {
    options_.reconnectsForEver = true;
    options_.onWarning = opener_.posting([this](const std::string& warning) { messages_.warn(warning); });
}

Player::~Player() {
    // Either may be waiting for data that never comes.
    *current_.options.cancelled = true;
    if (opening_) *opening_->options.cancelled = true;
}

PlayerState Player::state() const {
    if (opening_) return PlayerState::opening;
    if (state_ != PlayerState::ended && !current_.isConnected) return PlayerState::reconnecting;
    return state_;
}

bool Player::isSetToPlay() const {
    return opening_ ? opening_->plays : state_ == PlayerState::playing;
}

void Player::sendPace() {
    pace_.playing = state_ == PlayerState::playing;
    pace_.held = opening_.has_value();
    playback_.setPace(pace_);
}

void Player::open(Request request) {
    fallbacks_.clear();
    requestOpening(std::move(request));
}

void Player::openFirstThatWorks(std::deque<Request> requests) {
    fallbacks_ = std::move(requests);
    openNextFallback("");
}

void Player::openNextFallback(const std::string& problem) {
    Request request = std::move(fallbacks_.front());
    fallbacks_.pop_front();
    if (fallbacks_.empty()) {
        messages_.notify(problem.empty() ? "No camera found: playing the sample"
                                         : "No camera works: playing the sample (" + problem + ")");
    }
    requestOpening(std::move(request));
}

void Player::cancelOpening() {
    fallbacks_.clear();
    if (!opening_) return;
    *opening_->options.cancelled = true;
    opening_.reset();
    playback_.forgetSeeksAndSteps();
    sendPace();
}

media::SourceOptions Player::takeOptions(int number) {
    media::SourceOptions options = options_;
    options.cancelled = std::make_shared<std::atomic<bool>>(false);
    options.timestampFaults = std::make_shared<media::TimestampFaults>();
    options.onReconnecting = opener_.posting([this, number](bool isReconnecting) {
        if (number == current_.number) current_.isConnected = !isReconnecting;
    });
    options_.raw.reset();
    options_.frameRate.reset();
    options_.live = false;
    return options;
}

void Player::requestOpening(Request request) {
    if (opening_) *opening_->options.cancelled = true;
    ++openings_;
    media::SourceOptions options = takeOptions(openings_);
    options.cameraMode = request.mode;
    opening_ = {.request = std::move(request), .number = openings_, .options = std::move(options)};
    messages_.setProblem(Messages::Topic::source, "");
    sendPace();
    playback_.forgetSeeksAndSteps();
    startOpener();
}

void Player::startOpener() {
    // One opening at a time, since a camera cannot be open twice. For that reason it is also closed before it is opened
    // again.
    if (!opening_ || isOpenerBusy_) return;
    isOpenerBusy_ = true;
    const std::string address = opening_->request.address;
    if (address == current_.address && current_.info.isLive() && !*current_.options.cancelled) {
        *current_.options.cancelled = true;
        state_ = PlayerState::ended;
        playback_.closeSource([this] {
            isOpenerBusy_ = false;
            startOpener();
        });
        return;
    }

    const auto outcome = std::make_shared<Outcome>();
    const int number = opening_->number;
    const auto openSource = [outcome, address, number, options = opening_->options] {
        try {
            outcome->opened =
                std::make_shared<OpenedSource>(OpenedSource{.name = nameWithoutSecrets(address),
                                                            .number = number,
                                                            .options = options,
                                                            .source = pipeline::openInput(address, options)});
        } catch (const std::exception&) {
            outcome->problem = pipeline::currentProblem();
        }
    };
    opener_.run(openSource, [this, outcome, number] { finishOpening(number, *outcome); });
}

void Player::finishOpening(int number, Outcome& outcome) {
    isOpenerBusy_ = false;
    if (!opening_ || opening_->number != number) {
        // Something else has been asked for since. Closing a source can take a while, so that is done in the pool.
        if (outcome.opened) opener_.run([opened = outcome.opened] { opened->source.reset(); });
        startOpener();
        return;
    }
    const Opening opening = std::move(*opening_);
    opening_.reset();
    if (outcome.opened) {
        switchTo(outcome.opened, opening);
    } else {
        playback_.forgetSeeksAndSteps();
        fail(outcome.problem);
    }
    sendPace();
}

void Player::switchTo(const std::shared_ptr<OpenedSource>& opened, const Opening& opening) {
    *current_.options.cancelled = true;  // The playback may be waiting for its data.
    current_ = {.number = opening.number,
                .address = opening.request.address,
                .name = opened->name,
                .options = opening.options,
                .info = opened->source->info()};
    state_ = opening.plays ? PlayerState::playing : PlayerState::paused;
    playback_.start(opened);
    if (opening.request.onOpened) opening.request.onOpened(current_.name);
}

void Player::fail(const std::string& problem) {
    if (fallbacks_.empty()) {
        messages_.setProblem(Messages::Topic::source, problem);
    } else {
        openNextFallback(problem);
    }
}

void Player::reachEnd(const Playback::End& end) {
    if (end.source != current_.number || state_ == PlayerState::ended) return;
    state_ = end.canPlayAgain ? PlayerState::paused : PlayerState::ended;
    current_.isAtLastFrame = end.canPlayAgain && !current_.info.still;
    if (end.gavePictures) fallbacks_.clear();
    if (!end.problem.empty() && !opening_) fail(end.problem);
    sendPace();
}

void Player::useTiming(const std::string& name, const Timing& timing) {
    if (opening_ || state_ == PlayerState::ended || name != current_.name) return;
    const bool needsRate = timing.givenFrameRate > 0 && !current_.options.frameRate;
    const bool mayBeAtWrongFrame = timing.stepsBack && !current_.options.timestampFaults->stepsBack;
    pipeline::adoptTiming(timing, current_.options);
    if (needsRate) {
        const bool wasPlaying = isSetToPlay();
        options_.frameRate = timing.givenFrameRate;
        open({.address = current_.address});
        setPlaying(wasPlaying);
    } else if (mayBeAtWrongFrame) {
        playback_.seekToCurrent();
    }
}

void Player::useMicrophone(bool uses) {
    options_.microphone = uses ? "default" : "";
    if (media::SourceName(current_.address).kind == media::SourceName::Kind::camera)
        open({.address = current_.address, .mode = current_.options.cameraMode});
}

void Player::setPlaying(bool playing) {
    if (opening_) {
        opening_->plays = playing;
        return;
    }
    if (state_ != PlayerState::playing && state_ != PlayerState::paused) return;
    if (playing && current_.isAtLastFrame) seek(0);
    state_ = playing ? PlayerState::playing : PlayerState::paused;
    sendPace();
}

void Player::seek(double seconds) {
    current_.isAtLastFrame = false;
    playback_.seek(seconds);
}

void Player::step(int frames) {
    setPlaying(false);
    if (frames < 0) current_.isAtLastFrame = false;
    playback_.step(frames);
}

void Player::setLooping(bool looping) {
    pace_.looping = looping;
    sendPace();
}

void Player::setSpeed(double speed) {
    pace_.speed = std::clamp(speed, kSlowest, kFastest);
    sendPace();
}

void Player::setVolume(double volume) {
    pace_.volume = volume;
    sendPace();
}

void Player::waitAt(double seconds) {
    pace_.waitAt = seconds;
    sendPace();
}

}  // namespace rankface::gui
