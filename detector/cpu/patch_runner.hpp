#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/thread_pool.hpp"
#include "detector/model/face_network.hpp"
#include "imaging/octaves.hpp"
#include "nn/executor.hpp"

namespace rankface {

/// The SIMD executor, or without `vectorised` the reference one. Both give the same numbers.
std::unique_ptr<nn::Executor> makeExecutor(const nn::Network& network, bool vectorised);

/// Copies grey levels into one picture of a tensor of the same size.
void copyToTensor(const GreyImage& pixels, nn::Tensor& tensor, int picture);

/// Cuts a patch out of a frame around each of many candidates, and runs a network on the patches.
class PatchRunner {
public:
    /// Gets the index of a candidate and the network's result for it. Several threads may call it at once.
    using Receiver = std::function<void(int index, const nn::Activation* channels)>;

    /// The network and the pool must outlive the runner.
    PatchRunner(const PatchNetwork& network, bool vectorised, ThreadPool& pool);

    /// Each patch is rotated so that its candidate is upright, and with `mirrored` flipped from left to right.
    void run(Octaves& frame, std::span<const Candidate> candidates, bool mirrored, const Receiver& receive);

private:
    struct Worker {
        GreyImage patch;
        nn::Workspace workspace;
    };

    const PatchNetwork& network_;
    std::unique_ptr<nn::Executor> executor_;
    ThreadPool& pool_;
    std::vector<Worker> workers_;
};

}  // namespace rankface
