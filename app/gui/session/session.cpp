#include "app/gui/session/session.hpp"

#include <fmt/chrono.h>

#include <numeric>

#include "app/workflow/console.hpp"
#include "app/workflow/inputs.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "media/photo.hpp"
#include "tools/validation/validation.hpp"

namespace rankface::gui {
namespace {

template <typename T>
bool isReady(const std::future<T>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

int wrapped(int value, int count) {
    return (value % count + count) % count;
}

}  // namespace

float History::mean() const {
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

Session::Session(Settings initial, const media::SourceOptions& sourceOptions, const std::function<void()>& wake)
    : settings(std::move(initial)),
      wake_(wake),
      analyser_(wake),
      player_(std::make_unique<Player>(sourceOptions, [this](Shown picture) {
          if (picture.info.live) livePictures_.pushNewest(picture);
          analyser_.submit(std::move(picture));
          wake_();
      })) {
    viewing.uniforms = std::exchange(settings.detection.preprocess.uniforms, {});
    player_->setLooping(settings.loop);
    update();
    applySettings();
}

Session::~Session() {
    closing_ = true;
    analyser_.stop();
}

void Session::open(const std::string& name) {
    const std::string extension = lowerExtension(name);
    workflow::DetectionSettings& detection = settings.detection;
    if (extension == ".xml" || extension == ".json") {
        extension == ".xml" ? detection.useClassifier(name) : detection.useModel(name);
        detection.detector.threshold.reset();  // Each has a scale of its own.
    } else if (extension == ".ppl") {
        detection.preprocess.script = name;
        detection.preprocess.scriptOutput.clear();
    } else {
        return player_->open(name);
    }
    applySettings();
}

void Session::applySettings() {
    analyser_.configure(settings.detection);
}

void Session::absorb(std::shared_ptr<const Analysis> result) {
    const Shown& picture = result->shown;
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

void Session::update() {
    const DetectorOptions& options = settings.detection.detector;
    viewing.scope = {options.minSize, options.maxSize, options.roi};
    viewing.mask.kind = settings.mask;
    analyser_.view(viewing);

    for (std::shared_ptr<const Analysis>& result : analyser_.takeResults()) absorb(std::move(result));
    newestLive_ = livePictures_.tryPop().value_or(newestLive_);
    const std::string oldWarning = std::exchange(playerStatus, player_->status()).warning;
    if (playerStatus.warning != oldWarning && !playerStatus.warning.empty()) tell(playerStatus.warning);
    detectorStatus = analyser_.takeStatus();
    if (!detectorStatus.notice.empty()) tell(detectorStatus.notice);

    validating = validation_.valid() && !isReady(validation_);
    while (const auto text = validationText_.tryPop()) validationReport += *text;
    for (std::future<std::string>& snapshot : snapshots_) {
        if (isReady(snapshot)) tell(snapshot.get());
    }
    std::erase_if(snapshots_, [](const auto& snapshot) { return !snapshot.valid(); });
}

const Shown& Session::shown() const {
    // A face that is to be hidden must not show before it has been found.
    const bool newer = newestLive_.picture && newestLive_.source >= analysis->shown.source && !viewing.mask.hides();
    return newer ? newestLive_ : analysis->shown;
}

void Session::stepKernel(int by) {
    Inspection& inspection = viewing.inspection;
    inspection = {.open = true,
                  .kernel = wrapped(inspection.kernel + by, countOf(detectorStatus.kernels) + 1),
                  .level = inspection.level};
}

void Session::stepShift(int by) {
    Inspection& inspection = viewing.inspection;
    if (inspection.kernel < 1 || inspection.kernel > countOf(detectorStatus.kernels)) return;
    inspection.shift =
        wrapped(inspection.shift + by, static_cast<int>(detectorStatus.kernels[inspection.kernel - 1].area()));
}

void Session::stepLevel(int by) {
    viewing.inspection.open = true;
    viewing.inspection.level =
        std::clamp(viewing.inspection.level + by, 0, std::max(1, analysis->insight.levelCount - 1));
}

std::filesystem::path Session::unusedName(const char* extension) const {
    const std::string stem = fmt::format("rankface-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::error_code ignored;
    for (int copy = 1 + countOf(snapshots_);; ++copy) {
        std::filesystem::path file = std::filesystem::absolute(
            settings.saveFolder / fmt::format("{}{}{}", stem, copy > 1 ? fmt::format("-{}", copy) : "", extension));
        if (!std::filesystem::exists(file, ignored)) return file;
    }
}

void Session::toggleRecording() {
    recording = !recording;
    analyser_.record(recording ? unusedName(".mp4") : "");
}

void Session::saveSnapshot(RgbaImage premultiplied) {
    snapshots_.push_back(std::async(std::launch::async, [file = unusedName(".png"), pixels = std::move(premultiplied)] {
        try {
            const Array straight = Stage("unpremultiply").bind("input_values", Array(pixels)).run(Processor::cpu());
            media::writePhoto(file, {straight.values<Rgba>().data(), pixels.width(), pixels.height()});
            return "Saved " + file.string();
        } catch (const std::exception&) {
            return workflow::currentProblem();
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
            options.imageName = workflow::kSamplePhoto;
            options.loadImage = [&] { return GreyImage(workflow::firstPicture(options.imageName)->grey()); };
            options.onSection = [&](const validation::Section& section) { print(section.text()); };
            print(validation::validate(options).verdict());
        } catch (const std::exception&) {
            validationText_.push(workflow::currentProblem());
        }
    });
}

void Session::tell(std::string message) {
    notice_ = std::move(message);
    sinceNotice_.lap();
}

std::string Session::problem() const {
    return playerStatus.problem + (playerStatus.problem.empty() || detectorStatus.problem.empty() ? "" : "\n") +
           detectorStatus.problem;
}

std::string Session::title() const {
    std::vector<std::string> parts{"rankface"};
    if (const PicturePtr& picture = analysis->shown.picture) {
        parts.push_back(playerStatus.info.live ? playerStatus.source
                                               : std::filesystem::path(playerStatus.source).filename().string());
        if (!playerStatus.info.still && !playerStatus.playing)
            parts.push_back(fmt::format("paused at frame {}", picture->index));
        parts.push_back(counted(countOf(analysis->faces), "face"));
    }
    if (viewing.inspection.replacesPicture()) parts.push_back(analysis->insight.caption);
    if (recording) parts.emplace_back("recording");
    if (!problem().empty()) parts.emplace_back("error");
    return validUtf8(join(parts, " - "));
}

}  // namespace rankface::gui
