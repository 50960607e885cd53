#pragma once

#include "detector/verifier/patch_runner.hpp"
#include "detector/verifier/verifier.hpp"

namespace rankface {

/// Takes candidates through a verifier's screen and refiner. The result does not depend on the number of threads.
class Examiner {
public:
    /// The verifier and the pool must outlive it.
    Examiner(const Verifier& verifier, Preset preset, bool vectorised, ThreadPool& pool);

    /// The candidates that pass, with corrected boxes and the networks' log-odds as scores. They may still overlap.
    /// `megapixels` is the area that they came from.
    std::vector<Candidate> examine(Octaves& frame, std::vector<Candidate> candidates, double megapixels);

private:
    std::vector<Candidate> screen(Octaves& frame, std::vector<Candidate> candidates, int patience);

    const Verifier& verifier_;
    const Effort& effort_;
    PatchRunner screen_;
    PatchRunner refiner_;
};

}  // namespace rankface
