#pragma once

#include "detector/search/frame.hpp"
#include "detector/search/job.hpp"
#include "nn/simd/graph_executor.hpp"

namespace rankface {

/// Proposes candidates by running a feature pyramid network over the levels of a query.
class PyramidRunner {
public:
    /// Without `vectorised`, the reference runs the graph. The network and the pool must outlive the runner.
    PyramidRunner(const FeaturePyramid& network, bool vectorised, ThreadPool& pool);

    /// Appends a candidate for each cell that scores enough for the preset. There is no NMS here, so the candidates of
    /// neighbouring cells overlap.
    void propose(Frame& frame, const Query& query, const PresetPlan& plan, std::vector<Candidate>& found);

private:
    /// A level, with the octaves that it is sampled from.
    struct Task {
        const PyramidLevel* level;
        int group;
        GreyView luma;
        ChromaView chroma{};
    };

    struct Worker {
        nn::simd::GraphWorkspace workspace;
        std::vector<Candidate> found;
    };

    /// Leaves the heads in the worker's workspace.
    void runGraph(const Task& task, Worker& worker, ThreadPool& pool) const;
    void collectCandidates(const Task& task, const PresetPlan& plan, Worker& worker) const;

    const FeaturePyramid& network_;
    std::optional<nn::simd::GraphExecutor> executor_;
    ThreadPool& pool_;
    std::vector<Worker> workers_;
};

}  // namespace rankface
