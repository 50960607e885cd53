#pragma once

#include "detector/verifier/patch_runner.hpp"
#include "detector/verifier/verifier.hpp"

namespace rankface {

/// Where a search looks for faces, in the pixels of its frame.
struct SearchArea {
    Rect region;  ///< Must lie in the frame. The centres of the faces lie in it.
    double smallest = 0;
    double largest = 0;
    double degrees = 0;
};

/// Proposes candidates by sliding a network over the frame at a few scales. It finds faces that a cascade cannot, at
/// a cost that is the same for every picture of a size.
///
/// The places that the network looks at, its cells, are fixed by the frame's corner and the angle. So a larger region
/// or a wider range of sizes only adds candidates.
class Proposer {
public:
    /// The network and the pool must outlive it.
    Proposer(const FaceNetwork& network, const ProposerEffort& effort, bool vectorised, ThreadPool& pool);

    /// In an order that does not depend on the number of threads. Neighbouring cells give boxes that overlap.
    std::vector<Candidate> propose(Octaves& frame, const SearchArea& area);

private:
    /// Cells of one scale that go through the network together.
    struct Block {
        double step = 1;  ///< Frame pixels to a pixel that the network sees.
        Rect cells;
    };

    struct Worker {
        GreyImage pixels;
        nn::Workspace workspace;
    };

    [[nodiscard]] std::vector<Block> plan(const SearchArea& area) const;
    std::vector<Candidate> scan(Octaves& frame, const Block& block, double degrees, Worker& worker) const;

    const FaceNetwork& network_;
    ProposerEffort effort_;
    std::unique_ptr<nn::Executor> executor_;
    int side_;
    int stride_;
    double faceSide_;  ///< The middle of the range of faces that the network answers to, in its own pixels.
    ThreadPool& pool_;
    std::vector<Worker> workers_;
};

}  // namespace rankface
