#pragma once

#include "detector/cascade/backend.hpp"
#include "detector/verifier/proposer.hpp"

namespace rankface {

/// Does a verifier's jobs with its networks on the CPU. The result does not depend on the number of threads.
class Examiner {
public:
    /// The verifier, the cascade's back end and the pool must outlive it.
    Examiner(const Verifier& verifier, Preset preset, Backend& cascade, bool vectorised, ThreadPool& pool);

    /// In any order, and without landmarks. They may still overlap.
    std::vector<Finding> examine(Frame& frame, const Job& job, StepTimes* times);
    /// Gives each its landmarks, if the verifier has a network for them.
    void addLandmarks(Frame& frame, std::span<Finding> findings);

private:
    std::vector<Spot> propose(Frame& frame, const Job& job, StepTimes* times);

    const Verifier& verifier_;
    std::vector<Look> looks_;
    Backend& cascade_;
    std::optional<Proposer> proposer_;
    std::map<const FaceNetwork*, PatchRunner> runners_;
    std::optional<PatchRunner> landmarks_;
};

}  // namespace rankface
