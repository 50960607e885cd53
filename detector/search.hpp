#pragma once

#include <memory>
#include <optional>

#include "detector/cascade/backend.hpp"
#include "detector/options.hpp"
#include "detector/verifier/examiner.hpp"
#include "gpu/device_owned.hpp"

namespace rankface {

namespace gl {
class GpuExaminer;
}

/// Everything from a grey frame to its faces: proposals, the networks and grouping.
/// Boxes are not clipped, so that what follows knows the whole face.
class Search {
public:
    /// `device` is from `openDevice`; it may be shared with preprocessing.
    Search(const Model& model, DetectorOptions options, std::shared_ptr<gpu::Device> device);

    ~Search();
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    /// What a frame shows.
    struct Survey {
        std::vector<Face> faces;  ///< Of the whole frame, best first. They have no ids yet.
        /// The face that has moved a little from where one of the known ones was, if there is one. The CPU looks only
        /// when it is asked; a GPU has looked for all of them at once. It is valid for as long as the frame is.
        std::function<std::optional<Face>(std::size_t known)> near;
    };
    /// Searches the whole frame only if `whole` says so.
    Survey survey(Frame& frame, bool whole, std::vector<Face> known);
    std::vector<Face> everywhere(Frame& frame) { return survey(frame, true, {}).faces; }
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
    [[nodiscard]] Job wholeJob(Size frame) const;
    /// Nothing if there is no GPU, or the job is too much for it.
    std::optional<std::vector<Finding>> examineOnGpu(Frame& frame, const Job& job);
    std::vector<Face> decide(Frame& frame, std::vector<Finding> findings);
    /// For a cascade that runs alone.
    std::vector<Face> scan(Frame& frame, const std::vector<SearchArea>& areas);
    std::optional<Face> scanNear(Frame& frame, const Face& known);
    [[nodiscard]] std::vector<SearchArea> wholeAreas(Size frame, double degrees) const;
    [[nodiscard]] bool wanted(const Candidate& face, Size frame) const;

    DetectorOptions options_;
    std::shared_ptr<const Verifier> verifier_;
    const Effort* effort_;  ///< Null without a verifier.
    Classifier cascade_;
    double threshold_;
    ThreadPool pool_;
    std::unique_ptr<Backend> backend_;
    std::optional<Examiner> examiner_;
    gpu::DeviceOwned<gl::GpuExaminer> gpuExaminer_;
    Frame toned_;
    std::uint64_t tonedFrom_ = 0;  ///< The serial number of the frame that `toned_` was made of.
};

}  // namespace rankface
