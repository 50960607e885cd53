#include "rankface/tracker.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"

namespace rankface {

Tracker::Tracker(Detector detector, const TrackerOptions& options)
    : detector_(std::move(detector)), options_(options), tracks_(std::make_unique<FaceTracker>(options)) {}

Tracker::Tracker(const Model& model, const DetectorOptions& detection, const TrackerOptions& options)
    : Tracker(Detector(model, detection), options) {}

Tracker::Tracker(const Classifier& classifier, const DetectorOptions& detection, const TrackerOptions& options)
    : Tracker(Model(classifier), detection, options) {}

Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<Face> Tracker::update(GreyView frame) {
    return clippedTo(frame.size(), facesIn(Picture(frame)));
}

std::vector<Face> Tracker::facesIn(const Picture& frame) {
    Search& search = *detector_.search_;
    return search.track(*search.prepare(frame), *tracks_);
}

void Tracker::reset() {
    tracks_->reset();
}

void Tracker::restart() {
    *tracks_ = FaceTracker(options_);
}

}  // namespace rankface
