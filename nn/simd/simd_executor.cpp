#include "nn/simd/simd_executor.hpp"

#include "base/arithmetic.hpp"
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

void apply(const PackedConvolution& convolution, Workspace& workspace) {
    const Shape input = workspace.values.shape();
    const Shape output = convolution.plain.outputFor(input);
    const int stride = convolution.plain.stride;
    workspace.offsets.resize(std::max(workspace.offsets.size(), static_cast<std::size_t>(output.pixels())));
    std::int32_t* next = workspace.offsets.data();
    for (int picture = 0; picture < output.count; ++picture) {
        for (int y = 0; y < output.height; ++y) {
            const int rowStart = (picture * input.height + y * stride) * input.width;
            for (int x = 0; x < output.width; ++x) *next++ = (rowStart + x * stride) * input.channels;
        }
    }
    workspace.spare.reshape(output);
    convolve(convolution, workspace.values, {workspace.offsets.data(), next}, workspace.spare);
    std::swap(workspace.values, workspace.spare);
}

class SimdExecutor final : public Executor {
public:
    explicit SimdExecutor(const Network& network) {
        for (const Operator& step : network.operators)
            std::visit([&](const auto& which) { steps_.emplace_back(prepared(which)); }, step);
    }

    void run(Workspace& workspace) const override {
        for (const auto& step : steps_) std::visit([&](const auto& which) { simd::apply(which, workspace); }, step);
    }

private:
    template <typename Plain>
    static Plain prepared(const Plain& step) {
        return step;
    }
    static PackedConvolution prepared(const Convolution& step) { return PackedConvolution(step); }

    std::vector<std::variant<Rescale, Standardise, PackedConvolution>> steps_;
};

}  // namespace

PackedConvolution::PackedConvolution(Convolution source)
    : plain(std::move(source)),
      groups(divideRoundingUp(plain.outputs, kGroup)),
      pairsInARow(divideRoundingUp(plain.tapsInARow(), 2)),
      biases(plain.biases),
      lines(static_cast<std::size_t>(groups) * plain.kernel * pairsInARow) {
    biases.resize(static_cast<std::size_t>(groups) * kGroup);
    auto weight = plain.weights.begin();
    for (int output = 0; output < plain.outputs; ++output) {
        for (int row = 0; row < plain.kernel; ++row) {
            for (int tap = 0; tap < plain.tapsInARow(); ++tap) {
                Line& line = lines[(output / kGroup * plain.kernel + row) * pairsInARow + tap / 2];
                line.weights[output % kGroup * 2 + tap % 2] = *weight++;
            }
        }
    }
}

std::unique_ptr<Executor> makeExecutor(const Network& network) {
    return std::make_unique<SimdExecutor>(network);
}

}  // namespace rankface::nn::simd
