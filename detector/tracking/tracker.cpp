#include "rankface/tracker.hpp"

#include "detector/geometry.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

struct Tracker::State {
    Pipeline pipeline;
};

Tracker::Tracker(const Model& model, const DetectorOptions& detection, const TrackerOptions& options)
    : state_(new State{Pipeline(model, {.detector = detection, .tracker = options})}) {}
Tracker::Tracker(const Classifier& classifier, const DetectorOptions& detection, const TrackerOptions& options)
    : Tracker(Model(classifier), detection, options) {}
Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<Face> Tracker::update(GreyView frame) {
    return clippedTo(frame.size(), state_->pipeline.track(frame));
}

void Tracker::reset() {
    state_->pipeline.forgetFaces();
}

}  // namespace rankface
