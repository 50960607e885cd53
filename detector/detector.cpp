#include "rankface/detector.hpp"

#include "detector/geometry.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

struct Detector::State {
    Pipeline pipeline;
};

Detector::Detector(const Model& model, const DetectorOptions& options)
    : state_(new State{Pipeline(model, {.detector = options})}) {}
Detector::Detector(const Classifier& classifier, const DetectorOptions& options)
    : Detector(Model(classifier), options) {}
Detector::Detector(Detector&&) noexcept = default;
Detector& Detector::operator=(Detector&&) noexcept = default;
Detector::~Detector() = default;

std::vector<Face> Detector::detect(GreyView frame) {
    return clippedTo(frame.size(), state_->pipeline.detect(frame));
}

std::string Detector::backend() const {
    return state_->pipeline.backend();
}

}  // namespace rankface
