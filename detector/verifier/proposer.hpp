#pragma once

#include "detector/verifier/job.hpp"
#include "detector/verifier/patch_runner.hpp"

namespace rankface {

/// Proposes spots by sliding a network over the frame at a few scales. It finds faces that a cascade cannot, at a cost
/// that is the same for every picture of a size.
class Proposer {
public:
    /// The network and the pool must outlive it.
    Proposer(const FaceNetwork& network, const ProposerEffort& effort, bool vectorised, ThreadPool& pool);

    /// Appends the spots of the sweep's grids. Neighbouring cells give spots that overlap.
    void propose(Octaves& frame, const Sweep& sweep, std::vector<Spot>& found);

private:
    struct Worker {
        GreyImage pixels;
        nn::Workspace workspace;
        std::vector<Spot> found;
    };

    void scan(Octaves& frame, const Sweep& sweep, const CellGrid& block, Worker& worker) const;

    const FaceNetwork& network_;
    Score least_;
    std::unique_ptr<nn::Executor> executor_;
    ThreadPool& pool_;
    std::vector<Worker> workers_;
};

}  // namespace rankface
