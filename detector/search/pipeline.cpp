#include "rankface/pipeline.hpp"

#include "detector/search/search.hpp"

namespace rankface {

Pipeline::Pipeline(const Model& model, const PipelineOptions& options)
    : tracker_(Detector(std::make_unique<Search>(model, options)), options.tracker) {}

std::vector<Face> Pipeline::detect(const Picture& picture) {
    return tracker_.detector().facesIn(picture);
}

std::vector<Face> Pipeline::detect(GreyView pixels) {
    return detect(Picture(pixels));
}

std::vector<Face> Pipeline::detect(RgbaView pixels) {
    return detect(Picture(pixels));
}

std::vector<Face> Pipeline::track(const Picture& picture) {
    return tracker_.facesIn(picture);
}

std::vector<Face> Pipeline::track(GreyView pixels, double time) {
    return tracker_.facesIn(Picture(pixels), time);
}

std::vector<Face> Pipeline::track(RgbaView pixels, double time) {
    return tracker_.facesIn(Picture(pixels), time);
}

std::vector<Face> Pipeline::withLandmarks(const Picture& picture, std::vector<Face> faces) {
    return tracker_.detector().withLandmarks(picture, std::move(faces));
}

void Pipeline::forgetFaces() {
    tracker_.reset();
}

void Pipeline::restart() {
    tracker_.restart();
}

void Pipeline::setScope(const Scope& scope) {
    tracker_.detector().setScope(scope);
}

std::string Pipeline::backend() const {
    return tracker_.detector().backend();
}

double Pipeline::threshold() const {
    return tracker_.detector().threshold();
}

std::optional<RgbaImage> Pipeline::preprocessed(const Picture& picture) {
    return tracker_.detector().preprocessed(picture);
}

}  // namespace rankface
