#pragma once

#include "detector/cpu/patch_runner.hpp"
#include "detector/search/job.hpp"

namespace rankface {

/// Proposes candidates by sliding a network over the frame at a few scales. It finds faces that a cascade cannot, at a
/// cost that is the same for every picture of a size.
class SlidingRunner {
public:
    /// The network and the pool must outlive it.
    SlidingRunner(const FaceNetwork& network, bool vectorised, ThreadPool& pool);

    /// Runs over the grids in `area.slides[slider]`, and appends a candidate for each cell that scores at least
    /// `least`. There is no NMS here, so the candidates of neighbouring cells overlap.
    void propose(Octaves& frame, const Area& area, int slider, Score least, std::vector<Candidate>& found);

private:
    struct Worker {
        GreyImage pixels;
        nn::Workspace workspace;
        std::vector<Candidate> found;
    };

    /// Leaves the network's result for each cell of the tile in the worker's workspace.
    void run(Octaves& frame, const CellGrid& tile, Worker& worker) const;

    const FaceNetwork& network_;
    std::unique_ptr<nn::Executor> executor_;
    ThreadPool& pool_;
    std::vector<Worker> workers_;
};

}  // namespace rankface
