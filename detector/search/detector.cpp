#include "rankface/detector.hpp"

#include <deque>

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"

namespace rankface {

struct Detector::Queue {
    struct Entry {
        PicturePtr picture;
        std::unique_ptr<PreparedFrame> frame;
        Ticket ticket;
    };
    std::deque<Entry> entries;
};

Detector::Detector(std::unique_ptr<Search> search)
    : search_(std::move(search)), submitted_(std::make_unique<Queue>()) {}

Detector::Detector(const Model& model, const DetectorOptions& options, const PreprocessOptions& preprocess)
    : Detector(std::make_unique<Search>(model, PipelineOptions{.detector = options, .preprocess = preprocess})) {}

Detector::Detector(const Classifier& classifier, const DetectorOptions& options)
    : Detector(Model(classifier), options) {}

Detector::Detector(Detector&&) noexcept = default;
Detector& Detector::operator=(Detector&&) noexcept = default;
Detector::~Detector() = default;

std::vector<Face> Detector::detect(GreyView frame) {
    return clippedTo(frame.size(), facesIn(Picture(frame)));
}

std::vector<Face> Detector::facesIn(const Picture& picture) {
    return search_->detect(picture);
}

void Detector::submit(PicturePtr picture) {
    if (!picture) throw UsageError("there is no picture to submit");
    std::unique_ptr<PreparedFrame> frame = search_->prepare(*picture);
    const Ticket ticket = search_->submit(*frame);
    submitted_->entries.push_back({std::move(picture), std::move(frame), ticket});
}

std::vector<Face> Detector::collect() {
    if (submitted_->entries.empty()) throw UsageError("no picture has been submitted");
    const Queue::Entry oldest = std::move(submitted_->entries.front());
    submitted_->entries.pop_front();
    return search_->collect(*oldest.frame, oldest.ticket);
}

void Detector::cancel() noexcept {
    while (!submitted_->entries.empty()) {
        try {
            collect();
        } catch (const std::exception&) {
            // Nobody wants these faces. A device that has failed will fail the next search too.
        }
    }
}

int Detector::lookAhead() const {
    return search_->lookAhead();
}

std::vector<Face> Detector::withLandmarks(const Picture& picture, std::vector<Face> faces) {
    return search_->withLandmarks(picture, std::move(faces));
}

std::optional<RgbaImage> Detector::preprocessed(const Picture& picture) {
    const PicturePtr filtered = search_->preprocessed(*search_->prepare(picture));
    if (!filtered) return std::nullopt;
    return filtered->colour();
}

void Detector::setScope(const Scope& scope) {
    search_->setScope(scope);
}

std::string Detector::backend() const {
    return search_->engine().description();
}

double Detector::threshold() const {
    return search_->method()->threshold;
}

bool Detector::givesLandmarks() const {
    return search_->method()->landmarks() != nullptr;
}

}  // namespace rankface
