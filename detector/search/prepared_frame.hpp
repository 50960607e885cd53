#pragma once

#include "detector/cascade/scanner.hpp"
#include "detector/search/frame.hpp"
#include "detector/search/job.hpp"
#include "filters/preprocessor.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

/// What the work on one picture has taken so far.
struct Measurements {
    double preprocessMilliseconds = 0;
    StepTimes times{};          ///< Zero unless the search is `timed`.
    std::vector<int> counts{};  ///< As in `Result`, for the first job.
};

/// A picture after preprocessing, which can be searched any number of times. `Search::prepare` makes it.
///
/// Preprocessing may resize, so there are two systems of coordinates: the picture's, in which callers work, and the
/// frame's, in which engines work. The picture must outlive this, and this must outlive the jobs that search it.
class PreparedFrame {
public:
    /// `device` is the GPU that the preprocessor runs on, or null. `scope` is in the picture's pixels.
    PreparedFrame(const Picture& picture, Scope scope, Preprocessor& preprocessor, std::shared_ptr<gpu::Device> device);
    PreparedFrame(const PreparedFrame&) = delete;
    PreparedFrame& operator=(const PreparedFrame&) = delete;
    ~PreparedFrame() = default;

    /// Preprocesses the picture anew, as is needed when the GPU that held the frame has failed.
    void preprocess(Preprocessor& preprocessor, std::shared_ptr<gpu::Device> device);

    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] Frame& frame() { return frame_; }
    [[nodiscard]] Size size() const { return frame_.size(); }
    /// The GPU that it was prepared on, or null.
    [[nodiscard]] const std::shared_ptr<gpu::Device>& device() const { return device_; }
    [[nodiscard]] const Preprocessor::Searchable& preprocessed() const { return preprocessed_; }
    /// A job without queries, for the scope of this frame.
    [[nodiscard]] Job emptyJob(const MethodPtr& method) const;
    /// Whether faces must also be looked for where the picture's right edge meets its left edge.
    [[nodiscard]] bool hasSeam() const { return picture_.wrapsAround() && scope_.regions.empty(); }

    /// Takes a face from the picture's pixels to the frame's. Throws `UsageError` if it has no usable box.
    [[nodiscard]] Face inFrame(const Face& face) const;
    /// Takes faces from the frame's pixels to the picture's.
    [[nodiscard]] std::vector<Face> inPicture(std::vector<Face> faces) const;

    Measurements measurements;

private:
    [[nodiscard]] Scope scopeInFrame() const;

    const Picture& picture_;
    Scope scope_;
    std::shared_ptr<gpu::Device> device_;
    Preprocessor::Searchable preprocessed_;
    Frame frame_;
    double scaleX_ = 1;  ///< From the picture to the frame.
    double scaleY_ = 1;
};

}  // namespace rankface
