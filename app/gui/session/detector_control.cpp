#include "app/gui/session/detector_control.hpp"

#include "base/files.hpp"

namespace rankface::gui {

void DetectorControl::send(bool reloadsModel) {
    ++requests_;
    messages_.setProblem(Messages::Topic::frame, "");
    playback_.configure({.number = requests_, .settings = settings_, .reloadsModel = reloadsModel});
}

bool DetectorControl::load(const std::string& file) {
    const std::string extension = lowerExtension(file);
    if (extension == ".xml") {
        settings_.useClassifier(file);
    } else if (extension == ".json") {
        settings_.useModel(file);
    } else if (extension == ".ppl") {
        settings_.preprocess.script = file;
        settings_.preprocess.scriptOutput.clear();
    } else {
        return false;
    }
    if (extension != ".ppl") settings_.detector.threshold.reset();  // Each model's scores have a scale of their own.
    reload();
    return true;
}

void DetectorControl::useBuiltInModel() {
    settings_.useModel({});
    settings_.detector.threshold.reset();
    apply();
}

void DetectorControl::takeStatus(DetectorStatus status) {
    status_ = std::move(status);
    if (isConfiguring() || status_.refusals == refusalsSeen_) return;
    refusalsSeen_ = status_.refusals;
    // Settings that were refused are taken back, or they would spoil every later change.
    DetectionSettings restored = status_.inUse;
    restored.detector.minSize = settings_.detector.minSize;
    restored.detector.maxSize = settings_.detector.maxSize;
    restored.detector.regions = settings_.detector.regions;
    settings_ = restored;
}

double DetectorControl::smallestInUse() const {
    const DetectorOptions& options = settings_.detector;
    return options.minSize.value_or(std::min(status_.defaultSmallest, options.maxSize.value_or(kMaxSide)));
}

DetectionSettings DetectorControl::provenSettings(const DetectionSettings& initial) const {
    DetectionSettings proven = settings_;
    proven.preprocess = status_.provenPreprocessing.value_or(initial.preprocess);
    if (status_.answered == 0) return proven;
    proven.classifierFile = status_.inUse.classifierFile;
    proven.modelFile = status_.inUse.modelFile;
    return proven;
}

}  // namespace rankface::gui
