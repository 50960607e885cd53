#include "detector/cpu/patch_runner.hpp"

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

PatchRunner::PatchRunner(const PatchNetwork& network, bool vectorised, ThreadPool& pool)
    : network_(network),
      executor_(makeExecutor(network.network, vectorised)),
      pool_(pool),
      workers_(static_cast<std::size_t>(pool.size()), {GreyImage({network.side, network.side}), {}}) {}

void PatchRunner::run(Octaves& frame, std::span<const Candidate> candidates, bool mirrored, const Receiver& receive) {
    if (candidates.empty()) return;
    // Octaves are made on demand, which threads must not do. The largest candidate needs the last one.
    frame.at(network_.patchAround(std::ranges::max(candidates, {}, &Candidate::side)).octave);

    const int side = network_.side;
    pool_.forEach(divideRoundingUp(countOf(candidates), kPatchesInABatch), [&](int batch, int worker) {
        auto& [patch, workspace] = workers_[worker];
        const int first = batch * kPatchesInABatch;
        const int count = std::min(kPatchesInABatch, countOf(candidates) - first);
        workspace.values.reshape({count, side, side, 1});
        for (int index = 0; index < count; ++index) {
            const fixed::Patch cut = network_.patchAround(candidates[first + index]);
            resample(frame.at(cut.octave), toSampling(cut), patch.view());
            if (mirrored) {
                for (int y = 0; y < side; ++y) std::reverse(patch.view().row(y), patch.view().row(y) + side);
            }
            copyToTensor(patch, workspace.values, index);
        }
        executor_->run(workspace);
        for (int index = 0; index < count; ++index) receive(first + index, workspace.values.at(index));
    });
}

}  // namespace rankface
