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

/// Surrounds a picture with the zeros that give the convolution a result for every `stride` pixels, or part of them.
Tensor padded(const Tensor& input, const Convolution& convolution) {
    const Shape shape = input.shape();
    const int before = paddingOf(convolution);
    const int extra = convolution.kernel - 1;
    Tensor result({1, shape.height + extra, shape.width + extra, shape.channels});
    std::ranges::fill(result.values(), 0);
    for (int y = 0; y < shape.height; ++y)
        std::copy_n(input.at(0, y), shape.valuesInARow(), result.at(0, before + y, before));
    return result;
}

/// A pixel of `addend` covers `upsampling` pixels of `source` each way.
Tensor added(const Addition& addition, const Tensor& source, const Tensor& addend, int upsampling) {
    Tensor result(source.shape());
    for (int y = 0; y < result.shape().height; ++y) {
        for (int x = 0; x < result.shape().width; ++x) {
            for (int channel = 0; channel < result.shape().channels; ++channel) {
                const int first = source.at(0, y, x)[channel] * addition.sourceGains[channel];
                const int second =
                    addend.at(0, y / upsampling, x / upsampling)[channel] * addition.addendGains[channel];
                const int sum = (first + second + Addition::kUnitGain / 2) >> Addition::kGainBits;
                result.at(0, y, x)[channel] = static_cast<Activation>(std::min(sum, kLargestByte));
            }
        }
    }
    return result;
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

std::vector<Tensor> run(const Graph& graph, const ByteTensor& input) {
    graph.checkInput(input.shape());
    const std::vector<FeatureMap> maps = graph.maps();
    std::vector<Tensor> values{Tensor(input.shape())};
    std::ranges::copy(input.values(), values.front().values().begin());
    std::vector<Tensor> heads;
    for (const Layer& layer : graph.layers) {
        const Tensor& source = values[layer.source];
        if (const auto* addition = std::get_if<Addition>(&layer.operation)) {
            values.push_back(added(*addition, source, values[addition->addend], upsamplingOf(layer, maps)));
        } else {
            const auto& convolution = std::get<Convolution>(layer.operation);
            values.push_back(forward(convolution, padded(source, convolution)));
        }
        if (maps[values.size() - 1].isHead) heads.push_back(values.back());
    }
    return heads;
}

}  // namespace rankface::nn::reference
