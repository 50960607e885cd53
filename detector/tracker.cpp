#include "rankface/tracker.hpp"

#include "detector/geometry.hpp"
#include "detector/tracks.hpp"

namespace rankface {

struct Tracker::State {
    Search search;
    Tracks tracks;
    Frame frame{};
};

Tracker::Tracker(const Classifier& classifier, const DetectorOptions& detection, const TrackerOptions& options)
    : state_(new State{Search(classifier, detection), Tracks(options)}) {}
Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<Face> Tracker::update(GreyView frame) {
    state_->frame.reset(frame);
    return clippedTo(frame.size(), state_->tracks.update(state_->search, state_->frame));
}

void Tracker::reset() {
    state_->tracks.reset();
}

}  // namespace rankface
