#include "detector/verifier/patch_runner.hpp"

#include "base/arithmetic.hpp"
#include "base/vectorised.hpp"
#include "nn/reference/reference.hpp"
#include "nn/simd/simd_executor.hpp"

namespace rankface {
namespace {

/// Patches that go through the layers together, and share each load of the weights.
constexpr int kPatchesInABatch = 12;

RANKFACE_VECTORISED void widen(const std::uint8_t* __restrict levels, int count, nn::Activation* __restrict values) {
    std::copy_n(levels, count, values);
}

}  // namespace

std::unique_ptr<nn::Executor> makeExecutor(const nn::Network& network, bool vectorised) {
    return vectorised ? nn::simd::makeExecutor(network) : nn::reference::makeExecutor(network);
}

void copyToTensor(const GreyImage& pixels, nn::Tensor& tensor, int picture) {
    widen(pixels.pixels().data(), countOf(pixels.pixels()), tensor.at(picture));
}

PatchRunner::PatchRunner(const nn::Network& network, double view, bool vectorised, ThreadPool& pool)
    : executor_(makeExecutor(network, vectorised)),
      side_(network.inputSide()),
      view_(view),
      pool_(pool),
      workers_(static_cast<std::size_t>(pool.size()), {GreyImage({side_, side_}), {}}) {}

void PatchRunner::run(Octaves& frame, std::span<const Candidate> boxes, bool mirrored, const Receiver& receive) {
    // The octaves are made now, so that the threads only read.
    for (const Candidate& box : boxes) frame.at(octaveFor(box.w * view_ / side_));
    pool_.forEach(divideRoundingUp(countOf(boxes), kPatchesInABatch), [&](int batch, int worker) {
        auto& [patch, workspace] = workers_[worker];
        const int first = batch * kPatchesInABatch;
        const int count = std::min(kPatchesInABatch, countOf(boxes) - first);
        workspace.values.reshape({count, side_, side_, 1});
        for (int index = 0; index < count; ++index) {
            const Candidate& box = boxes[first + index];
            frame.extract(box.centreX(), box.centreY(), box.w * view_ / side_, box.angle, patch.view());
            for (int y = 0; mirrored && y < side_; ++y) std::reverse(patch.view().row(y), patch.view().row(y) + side_);
            copyToTensor(patch, workspace.values, index);
        }
        executor_->run(workspace);
        for (int index = 0; index < count; ++index) receive(first + index, workspace.values.at(index));
    });
}

}  // namespace rankface
