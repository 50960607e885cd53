#pragma once

#include <memory>
#include <optional>

#include "detector/cascade/backend.hpp"
#include "detector/options.hpp"
#include "detector/verifier/examiner.hpp"
#include "detector/verifier/proposer.hpp"

namespace rankface {

/// Everything from a grey frame to its faces: proposals, the networks and grouping.
/// Boxes are not clipped, so that what follows knows the whole face.
class Search {
public:
    /// `device` is from `openDevice`; it may be shared with preprocessing.
    Search(const Model& model, DetectorOptions options, std::shared_ptr<gpu::Device> device);

    /// Best first. They have no ids yet.
    std::vector<Face> everywhere(Frame& frame);
    /// The face that has moved a little from where `known` was, if there is one.
    std::optional<Face> near(Frame& frame, const Face& known);
    /// Does nothing without a network for landmarks.
    void addLandmarks(Frame& frame, std::vector<Face>& faces);

    /// Starts as the options say.
    Scope scope;
    /// If set, each step adds its time.
    StepTimes* times = nullptr;

    /// The cascade that the back end runs: the model's own with the options applied, or the one that proposes.
    [[nodiscard]] const Classifier& cascade() const { return cascade_; }
    [[nodiscard]] double threshold() const { return threshold_; }
    /// The narrowest face that is looked for, unless the scope says otherwise.
    [[nodiscard]] double usualSmallest() const { return effort_ != nullptr ? effort_->smallestFace : boxWidth(); }
    [[nodiscard]] bool verifies() const { return examiner_.has_value(); }
    [[nodiscard]] Backend& backend() { return *backend_; }
    /// What the cascade scans at one angle, when `everywhere` is called.
    [[nodiscard]] ScanRequest request(Size frame, double degrees) const { return requestFor(areaOf(frame, degrees)); }
    /// The frame as the cascade and the networks see it, after the model's tone curve. Valid until the next call.
    Frame& toned(Frame& frame);

private:
    [[nodiscard]] SearchArea areaOf(Size frame, double degrees) const;
    [[nodiscard]] ScanRequest requestFor(const SearchArea& area) const;
    [[nodiscard]] double boxWidth() const { return cascade_.faceBox.w * cascade_.window.width; }
    std::vector<Candidate> propose(Frame& frame, const SearchArea& area);
    /// The one way in which candidates get their scores, wherever they come from.
    std::vector<Candidate> examine(Frame& frame, std::vector<Candidate> candidates);
    std::vector<Face> decide(Frame& frame, std::vector<Candidate> candidates);
    [[nodiscard]] bool wanted(const Candidate& face, Size frame) const;

    DetectorOptions options_;
    std::shared_ptr<const Verifier> verifier_;
    const Effort* effort_;  ///< Null without a verifier.
    Classifier cascade_;
    double threshold_;
    ThreadPool pool_;
    std::unique_ptr<Backend> backend_;
    std::optional<Proposer> proposer_;
    std::optional<Examiner> examiner_;
    GreyImage tonedPixels_;
    Frame toned_;
    std::uint64_t tonedFrom_ = 0;  ///< The serial number of the frame that `toned_` was made of.
};

}  // namespace rankface
