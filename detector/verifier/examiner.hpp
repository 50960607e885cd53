#pragma once

#include "detector/verifier/patch_runner.hpp"
#include "detector/verifier/verifier.hpp"

namespace rankface {

/// Runs a verifier's networks on the patches around candidates. The result does not depend on the number of threads.
class Examiner {
public:
    /// The verifier and the pool must outlive it.
    Examiner(const Verifier& verifier, Preset preset, bool vectorised, ThreadPool& pool);

    /// The candidates that pass the screen and the refiner, with corrected boxes and log-odds as scores. They may
    /// still overlap. The candidates' own scores say only which of two that overlap is the one to look at.
    std::vector<Candidate> examine(Octaves& frame, std::vector<Candidate> candidates);

    /// Gives each face its landmarks, if the verifier has a network for them.
    void addLandmarks(Octaves& frame, std::vector<Face>& faces);

private:
    const Verifier& verifier_;
    const Effort& effort_;
    PatchRunner screen_;
    PatchRunner refiner_;
    std::optional<PatchRunner> landmarks_;
};

}  // namespace rankface
