#include "app/gui/session/session.hpp"

#include "app/gui/session/raw_file.hpp"
#include "app/gui/session/status_text.hpp"
#include "base/files.hpp"
#include "base/secrets.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kMostRecent = 10;

/// Hiding takes the options of the command line alone. What is kept from last time, or set in Inspect, never reaches
/// it.
DetectionSettings settingsForHiding(const Settings& settings) {
    DetectionSettings hiding;
    for (const auto& [name, value] : settings.detection.named) hiding.set(name, value);
    return hiding;
}

void moveToFront(std::vector<std::string>& recent, const std::string& name) {
    if (!isOnDisk(name)) return;
    const std::string path = canonicalPath(name).string();
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    if (recent.size() > kMostRecent) recent.resize(kMostRecent);
}

}  // namespace

Session::Session(Settings initial, const Options& options)
    : settings(std::move(initial)),
      initial_(settings),
      scheduler_(options.wake, [this](const std::string& problem) { messages.complain(problem); }),
      playback_(scheduler_,
                {.hiding = settingsForHiding(settings), .tls = options.source.tls, .devices = options.devices},
                playbackListener()),
      player(scheduler_, playback_, messages, options.source),
      detector(settings.detection, playback_, messages),
      outputs(scheduler_, messages, settings.saveFolder),
      workspace(
          scheduler_, player, messages,
          {.hiding = settingsForHiding(settings), .source = options.source, .projectFolder = options.projectFolder}),
      replay(scheduler_, player, messages),
      cameras(scheduler_),
      validation(scheduler_) {
    // A script's uniforms can change without a new search, so they belong to the viewing.
    viewing.uniforms = std::exchange(settings.detection.preprocess.uniforms, {});
    detector.apply();
    update();
}

Playback::Listener Session::playbackListener() {
    using Topic = Messages::Topic;
    return {.onArrival = std::bind_front(&Screen::takeArrival, &screen),
            .onAnalysed = std::bind_front(&Screen::takeAnalysis, &screen),
            .onRecord = std::bind_front(&Screen::takeRecord, &screen),
            .onFrameFailure = std::bind_front(&Messages::setProblem, &messages, Topic::frame),
            .onEnd = std::bind_front(&Player::reachEnd, &player),
            .onOutputEnd = std::bind_front(&OutputControl::takeEnd, &outputs),
            .onDetectorStatus = std::bind_front(&DetectorControl::takeStatus, &detector),
            .onDetectorProblem = std::bind_front(&Messages::setProblem, &messages, Topic::detector),
            .onSoundProblem = [this](const std::string& problem) { soundProblem = problem; },
            .onMessage = [this](const Message& message) { messages.tell(message); }};
}

void Session::open(const std::string& name, const std::optional<CameraMode>& mode) {
    messages.setProblem(Messages::Topic::other, "");
    std::error_code ignored;
    if (std::filesystem::is_directory(name, ignored) || isProjectFile(name)) {
        player.cancelOpening();
        settings.view = View::review;
        turnTo(name);
        return;
    }
    if (detector.load(name)) {
        if (settings.detection.file() == name) moveToFront(settings.recentModels, name);
        return;
    }
    if (hasRawExtension(name) && !player.hasRawLayout()) {
        rawFile_ = name;
        return;
    }
    workspace.noteFirstSource(name);
    player.open(requestFor(name, mode));
}

void Session::openRaw(const std::string& name, const media::RawLayout& layout) {
    workspace.useRawLayout(name, layout);
    player.useRawLayout(layout);
    player.open(requestFor(name, std::nullopt));
}

Player::Request Session::requestFor(const std::string& address, const std::optional<CameraMode>& mode) {
    const auto onOpened = [this](const std::string& name) {
        messages.setProblem(Messages::Topic::frame, "");
        turnTo(name);
        if (settings.view == View::review && !player.info().isLive()) player.setPlaying(false);
    };
    return {.address = address, .mode = mode, .onOpened = onOpened};
}

void Session::openAnyCamera() {
    messages.notify("Looking for a camera…");
    cameras.refresh([this] {
        if (player.state() != PlayerState::empty || workspace.review() != nullptr) return;
        messages.notify("");
        std::deque<Player::Request> requests;
        for (const CameraInfo& camera : cameras.all())
            requests.push_back(requestFor(fmt::format("camera:{}", camera.number), std::nullopt));
        requests.push_back(requestFor(std::string(pipeline::kSampleClip), std::nullopt));
        player.openFirstThatWorks(std::move(requests));
    });
}

void Session::turnTo(const std::string& name) {
    workspace.turnTo(name);
    if (subject.kind == pipeline::Subject::Kind::person) subject = {};  // The id would be a stranger's now.
    moveToFront(settings.recent, name);
}

void Session::confirmUnhiding() {
    settings.mask = unhiddenAs_;
    viewing.mask.kind = unhiddenAs_;
}

void Session::chooseMask() {
    MaskStyle wanted{.kind = settings.mask, .shape = settings.shape};
    if (settings.view == View::review && !wanted.hides()) wanted.kind = MaskKind::blur;
    const bool isLeavingWindow = outputs.isRecording() || outputs.isSending();
    if (isLeavingWindow && viewing.mask.hides() && !wanted.hides()) {
        unhiddenAs_ = wanted.kind;
        wanted.kind = viewing.mask.kind;
        settings.mask = viewing.mask.kind;
        wishesToUnhide_ = true;
    }
    if (wanted.hides()) {
        wanted.margin = settings.margin;
        wanted.strength = settings.strength;
        wanted.colour = settings.colour;
    }
    viewing.mask = wanted;
}

void Session::keepOrHide(int id) {
    if (Review* review = workspace.review()) {
        review->clickFace(id);
        return;
    }
    if (id == 0) return;  // It is not known yet whether that is a face.
    KeptLive& kept = viewing.kept;
    if (kept.numbering != analysis().numbering) kept = {.numbering = analysis().numbering};
    if (kept.ids.contains(id)) {
        kept.ids.erase(id);
    } else {
        kept.ids.insert(id);
    }
}

void Session::resetSearch() {
    DetectionSettings& detection = settings.detection;
    if (!detection.file().empty() || !detection.detector.verify) detection.detector.threshold.reset();
    detection.useModel("");
    detection.detector.verify = true;
    detection.preprocess = {};
    viewing.uniforms.clear();
    detector.apply();
}

void Session::ask(const Question& question) {
    player.setPlaying(false);
    viewing.question = question;
}

void Session::compare(bool compares) {
    viewing.pinned =
        compares ? std::make_shared<const DetectionSettings>(asSearched(detector.status(), viewing)) : nullptr;
}

void Session::validateFrame() {
    const AnalysedPicture& shown = analysis();
    if (!shown.display || !masksAreCurrent()) return;
    std::string name = shortNameOf(shown.played);
    if (!shown.played.info.still) name += fmt::format(", frame {}", shown.played.picture->index);
    validation.start({.settings = detector.status().inUse, .picture = shown.display, .name = name});
}

void Session::saveValidationDump() {
    validation.saveDump(outputs.unusedName("-validation"));
}

Settings Session::settingsToKeep() const {
    Settings kept = settings;
    if (kept.sendTo != initial_.sendTo) kept.sendTo = nameWithoutSecrets(kept.sendTo);
    kept.detection = detector.provenSettings(initial_.detection);
    return kept;
}

void Session::followScan() {
    const bool marksInLiveView = settings.view == View::live && !viewing.mask.hides();
    replay.update(detector.status(), viewing, marksInLiveView && !detector.isConfiguring());
    viewing.scan = viewing.mask.hides() ? nullptr : replay.scan();
    // While it plays, the next frame asks the scan soon enough.
    if (player.isSetToPlay()) return;
    const PicturePtr& picture = analysis().played.picture;
    viewing.isScanned = viewing.scan && picture && viewing.scan->read()->frameAt(picture->time) != nullptr;
}

void Session::sendViewing() {
    chooseMask();
    const bool pictureMovesOn =
        player.state() == PlayerState::opening || (player.isSetToPlay() && !player.info().still);
    if (pictureMovesOn) viewing.question = {};
    viewing.scope = scopeOf(settings.detection.detector);
    viewing.inspecting = settings.view == View::inspect;
    const Review* review = workspace.review();
    viewing.project = review != nullptr && viewing.mask.hides() ? review->document().project() : nullptr;
    followScan();
    viewing.framing = {.follows = settings.autoFrame ? std::optional(subject) : std::nullopt,
                       .mirror = settings.mirror};
    viewing.recordsVisits = settings.whenFaces ? std::optional(settings.visitMargins) : std::nullopt;
    viewing.recordTo = outputs.recordTo();
    viewing.sendTo = outputs.sendTo();
    playback_.view(viewing);
}

void Session::update() {
    // A post may start a new source. If the user has just chosen to hide faces, the playback must know that first.
    sendViewing();
    scheduler_.runPosted();

    player.setLooping(settings.loop);
    player.setVolume(settings.volume);
    if (player.state() == PlayerState::ended) outputs.stopAll();
    workspace.update(viewing.mask.hides(), analysis().played);
    screen.follow(viewing.mask.hides(), player.isSetToPlay());
    sendViewing();
}

}  // namespace rankface::gui
