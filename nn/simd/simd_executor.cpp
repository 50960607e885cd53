#include "nn/simd/simd_executor.hpp"

#include <algorithm>

#include "base/vectorised.hpp"
#include "nn/simd/convolution_kernel.hpp"

namespace rankface::nn::simd {
namespace {

RANKFACE_VECTORISED void apply(Rescale rescale, Workspace& workspace) {
    for (Activation& value : workspace.values.values())
        value = static_cast<Activation>((value - rescale.centre) * rescale.gain);
}

RANKFACE_VECTORISED void apply(Standardise standardise, Workspace& workspace) {
    constexpr int kMostAtOnce = 1 << 15;  // The squares of so many grey levels fit in 32 bits.
    const int count = workspace.values.shape().valuesInAPicture();
    for (int picture = 0; picture < workspace.values.shape().count; ++picture) {
        Activation* levels = workspace.values.at(picture);
        std::int64_t sum = 0;
        std::int64_t squares = 0;
        for (int first = 0; first < count; first += kMostAtOnce) {
            int partSum = 0;
            int partSquares = 0;
            for (int i = first, end = std::min(count, first + kMostAtOnce); i < end; ++i) {
                partSum += levels[i];
                partSquares += levels[i] * levels[i];
            }
            sum += partSum;
            squares += partSquares;
        }
        std::transform(levels, levels + count, levels, standardise.lineFor(count, sum, squares));
    }
}

class SimdExecutor final : public Executor {
public:
    explicit SimdExecutor(const Network& network)
        : first_(network.operators.front()), convolutions_(packConvolutions(network)) {}

    void run(Workspace& workspace) const override {
        if (const auto* rescale = std::get_if<Rescale>(&first_)) simd::apply(*rescale, workspace);
        if (const auto* standardise = std::get_if<Standardise>(&first_)) simd::apply(*standardise, workspace);
        for (const PackedConvolution& convolution : convolutions_) {
            convolve(convolution, workspace.values, workspace.spare, workspace.offsets);
            std::swap(workspace.values, workspace.spare);
        }
    }

private:
    Operator first_;
    std::vector<PackedConvolution> convolutions_;
};

}  // namespace

std::unique_ptr<Executor> makeExecutor(const Network& network) {
    return std::make_unique<SimdExecutor>(network);
}

}  // namespace rankface::nn::simd
