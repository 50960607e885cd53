#include "rankface/tracker.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"
#include "detector/tracking/quick_tracking.hpp"

namespace rankface {

Tracker::Tracker(Detector detector, const TrackerOptions& options)
    : detector_(std::move(detector)), options_(options), tracks_(std::make_unique<tracking::QuickTracking>(options)) {}

Tracker::Tracker(const Model& model, const DetectorOptions& detection, const TrackerOptions& options)
    : Tracker(Detector(model, detection), options) {}

Tracker::Tracker(const Classifier& classifier, const DetectorOptions& detection, const TrackerOptions& options)
    : Tracker(Model(classifier), detection, options) {}

Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<Face> Tracker::update(GreyView frame, double time) {
    return clippedTo(frame.size(), facesIn(Picture(frame), time));
}

std::vector<Face> Tracker::facesIn(const Picture& frame, std::optional<double> time) {
    Search& search = *detector_.search_;
    return search.track(*search.prepare(frame), *tracks_, time.value_or(frame.time));
}

bool Tracker::isAtCut() const {
    return tracks_->isAtCut();
}

void Tracker::reset() {
    tracks_->forgetFaces();
}

void Tracker::restart() {
    *tracks_ = tracking::QuickTracking(options_);
}

}  // namespace rankface
