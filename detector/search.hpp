#pragma once

#include <memory>
#include <optional>

#include "detector/cascade/backend.hpp"
#include "detector/verifier/examiner.hpp"
#include "gpu/device.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

/// No search looks for faces of fewer pixels.
inline constexpr double kSmallestFace = 4;

/// The GPU that this kind of back end uses, or null for the CPU.
std::shared_ptr<gpu::Device> openDevice(BackendKind kind);

/// Throws `UsageError` for the first option that is out of range.
void checkOptions(const DetectorOptions& options);

/// The threshold that applies if the options give none.
double defaultThreshold(const Model& model, const DetectorOptions& options);

/// Everything from a grey frame to its faces: scan plans, a back end, the verifier and grouping.
/// Boxes are not clipped, so that what follows knows the whole face.
class Search {
public:
    /// `device` is from `openDevice`; it may be shared with preprocessing.
    Search(const Model& model, DetectorOptions options, std::shared_ptr<gpu::Device> device);

    /// Best first. They have no ids yet.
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
    void propose(Frame& frame, const ScanRequest& request, std::vector<Candidate>& candidates);
    std::vector<Face> decide(Frame& frame, std::vector<Candidate> candidates, double megapixels);
    [[nodiscard]] bool wanted(const Candidate& face, Size frame) const;
    [[nodiscard]] double boxWidth() const { return cascade_.faceBox.w * cascade_.window.width; }

    DetectorOptions options_;
    std::shared_ptr<const Verifier> verifier_;
    Classifier cascade_;
    double threshold_;
    ThreadPool pool_;
    std::unique_ptr<Backend> backend_;
    std::optional<Examiner> examiner_;
};

}  // namespace rankface
