#include "rankface/detector.hpp"

#include "detector/geometry.hpp"
#include "detector/search.hpp"

namespace rankface {

struct Detector::State {
    Search search;
    Frame frame{};
};

Detector::Detector(const Classifier& classifier, const DetectorOptions& options)
    : state_(new State{Search(classifier, options)}) {}
Detector::Detector(Detector&&) noexcept = default;
Detector& Detector::operator=(Detector&&) noexcept = default;
Detector::~Detector() = default;

std::vector<Face> Detector::detect(GreyView frame) {
    state_->frame.reset(frame);
    return clippedTo(frame.size(), state_->search.everywhere(state_->frame));
}

std::string Detector::backend() const {
    return state_->search.backend().description();
}

}  // namespace rankface
