// Pipeline, Detector and Tracker: the public wrappers around `Search`.

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"
#include "imaging/borrowed_picture.hpp"

namespace rankface {

Pipeline::Pipeline(const Model& model, const PipelineOptions& options) : search_(new Search(model, options)) {}
Pipeline::Pipeline(Pipeline&&) noexcept = default;
Pipeline& Pipeline::operator=(Pipeline&&) noexcept = default;
Pipeline::~Pipeline() = default;

std::vector<Face> Pipeline::detect(const Picture& picture) {
    return search_->detect(picture);
}

std::vector<Face> Pipeline::detect(GreyView pixels) {
    return detect(BorrowedGrey(pixels));
}

std::vector<Face> Pipeline::detect(RgbaView pixels) {
    return detect(BorrowedColour(pixels));
}

std::vector<Face> Pipeline::track(const Picture& picture) {
    return search_->track(picture);
}

std::vector<Face> Pipeline::track(GreyView pixels) {
    return track(BorrowedGrey(pixels));
}

std::vector<Face> Pipeline::track(RgbaView pixels) {
    return track(BorrowedColour(pixels));
}

std::vector<Face> Pipeline::withLandmarks(const Picture& picture, std::vector<Face> faces) {
    return search_->withLandmarks(picture, std::move(faces));
}

void Pipeline::expect(PicturePtr next) {
    search_->expect(std::move(next));
}

void Pipeline::forgetFaces() {
    search_->forgetFaces();
}

void Pipeline::restart() {
    search_->restart();
}

void Pipeline::setScope(const Scope& scope) {
    search_->setScope(scope);
}

std::string Pipeline::backend() const {
    return search_->engine().description();
}

double Pipeline::threshold() const {
    return search_->method()->threshold;
}

std::optional<RgbaImage> Pipeline::preprocessed() {
    return search_->preprocessed();
}

Detector::Detector(const Model& model, const DetectorOptions& options) : search_(new Search(model, {options})) {}
Detector::Detector(const Classifier& classifier, const DetectorOptions& options)
    : Detector(Model(classifier), options) {}
Detector::Detector(Detector&&) noexcept = default;
Detector& Detector::operator=(Detector&&) noexcept = default;
Detector::~Detector() = default;

std::vector<Face> Detector::detect(GreyView frame) {
    return clippedTo(frame.size(), search_->detect(BorrowedGrey(frame)));
}

std::string Detector::backend() const {
    return search_->engine().description();
}

Tracker::Tracker(const Model& model, const DetectorOptions& detection, const TrackerOptions& options)
    : search_(new Search(model, {.detector = detection, .tracker = options})) {}
Tracker::Tracker(const Classifier& classifier, const DetectorOptions& detection, const TrackerOptions& options)
    : Tracker(Model(classifier), detection, options) {}
Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<Face> Tracker::update(GreyView frame) {
    return clippedTo(frame.size(), search_->track(BorrowedGrey(frame)));
}

void Tracker::reset() {
    search_->forgetFaces();
}

}  // namespace rankface
