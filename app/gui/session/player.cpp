#include "app/gui/session/player.hpp"

#include "base/secrets.hpp"
#include "base/system.hpp"
#include "media/photo/photo_file.hpp"
#include "pipeline/analysis/timing.hpp"
#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

constexpr double kJustBefore = 1e-4;
/// Farther behind than this, playing goes on from where it is rather than rushing; as it does after a longer gap.
constexpr double kMostSecondsLate = 0.2;
constexpr double kLongestWait = 10;
constexpr int kMostSideShown = 4096;

/// Runs slow work without the lock, and takes it again even if the work throws.
template <typename Work>
void unlocked(std::unique_lock<std::mutex>& lock, Work work) {
    const std::unique_ptr<std::unique_lock<std::mutex>, void (*)(std::unique_lock<std::mutex>*)> relock(
        &lock, [](auto* held) { held->lock(); });
    lock.unlock();
    work();
}

}  // namespace

Player::Player(media::SourceOptions options, std::function<void(PlayedPicture)> deliver, std::function<void()> onChange)
    : options_(std::move(options)), deliver_(std::move(deliver)), onChange_(std::move(onChange)) {
    options_.onWarning = [this](const std::string& message) {
        request([&] { status_.warning = message; });
        onChange_();
    };
    options_.reconnectsForEver = true;
    options_.onReconnecting = [this](bool reconnecting) {
        request([&] { status_.reconnecting = reconnecting; });
        onChange_();
    };
    thread_ = std::jthread([this] { serve(); });
    opener_ = std::jthread([this] { serveOpening(); });
}

Player::~Player() {
    request([&] { stopping_ = *options_.cancelled = *sourceCancelled_ = true; });
}

template <typename Change>
void Player::request(Change change) {
    const Lock lock(mutex_);
    change();
    anchor_.reset();
    changed_.notify_all();
}

void Player::requestOpening(std::string address, std::optional<CameraMode> mode) {
    if (options_.cancelled != sourceCancelled_) *options_.cancelled = true;  // Gives up on an earlier request.
    options_.cancelled = std::make_shared<std::atomic<bool>>(false);
    options_.cameraMode = std::move(mode);
    openRequest_ = std::move(address);
    seekRequest_.reset();
    stepRequest_ = 0;
    if (!status_.opening) playingBeforeOpening_ = status_.playing;
    status_.opening = true;
    status_.playing = true;
}

void Player::open(std::string address, std::optional<CameraMode> mode) {
    request([&] { requestOpening(std::move(address), std::move(mode)); });
}

void Player::useTiming(const std::string& name, const Timing& timing) {
    const Lock lock(mutex_);
    if (status_.opening || status_.ended || name != status_.source) return;
    const bool needsRate = timing.givenFrameRate > 0 && !sourceOptions_.frameRate;
    const bool mayBeAtWrongFrame = timing.stepsBack && !sourceOptions_.timestampFaults->stepsBack;
    pipeline::adoptTiming(timing, sourceOptions_);
    if (needsRate) {
        const bool wasPlaying = status_.playing;
        options_.frameRate = timing.givenFrameRate;
        requestOpening(address_, std::nullopt);
        status_.playing = wasPlaying;
    } else if (mayBeAtWrongFrame) {
        seekRequest_ = seekRequest_.value_or(shownTime_);
    } else {
        return;
    }
    anchor_.reset();
    changed_.notify_all();
}

void Player::setMicrophone(std::string microphone) {
    request([&] {
        options_.microphone = std::move(microphone);
        if (media::SourceName(address_).kind == media::SourceName::Kind::camera)
            requestOpening(address_, sourceOptions_.cameraMode);
    });
}

void Player::setPlaying(bool playing) {
    request([&] { status_.playing = playing; });
}
void Player::setLooping(bool looping) {
    request([&] { status_.looping = looping; });
}
void Player::setSpeed(double speed) {
    request([&] { status_.speed = std::clamp(speed, 0.125, 8.0); });
}
void Player::seek(double seconds) {
    request([&] { seekRequest_ = std::max(seconds, 0.0); });
}

void Player::waitAt(double seconds) {
    const Lock lock(mutex_);
    if (std::exchange(waitAt_, seconds) != seconds) changed_.notify_all();
}

void Player::step(int frames) {
    request([&] {
        status_.playing = false;
        stepRequest_ += frames;
    });
}

Player::Status Player::status() const {
    const Lock lock(mutex_);
    return status_;
}

void Player::serve() {
    Lock lock(mutex_);
    while (true) {
        // A paused camera is still read, or it would hand over stale frames afterwards.
        changed_.wait(lock, [&] {
            return stopping_ || opened_ || (source_ && *sourceCancelled_) ||
                   (source_ && !status_.opening &&
                    (seekRequest_ || stepRequest_ != 0 || status_.playing ||
                     (status_.info.isLive() && !status_.ended)));
        });
        if (stopping_) return;
        try {
            doNext(lock);
        } catch (const std::exception& error) {
            closeSource(lock);
            if (status_.opening || dynamic_cast<const Interrupted*>(&error) != nullptr) continue;
            status_.problem = pipeline::currentProblem();
            status_.playing = false;
            status_.ended = true;
            onChange_();
        }
    }
}

void Player::doNext(Lock& lock) {
    if (opened_) return switchToOpened(lock);
    if (*sourceCancelled_) return closeSource(lock);
    if (seekRequest_) return jump(lock, std::exchange(seekRequest_, std::nullopt).value_or(0));
    if (stepRequest_ < 0) {
        ++stepRequest_;
        return jump(lock, shownTime_ - kJustBefore);
    }
    if (stepRequest_ == 0) return playOn(lock);
    --stepRequest_;
    if (fetch(lock)) show(lock);
}

void Player::serveOpening() {
    Lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return stopping_ || openRequest_; });
        if (stopping_) return;
        Opened next{std::exchange(openRequest_, std::nullopt).value_or(""), options_};
        // These describe one source, and not those that follow it.
        options_.raw.reset();
        options_.frameRate.reset();
        options_.live = false;
        options_.timestampFaults = std::make_shared<media::TimestampFaults>();
        status_.problem.clear();
        status_.warning.clear();
        if (next.address == address_ && status_.info.isLive()) {  // A camera cannot be open twice.
            *sourceCancelled_ = true;
            changed_.notify_all();
            changed_.wait(lock, [&] { return stopping_ || !sourceIsOpen_; });
        }
        try {
            unlocked(lock, [&] { next.source = pipeline::openInput(next.address, next.options); });
            if (openRequest_) continue;
            *std::exchange(sourceCancelled_, next.options.cancelled) = true;  // The old source may be waiting for data.
            opened_ = std::move(next);
        } catch (const std::exception&) {
            if (openRequest_) continue;
            status_.problem = pipeline::currentProblem();
            status_.opening = false;
            status_.playing = playingBeforeOpening_ && sourceIsOpen_;
            status_.ended = status_.ended || !sourceIsOpen_;
            onChange_();
        }
        changed_.notify_all();
    }
}

void Player::closeSource(Lock& lock) {
    upcoming_ = {};
    unlocked(lock, [&] {
        reader_.reset();
        source_.reset();
    });
    sourceIsOpen_ = false;
    status_.reconnecting = false;
    changed_.notify_all();
}

void Player::switchToOpened(Lock& lock) {
    Opened next = std::exchange(opened_, std::nullopt).value_or(Opened{});
    closeSource(lock);
    source_ = std::move(next.source);
    sourceIsOpen_ = true;
    address_ = next.address;
    sourceOptions_ = next.options;
    // On demand, since the player seeks in the source itself.
    using pipeline::FrameReader;
    reader_ = std::make_unique<FrameReader>(*source_, sourceOptions_, FrameReader::Decoding::onDemand);
    status_.source = nameWithoutSecrets(address_);
    status_.info = source_->info();
    status_.ended = false;
    if (options_.cancelled == next.options.cancelled) status_.opening = false;  // Unless a later request has come.
    ++sourceCount_;
    ++run_;
    if (fetch(lock)) show(lock);
}

bool Player::fetch(Lock& lock) {
    if (upcoming_.picture) return true;
    unlocked(lock, [&] {
        upcoming_.picture = reader_->next();
        upcoming_.arrived = Clock::now();
        if (upcoming_.picture)
            upcoming_.colour = std::make_shared<const RgbaImage>(media::previewOf(*upcoming_.picture, kMostSideShown));
    });
    if (!upcoming_.picture) return false;
    atEnd_ = false;
    return true;
}

void Player::show(Lock& lock) {
    PlayedPicture shown = std::exchange(upcoming_, {});
    shown.name = status_.source;
    shown.info = status_.info;
    shown.source = sourceCount_;
    shown.run = run_;
    if (!shown.info.isLive()) shown.arrived = Clock::now();
    shownTime_ = shown.picture->time;
    unlocked(lock, [&] { deliver_(std::move(shown)); });
}

void Player::jump(Lock& lock, double seconds) {
    if (!status_.info.seekable) return;
    upcoming_ = {};
    unlocked(lock, [&] { source_->seek(seconds); });
    ++run_;
    anchor_.reset();
    if (fetch(lock)) show(lock);
}

void Player::playOn(Lock& lock) {
    if (status_.info.still || !fetch(lock)) {
        // Playing a video that has ended starts it again.
        if (status_.info.seekable && !status_.info.still && (status_.looping || std::exchange(atEnd_, true)))
            return jump(lock, 0);
        status_.playing = false;
        status_.ended = !status_.info.seekable && !status_.info.still;
        return onChange_();
    }
    if (status_.info.isLive()) {
        if (status_.playing) return show(lock);
        upcoming_ = {};
        ++run_;
        return;
    }
    if (!status_.playing || status_.opening || seekRequest_ || stopping_) return;
    if (upcoming_.picture->time >= waitAt_ && !opened_) {
        anchor_.reset();
        return changed_.wait(lock);
    }
    if (!anchor_) anchor_ = {Clock::now(), shownTime_};
    const std::chrono::duration<double> wait =
        anchor_->first - Clock::now() +
        std::chrono::duration<double>((upcoming_.picture->time - anchor_->second) / status_.speed);
    if (wait.count() < -kMostSecondsLate || wait.count() > kLongestWait) {
        anchor_ = {Clock::now(), upcoming_.picture->time};
    } else if (changed_.wait_for(lock, wait, [&] { return !anchor_; })) {
        return;  // A seek or another request came before the frame was due.
    }
    show(lock);
}

}  // namespace rankface::gui
