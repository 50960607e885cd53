#pragma once

#include "detector/cascade/gl/gl_backend.hpp"
#include "detector/verifier/gl/spot_list.hpp"
#include "detector/verifier/job.hpp"
#include "nn/gl/gl_executor.hpp"

namespace rankface::gl {

/// Does a verifier's jobs wholly on the GPU, with the same findings as `Examiner`. All steps are asked for at once, and
/// the CPU waits once, for the findings. Make, use and destroy it with the context of the cascade's device current.
class GpuExaminer {
public:
    /// The verifier and the back end must outlive it.
    GpuExaminer(const Verifier& verifier, Preset preset, GlBackend& cascade);

    /// In any order, and with their landmarks. A frame that needs more room or more rounds than those before it is done
    /// again with those. Nothing if it needs more than the device has.
    std::optional<std::vector<Finding>> examine(Frame& frame, const Job& job, StepTimes* times);

private:
    /// Where the outcome of a frame lies in the `ReadBack`.
    struct Receipt {
        std::vector<gpu::ReadBack::Place> lists;  ///< The header of each, and after that of the last, its entries.
        gpu::ReadBack::Place landmarks = 0;
    };

    Receipt enqueue(Frame& frame, const Job& job);
    void collectWindows(const Sweep& sweep, const Atlas& atlas);
    void collectCells(Frame& frame, const Sweep& sweep);
    void thin(std::size_t list, Score least);
    /// Returns the network's result for each spot of a list.
    const gpu::Buffer& runOnPatches(Frame& frame, const PatchNetwork& network, const SpotList& list, bool mirrored);
    void describeResult(const gpu::Program& program, const FaceNetwork& network, const gpu::Buffer& result) const;
    /// The bytes of one pixel of a network's result.
    [[nodiscard]] std::size_t resultBytes(const PatchNetwork& network) const;
    /// Gives a list the room or the rounds that its header says it lacked. False if it lacked nothing.
    static bool makeUpFor(SpotList& list, const SpotList::Header& header);
    [[nodiscard]] bool fitsDevice() const;
    [[nodiscard]] std::vector<Finding> findingsIn(const Receipt& receipt) const;

    const Verifier& verifier_;
    const Effort& effort_;
    std::vector<Look> looks_;
    GlBackend& cascade_;
    std::int64_t mostBytes_;

    gpu::Program collectWindows_;
    gpu::Program collectCells_;
    gpu::Program cutTiles_;
    gpu::Program cutPatches_;
    gpu::Program correct_;
    gpu::Program thin_;
    gpu::Program keep_;
    nn::gl::Workspace workspace_;
    std::map<const PatchNetwork*, nn::gl::Executor> executors_;

    /// The proposals, those that are left of them with the seeds, and one more for each look that drops spots.
    std::vector<SpotList> lists_;
    gpu::Table atlasTiles_;
    gpu::Table cellTiles_;
    gpu::Buffer tileCount_;
};

}  // namespace rankface::gl
