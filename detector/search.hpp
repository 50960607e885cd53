#pragma once

#include <memory>
#include <optional>

#include "detector/backend.hpp"
#include "detector/verifier/verifier.hpp"
#include "gpu/device.hpp"
#include "rankface/detector.hpp"

namespace rankface {

/// The GPU that this kind of back end uses, or null for the CPU.
std::shared_ptr<gpu::Device> openDevice(BackendKind kind);

/// Throws `UsageError` for the first option that is out of range.
void checkOptions(const DetectorOptions& options);

/// The threshold that applies if the options give none.
double defaultThreshold(const Classifier& classifier, const DetectorOptions& options);

/// Where to look, in the pixels of the frame that is searched.
struct Scope {
    std::optional<double> minSize;
    std::optional<double> maxSize;
    std::optional<Rect> roi;

    bool operator==(const Scope&) const = default;
};

/// Everything from a grey frame to its faces: scan plans, a back end, the verifier and grouping.
/// Boxes are not clipped, so that what follows knows the whole face.
class Search {
public:
    /// `device` is from `openDevice`; it may be shared with preprocessing.
    Search(const Classifier& classifier, DetectorOptions options, std::shared_ptr<gpu::Device> device);
    Search(const Classifier& classifier, const DetectorOptions& options)
        : Search(classifier, options, openDevice(options.backend)) {}

    /// Best first, numbered from 1.
    std::vector<Face> everywhere(Frame& frame);
    /// The face that has moved a little from where `known` was, if there is one.
    std::optional<Face> near(Frame& frame, const Face& known);

    /// Starts as the options say.
    Scope scope;
    /// If set, each step adds its time.
    StepTimes* times = nullptr;

    /// The cascade that the back end runs: the classifier with the options applied, or the verifier's proposals.
    [[nodiscard]] const Classifier& cascade() const { return cascade_; }
    [[nodiscard]] double threshold() const { return threshold_; }
    [[nodiscard]] bool verifies() const { return examiner_.has_value(); }
    [[nodiscard]] Backend& backend() { return *backend_; }
    /// What `everywhere` scans at one angle.
    [[nodiscard]] ScanRequest request(Size frame, double degrees) const;

private:
    void useBackend(std::shared_ptr<gpu::Device> device);
    void fallBackOrThrow(const Error& error);
    void propose(Frame& frame, const ScanRequest& request, std::vector<Face>& candidates);
    std::vector<Face> decide(Frame& frame, std::vector<Face> candidates, double megapixels);
    [[nodiscard]] bool wanted(const Face& face, Size frame) const;
    [[nodiscard]] double boxWidth() const { return cascade_.faceBox.w * cascade_.window.width; }

    DetectorOptions options_;
    std::shared_ptr<const Verifier> verifier_;
    Classifier cascade_;
    double threshold_;
    ThreadPool pool_;
    std::unique_ptr<Backend> backend_;
    bool onGpu_ = false;
    std::optional<verifier::Examiner> examiner_;
};

}  // namespace rankface
