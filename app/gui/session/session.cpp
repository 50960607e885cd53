#include "app/gui/session/session.hpp"

#include <fmt/chrono.h>

#include <numeric>

#include "base/file_system.hpp"
#include "base/files.hpp"
#include "base/secrets.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "media/photo/photo.hpp"
#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"
#include "tools/validation/validation.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kMostRecent = 10;

template <typename T>
bool isReady(const std::future<T>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

int wrapped(int value, int count) {
    return (value % count + count) % count;
}

DetectionSettings madeOf(const NamedOptions& options) {
    DetectionSettings settings;
    for (const auto& [name, value] : options) settings.set(name, value);
    return settings;
}

}  // namespace

float History::mean() const {
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

Session::Session(Settings initial, media::SourceOptions sourceOptions, std::filesystem::path projectFolder,
                 const std::function<void()>& wake)
    : settings(std::move(initial)),
      thumbnails(wake),
      initial_(settings),
      hiding_(madeOf(settings.detection.named)),
      wake_(wake),
      inbox_(wake),
      sourceOptions_(std::move(sourceOptions)),
      projectFolder_(std::move(projectFolder)),
      analyser_(hiding_, sourceOptions_.tls, wake),
      player_(std::make_unique<Player>(
          sourceOptions_,
          [this](PlayedPicture picture) {
              if (picture.info.isLive() || picture.info.still) livePictures_.pushNewest(picture);
              wake_();
              analyser_.submit(std::move(picture));
          },
          wake)) {
    sourceOptions_.onWarning = [](const std::string&) {};  // The player tells those.
    viewing.uniforms = std::exchange(settings.detection.preprocess.uniforms, {});
    applySettings();
    update();
    for (const std::filesystem::path& file : unfinishedRecordings(settings.saveFolder))
        tell(file.string() + " is a recording that was broken off; rename it to keep it, or delete it", true);
}

Session::~Session() {
    closing_ = true;
    retireReview();
    analyser_.stop();
}

void Session::open(const std::string& name, const std::optional<CameraMode>& mode) {
    problem_ = dismissed_ = "";
    std::error_code ignored;
    if (std::filesystem::is_directory(name, ignored) || isProjectFile(name)) {
        fallbacks_.clear();
        opening_.reset();
        settings.view = View::review;
        return adoptName(name);
    }
    const std::string extension = lowerExtension(name);
    DetectionSettings& detection = settings.detection;
    if (extension == ".xml" || extension == ".json") {
        if (extension == ".xml") {
            detection.useClassifier(name);
        } else {
            detection.useModel(name);
        }
        detection.detector.threshold.reset();  // Each model's scores have a scale of their own.
    } else if (extension == ".ppl") {
        detection.preprocess.script = name;
        detection.preprocess.scriptOutput.clear();
    } else {
        if (firstName_.empty()) firstName_ = name;
        fallbacks_.clear();
        opening_ = nameWithoutSecrets(name);
        return player_->open(name, mode);
    }
    applySettings(true);
}

void Session::toggleMicrophone() {
    sourceOptions_.microphone = hasMicrophone() ? "" : "default";
    player_->setMicrophone(sourceOptions_.microphone);
}

void Session::openAnyCamera() {
    if (cameraSearch_.valid() && !isReady(cameraSearch_)) return;
    tell("Looking for a camera…");
    // Waking a camera can take seconds.
    cameraSearch_ = std::async(std::launch::async, [this] {
        inbox_.post([this, cameras = listCameras()] {
            if (opening_ || analysis->shown.picture) return;
            for (const CameraInfo& camera : cameras) fallbacks_.push_back(fmt::format("camera:{}", camera.number));
            fallbacks_.emplace_back(pipeline::kSampleClip);
            tell("");
        });
    });
}

void Session::adoptName(const std::string& name) {
    std::error_code ignored;
    const bool onDisk = std::filesystem::is_regular_file(name, ignored) || std::filesystem::is_directory(name, ignored);
    retireReview();
    documentName_ = onDisk || pipeline::isSample(name) ? name : "";
    if (!onDisk) return;
    const std::string path = canonicalPath(name).string();
    std::erase(settings.recent, path);
    settings.recent.insert(settings.recent.begin(), path);
    if (settings.recent.size() > kMostRecent) settings.recent.resize(kMostRecent);
}

void Session::applySettings(bool reload) {
    dismissed_.clear();
    analyser_.configure(settings.detection, reload);
}

void Session::analyseAgain() {
    retireReview();
    analysesAgain_ = true;
}

void Session::confirmUnhiding() {
    settings.mask = viewing.mask.kind = MaskKind::box;
}

void Session::chooseMask() {
    const bool mustHide = settings.view == View::review && settings.mask == MaskKind::box;
    MaskStyle wanted{.kind = mustHide ? MaskKind::blur : settings.mask, .shape = settings.shape};
    if ((recording() || !viewing.sendTo.empty()) && viewing.mask.hides() && !wanted.hides()) {
        settings.mask = wanted.kind = viewing.mask.kind;
        asksToUnhide = true;
    }
    if (wanted.hides()) {
        wanted.margin = settings.margin;
        wanted.strength = settings.strength;
        wanted.colour = settings.colour;
    }
    viewing.mask = wanted;
}

void Session::keepOrHide(int id) {
    if (review) return review->click(id);
    if (id == 0) return;  // It is not known yet whether that is a face.
    if (viewing.kept.run != analysis->liveRun) viewing.kept = {analysis->liveRun};
    if (viewing.kept.ids.erase(id) == 0) viewing.kept.ids.insert(id);
}

Settings Session::settingsToKeep() const {
    Settings kept = settings;
    if (kept.sendTo != initial_.sendTo) kept.sendTo = nameWithoutSecrets(kept.sendTo);
    kept.detection.preprocess = detectorStatus.provenPreprocessing.value_or(initial_.detection.preprocess);
    if (detectorStatus.classifier.empty()) return kept;  // Nothing has been loaded or refused yet.
    kept.detection.classifierFile = detectorStatus.inUse.classifierFile;
    kept.detection.modelFile = detectorStatus.inUse.modelFile;
    return kept;
}

void Session::absorb(std::shared_ptr<const AnalysedPicture> result) {
    const PlayedPicture& picture = result->shown;
    if (picture.source != analysis->shown.source) {
        timeline = Timeline(picture.info.duration);
        histories.clear();
    }
    if (picture.info.frameRate > 0)
        timeline.note(picture.picture->time, 1 / picture.info.frameRate, !result->faces.empty());
    if (picture.picture != analysis->shown.picture) {
        const double interval =
            std::chrono::duration<double>(picture.arrived - std::exchange(lastArrival_, picture.arrived)).count();
        if (interval < 2) histories["interval"].add(1000 * interval);
        histories["latency"].add(result->latencyMilliseconds);
    }
    const StepTimes& steps = result->steps;
    for (const auto& [name, time] : {std::pair("preprocess", result->preprocessMilliseconds),
                                     {"pyramid", steps.pyramid},
                                     {"sums", steps.sums},
                                     {"cascade", steps.cascade},
                                     {"verifier", steps.verifier},
                                     {"grouping", steps.grouping}}) {
        histories[name].add(time);
    }
    analysis = std::move(result);
}

void Session::retireReview() {
    if (!review) return;
    if (review->document().exporting()) tell("The export was cancelled, since something else was opened", true);
    retired_ = review->release();
    retired_->stop();
    review.reset();
}

void Session::followPlayer() {
    if (playerStatus.looping != settings.loop) player_->setLooping(settings.loop);
    const std::string oldWarning = std::exchange(playerStatus, player_->status()).warning;
    if (playerStatus.warning != oldWarning && !playerStatus.warning.empty()) tell(playerStatus.warning);
    if (playerStatus.opening) return;
    if (playerStatus.ended) {
        viewing.recordTo.clear();
        viewing.sendTo.clear();
    }
    const std::optional<std::string> opened = std::exchange(opening_, std::nullopt);
    if (opened == playerStatus.source && playerStatus.problem.empty()) {
        adoptName(playerStatus.source);
        if (settings.view == View::review && !playerStatus.info.isLive()) player_->setPlaying(false);
    }
    if (shown().picture) fallbacks_.clear();
    if (fallbacks_.empty() || (!playerStatus.source.empty() && playerStatus.problem.empty())) return;
    if (fallbacks_.size() == 1)
        tell(playerStatus.problem.empty() ? "No camera found: playing the sample"
                                          : "No camera works: playing the sample (" + playerStatus.problem + ")");
    opening_ = fallbacks_.front();
    player_->open(fallbacks_.front());
    fallbacks_.pop_front();
    playerStatus = player_->status();
}

void Session::followDetector() {
    detectorStatus = analyser_.takeStatus();
    if (!detectorStatus.notice.empty()) tell(detectorStatus.notice);
    for (std::string* destination : {&viewing.recordTo, &viewing.sendTo}) {
        if (*destination == detectorStatus.endedSink) destination->clear();
    }
    // Settings that were refused are taken back, or they would spoil every later change.
    if (detectorStatus.configuring || std::exchange(refusals_, detectorStatus.refusals) == detectorStatus.refusals)
        return;
    DetectionSettings restored = detectorStatus.inUse;
    const DetectorOptions& wanted = settings.detection.detector;
    restored.detector.minSize = wanted.minSize;
    restored.detector.maxSize = wanted.maxSize;
    restored.detector.regions = wanted.regions;
    settings.detection = restored;
}

void Session::followDocument() {
    if (!review && !documentName_.empty() && viewing.mask.hides()) {
        Document::Origin origin{documentName_, hiding_, sourceOptions_, projectFolder_,
                                std::exchange(analysesAgain_, false)};
        origin.source.cancelled = std::make_shared<std::atomic<bool>>(false);
        if (documentName_ != firstName_) {
            origin.source.raw.reset();
            origin.source.frameRate.reset();
        }
        const Document::Listener listener{
            wake_, [this](const std::string& message, bool isProblem) { tell(message, isProblem); }};
        review.emplace(std::make_shared<Document>(origin, std::move(retired_), listener), *player_, origin.source,
                       wake_);
    }
    if (review) review->update(analysis->shown);
    viewing.project = review && viewing.mask.hides() ? review->document().project() : nullptr;
    if (const auto timing = viewing.project ? viewing.project->timingOf(playerStatus.source) : std::nullopt)
        player_->useTiming(playerStatus.source, *timing);
    const bool waits = viewing.project && review && review->document().analysing();
    player_->waitAt(waits ? viewing.project->knownUntil(playerStatus.source) : std::numeric_limits<double>::infinity());
}

void Session::update() {
    inbox_.drain();
    thumbnails.update(review ? review->document().project() : nullptr);
    for (std::shared_ptr<const AnalysedPicture>& result : analyser_.takeResults()) absorb(std::move(result));
    newestLive_ = livePictures_.tryPop().value_or(newestLive_);
    followPlayer();
    followDetector();

    viewing.scope = scopeOf(settings.detection.detector);
    chooseMask();
    if ((playerStatus.playing && !playerStatus.info.still) || playerStatus.opening) viewing.question = {};
    viewing.inspecting = settings.view == View::inspect;
    followDocument();
    analyser_.view(viewing);

    while (const auto text = validationText_.tryPop()) validationReport += *text;
    std::erase_if(snapshots_, isReady<void>);
}

const PlayedPicture& Session::shown() const {
    // A face that is to be hidden must not show before it has been found.
    const bool newer = newestLive_.picture && newestLive_.source >= analysis->shown.source &&
                       newestLive_.picture != analysis->shown.picture && !viewing.mask.hides();
    return newer ? newestLive_ : analysis->shown;
}

void Session::stepKernel(int by) {
    settings.view = View::inspect;
    Inspection& inspection = viewing.inspection;
    inspection = {.open = true,
                  .kernel = wrapped(inspection.kernel + by, countOf(detectorStatus.kernels) + 1),
                  .level = inspection.level,
                  .atlas = inspection.atlas};
}

void Session::stepShift(int by) {
    Inspection& inspection = viewing.inspection;
    if (inspection.kernel < 1 || inspection.kernel > countOf(detectorStatus.kernels)) return;
    inspection.shift =
        wrapped(inspection.shift + by, static_cast<int>(detectorStatus.kernels[inspection.kernel - 1].area()));
}

void Session::stepLevel(int by) {
    settings.view = View::inspect;
    viewing.inspection.open = true;
    viewing.inspection.atlas = false;
    viewing.inspection.level =
        std::clamp(viewing.inspection.level + by, 0, std::max(1, analysis->insight.levelCount - 1));
}

void Session::ask(const Question& question) {
    if (!playerStatus.info.still) player_->setPlaying(false);
    viewing.question = question;
}

std::filesystem::path Session::unusedName(const char* extension) {
    const std::string stem = fmt::format("rankface-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::error_code ignored;
    for (int copy = 1;; ++copy) {
        std::filesystem::path file = absolutePath(
            settings.saveFolder / fmt::format("{}{}{}", stem, copy > 1 ? fmt::format("-{}", copy) : "", extension));
        if (!std::filesystem::exists(file, ignored) && usedNames_.insert(file).second) return file;
    }
}

void Session::toggleRecording() {
    viewing.recordTo = recording() ? "" : unusedName(".mp4").string();
}

void Session::saveSnapshot(RgbaImage premultiplied) {
    snapshots_.push_back(std::async(std::launch::async, [this, file = unusedName(".png"),
                                                         pixels = std::move(premultiplied), source = shown().name] {
        try {
            const Array straight = Stage("unpremultiply").bind("input_values", Array(pixels)).run(Processor::cpu());
            media::writePhoto(file, {straight.values<Rgba>().data(), pixels.width(), pixels.height()},
                              {IfExists::refuse, permissionsLike(source)});
            inbox_.post([=, this] { tell("Saved " + file.string()); });
        } catch (const std::exception&) {
            inbox_.post([this, problem = pipeline::currentProblem()] { tell(problem, true); });
        }
    }));
}

void Session::startValidation() {
    if (validating) return;
    validating = true;
    validationReport.clear();
    validation_ = std::async(std::launch::async, [this, detection = settings.detection] {
        const auto print = [this](std::string text) {
            if (closing_) throw Interrupted();
            validationText_.push(std::move(text));
            wake_();
        };
        try {
            validation::Options options;
            options.loadModel = [&] { return detection.loadModel(); };
            options.imageName = pipeline::kSamplePhoto;
            options.loadImage = [&] { return GreyImage(pipeline::firstPicture(options.imageName)->grey()); };
            options.onSection = [&](const validation::Section& section) { print(section.text()); };
            print(validation::validate(options).verdict());
        } catch (const std::exception&) {
            validationText_.push(pipeline::currentProblem());
        }
        inbox_.post([this] { validating = false; });
    });
}

void Session::tell(std::string message, bool isProblem) {
    (isProblem ? problem_ : notice_) = std::move(message);
    if (isProblem) dismissed_.clear();
    if (!isProblem) sinceNotice_.lap();
}

std::string Session::rawProblem() const {
    std::vector<std::string> problems{fallbacks_.empty() ? playerStatus.problem : "", detectorStatus.problem, problem_};
    std::erase(problems, "");
    return join(problems, "\n");
}

std::optional<double> Session::secondsToNextUpdate() const {
    return notice().empty() ? std::nullopt : std::optional(kSecondsOfNotice - sinceNotice_.seconds());
}

std::string Session::activity() const {
    const auto percent = [](std::optional<double> share) { return static_cast<int>(100 * share.value_or(0)); };
    if (playerStatus.opening) return "Loading…";
    if (playerStatus.reconnecting) return "No picture; connecting again…";
    if (detectorStatus.configuring) return "Preparing the detector…";
    if (review) {
        const Document& document = review->document();
        if (document.analysing())
            return fmt::format("Analysing, {}%{}", percent(document.analysing()),
                               document.exporting() ? "; the export follows" : "");
        if (document.following()) return "Following the face…";
        if (document.exporting()) return fmt::format("Exporting, {}%", percent(document.exporting()));
        if (review->filesToCompare() > 0) return "Comparing the faces…";
    }
    return shown().info.still && shown().picture != analysis->shown.picture ? "Looking for faces…" : "";
}

std::string Session::title() const {
    std::vector<std::string> parts{"rankface"};
    if (const PlayedPicture& last = analysis->shown; last.picture) {
        parts.push_back(last.info.isLive() ? last.name : std::filesystem::path(last.name).filename().string());
        if (!last.info.still && !playerStatus.playing)
            parts.push_back(fmt::format("paused at frame {}", last.picture->index));
        if (!analysis->covered) parts.push_back(counted(countOf(analysis->faces), "face"));
        if (analysis->style.hides() && !analysis->covered)
            parts.back() += fmt::format(", {} hidden", analysis->masks.faces.size() + analysis->masks.areas.size());
    }
    if (!analysis->insight.caption.empty()) parts.push_back(analysis->insight.caption);
    if (const auto& miss = analysis->answer.miss) parts.push_back(miss->found ? "found" : "lost by " + miss->step);
    if (!analysis->answer.windows.empty()) parts.push_back(counted(countOf(analysis->answer.windows), "window"));
    if (review && settings.view == View::review && !review->document().analysing())
        parts.push_back(counted(countOf(review->places()), "doubtful place"));
    if (!activity().empty()) parts.push_back(activity());
    if (recording()) parts.emplace_back("recording");
    if (!viewing.sendTo.empty()) parts.emplace_back("sending");
    if (!problem().empty()) parts.emplace_back("error");
    return printable(join(parts, " - "));
}

}  // namespace rankface::gui
