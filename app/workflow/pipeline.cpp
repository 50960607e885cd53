#include "app/workflow/pipeline.hpp"

#include "base/stopwatch.hpp"
#include "detector/geometry.hpp"

namespace rankface::workflow {

Pipeline::Pipeline(const Classifier& classifier, const DetectionSettings& settings)
    : scope{settings.detector.minSize, settings.detector.maxSize, settings.detector.roi},
      settings_(settings),
      device_(openDevice(settings.detector.backend)),
      preprocessor_(std::in_place, settings.preprocess, device_),
      search_(classifier, settings.detector, device_) {
    preprocessor_->requirePicture();
}

void Pipeline::preprocess(const media::Picture& picture) {
    processed_ = {};  // Lets the stages use its memory again.
    processed_ = picture.sensor() != nullptr ? preprocessor_->run(*picture.sensor())
                                             : preprocessor_->run(Array(picture.colour()));
    grey_ = preprocessor_->toGrey(processed_);
}

std::vector<Face> Pipeline::process(const media::Picture& picture, bool isVideo) {
    const Stopwatch watch;
    if (!preprocessor_->active() && picture.sensor() == nullptr) {
        processed_ = {};
        grey_ = picture.grey();
    } else {
        try {
            preprocess(picture);
        } catch (const Error& error) {
            if (!device_ || settings_.detector.backend != BackendKind::automatic ||
                dynamic_cast<const UsageError*>(&error) != nullptr)
                throw;
            if (settings_.detector.onWarning)
                settings_.detector.onWarning(fmt::format("{}; preprocessing goes on with the CPU", error.what()));
            preprocessor_.emplace(settings_.preprocess, device_ = nullptr);
            preprocess(picture);
        }
    }
    preprocessMilliseconds_ = watch.milliseconds();
    std::visit([&](const auto& grey) { frame_.reset(grey); }, grey_);

    const double across = 1.0 * frame_.size().width / picture.size().width;
    const double down = 1.0 * frame_.size().height / picture.size().height;
    search_.scope = scope;
    if (scope.minSize) search_.scope.minSize = std::max(*scope.minSize * across, 4.0);
    if (scope.maxSize) search_.scope.maxSize = *scope.maxSize * across;
    if (scope.roi)
        search_.scope.roi = enclosingRect(stretchedBox(toBox(clipped(*scope.roi, picture.size())), across, down));

    std::vector<Face> faces = isVideo && settings_.track && !settings_.detector.raw ? tracks_.update(search_, frame_)
                                                                                    : search_.everywhere(frame_);
    for (Face& face : faces) face = withBox(face, stretchedBox(face, 1 / across, 1 / down));
    return faces;
}

std::optional<RgbaImage> Pipeline::preprocessed() {
    if (!processed_) return std::nullopt;
    return preprocessor_->toPicture(processed_);
}

}  // namespace rankface::workflow
