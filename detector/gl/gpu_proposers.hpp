#pragma once

#include "detector/gl/gpu_scanner.hpp"
#include "detector/gl/step_shaders.hpp"
#include "detector/search/job.hpp"

namespace rankface::gl {

/// Records the commands with which a job's proposers fill the first list of candidates. The context must be current.
class GpuProposers {
public:
    /// `scanner` may be null if the jobs scan no cascade. All of these must outlive it.
    GpuProposers(StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner)
        : shaders_(shaders), pyramid_(pyramid), scanner_(scanner) {}

    [[nodiscard]] bool fitDevice(const Job& job) const;
    /// The frame must have been loaded, and the lists reset. Throws `gpu::OutOfMemory`.
    void propose(Frame& frame, const Job& job, Recording& recording);

private:
    /// Runs the cascade over some areas, whose levels share atlases. A rotated area must come alone.
    void scan(Frame& frame, const Job& job, std::span<const Area* const> areas, Recording& recording);
    void slide(const Job& job, int slider);
    void runPyramid(Frame& frame, const Job& job, const PyramidProposer& proposer);

    StepShaders& shaders_;
    GpuPyramid& pyramid_;
    GpuScanner* scanner_;
};

}  // namespace rankface::gl
