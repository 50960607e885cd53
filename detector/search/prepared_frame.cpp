#include "detector/search/prepared_frame.hpp"

#include "base/stopwatch.hpp"
#include "detector/faces/geometry.hpp"
#include "detector/search/options.hpp"

namespace rankface {

PreparedFrame::PreparedFrame(const Picture& picture, Scope scope, Preprocessor& preprocessor,
                             std::shared_ptr<gpu::Device> device)
    : picture_(picture), scope_(std::move(scope)) {
    preprocess(preprocessor, std::move(device));
}

void PreparedFrame::preprocess(Preprocessor& preprocessor, std::shared_ptr<gpu::Device> device) {
    const Stopwatch watch;
    const Size original = picture_.size();
    preprocessed_ = preprocessor.prepareForSearch(picture_);
    device_ = std::move(device);
    measurements = {.preprocessMilliseconds = watch.milliseconds()};
    if (const auto* resident = std::get_if<ResidentGrey>(&preprocessed_.pixels)) {
        frame_.reset(*resident);
    } else {
        frame_.reset(*std::get<const Picture*>(preprocessed_.pixels));
    }

    const bool isResized = size() != original;
    scaleX_ = isResized ? 1.0 * size().width / original.width : 1;
    scaleY_ = isResized ? 1.0 * size().height / original.height : 1;
}

Job PreparedFrame::emptyJob(const MethodPtr& method) const {
    Job job(method, scopeInFrame(), size());
    // The pyramid network finds faces well below the size that it looks for. Asking for smaller ones must not lose
    // them.
    if (method->pyramid && scope_.minSize <= method->smallestFace) job.narrowestFace = 0;
    return job;
}

Scope PreparedFrame::scopeInFrame() const {
    Scope scope = scope_;
    if (scope.minSize) scope.minSize = std::max(*scope.minSize * scaleX_, kSmallestFace);
    if (scope.maxSize) *scope.maxSize *= scaleX_;
    for (Rect& region : scope.regions)
        region = enclosingRect(stretchedBox(toBox(clipped(region, picture_.size())), scaleX_, scaleY_));
    return scope;
}

Face PreparedFrame::inFrame(const Face& face) const {
    checkFace(face);
    return stretchedFace(face, scaleX_, scaleY_);
}

std::vector<Face> PreparedFrame::inPicture(std::vector<Face> faces) const {
    for (Face& face : faces) face = stretchedFace(face, 1 / scaleX_, 1 / scaleY_);
    return faces;
}

}  // namespace rankface
