#include "nn/reference/reference.hpp"

#include <algorithm>

namespace rankface::nn::reference {
namespace {

/// One output channel at the pixel whose square starts at (`left`, `top`) of the input.
Activation convolveOne(const Convolution& convolution, const Tensor& input, int picture, int top, int left,
                       int output) {
    const std::int16_t* weight = &convolution.weights[static_cast<std::size_t>(output) * convolution.taps()];
    // The sum wraps around at 32 bits, as the lanes of a vector do. A trained network stays far from that.
    auto sum = static_cast<std::uint32_t>(convolution.biases[output]);
    for (int row = 0; row < convolution.kernel; ++row) {
        const Activation* values = input.at(picture, top + row, left);
        for (int tap = 0; tap < convolution.tapsInARow(); ++tap)
            sum += static_cast<std::uint32_t>(values[tap] * *weight++);
    }
    const int value = static_cast<std::int32_t>(sum) >> convolution.weightBits[output];
    return static_cast<Activation>(std::clamp(value, convolution.lowest, convolution.highest));
}

class ReferenceExecutor final : public Executor {
public:
    explicit ReferenceExecutor(Network network) : network_(std::move(network)) {}

    void run(Workspace& workspace) const override {
        for (const Operator& step : network_.operators)
            workspace.values = std::visit([&](const auto& which) { return forward(which, workspace.values); }, step);
    }

private:
    Network network_;
};

}  // namespace

Tensor forward(const Rescale& rescale, Tensor tensor) {
    for (Activation& value : tensor.values()) value = static_cast<Activation>((value - rescale.centre) * rescale.gain);
    return tensor;
}

Tensor forward(const Standardise& standardise, Tensor tensor) {
    for (int picture = 0; picture < tensor.shape().count; ++picture) {
        const std::span levels(tensor.at(picture), static_cast<std::size_t>(tensor.shape().valuesInAPicture()));
        std::int64_t sum = 0;
        std::int64_t squares = 0;
        for (const std::int64_t level : levels) {
            sum += level;
            squares += level * level;
        }
        std::transform(levels.begin(), levels.end(), levels.begin(),
                       standardise.lineFor(std::ssize(levels), sum, squares));
    }
    return tensor;
}

Tensor forward(const Convolution& convolution, const Tensor& input) {
    Tensor result(convolution.outputFor(input.shape()));
    for (int picture = 0; picture < result.shape().count; ++picture) {
        for (int y = 0; y < result.shape().height; ++y) {
            for (int x = 0; x < result.shape().width; ++x) {
                for (int output = 0; output < convolution.outputs; ++output) {
                    result.at(picture, y, x)[output] = convolveOne(convolution, input, picture, y * convolution.stride,
                                                                   x * convolution.stride, output);
                }
            }
        }
    }
    return result;
}

std::unique_ptr<Executor> makeExecutor(Network network) {
    return std::make_unique<ReferenceExecutor>(std::move(network));
}

}  // namespace rankface::nn::reference
