#include "nn/gl/gl_executor.hpp"

#include <fmt/core.h>

#include <limits>

#include "base/arithmetic.hpp"
#include "embedded/nn.hpp"

namespace rankface::nn::gl {
namespace {

constexpr int kActivationsInAVector = 8;
enum Binding { kCount, kInputs, kWeights, kOutputs };

/// `inputs` is the channels that the GPU stores of each pixel of the input.
void appendWeights(const Convolution& convolution, int inputs, int firstOutput, std::vector<std::int32_t>& words) {
    const auto appendSixteen = [&](auto valueOf) {
        for (int output = firstOutput; output < firstOutput + kChannelUnit; ++output)
            words.push_back(output < convolution.outputs ? valueOf(static_cast<std::size_t>(output)) : 0);
    };
    appendSixteen([&](std::size_t output) { return convolution.biases[output]; });
    for (int place = 0; place < convolution.kernel * convolution.kernel; ++place) {
        for (int input = 0; input < inputs; ++input) {
            appendSixteen([&](std::size_t output) {
                return input < convolution.inputs
                           ? convolution.weights[output * convolution.taps() + place * convolution.inputs + input]
                           : 0;
            });
        }
    }
}

void normalise(const gpu::Program& program, const Operator& step, Shape capacity) {
    const auto* rescale = std::get_if<Rescale>(&step);
    program.set("capacity", capacity.count);
    program.set("area", capacity.width * capacity.height);
    program.set("standardises", rescale == nullptr ? 1 : 0);
    if (rescale != nullptr) {
        program.set("settings", {rescale->centre, rescale->gain});
    } else {
        program.set("settings",
                    {std::get<Standardise>(step).activationBits, std::get<Standardise>(step).contrastFloor});
    }
    program.dispatch(capacity.count);
}

}  // namespace

Workspace::Workspace(const gpu::Device& device)
    : normalise(device, "network-normalise", std::string(embedded::normalise_comp)),
      convolvePixels(device, "network-first-convolution",
                     fmt::format("#define TAKES_PIXELS\n{}", embedded::convolve_comp)),
      convolve(device, "network-convolution", std::string(embedded::convolve_comp)) {}

Executor::Executor(const Network& network) : network_(network) {
    std::vector<std::int32_t> words;
    for (std::size_t step = 1; step < network.operators.size(); ++step) {
        const auto& convolution = std::get<Convolution>(network.operators[step]);
        const int inputs = step == 1 ? 1 : roundUp(convolution.inputs, kChannelUnit);
        weightPlaces_.push_back(
            {countOf(words) / 4, (1 + convolution.kernel * convolution.kernel * inputs) * kChannelUnit / 4});
        for (int output = 0; output < convolution.outputs; output += kChannelUnit)
            appendWeights(convolution, inputs, output, words);
    }
    weights_.write(std::span(words));
}

std::vector<Shape> Executor::shapes(Shape input) const {
    std::vector<Shape> all;
    for (const Operator& step : network_.operators) {
        if (const auto* convolution = std::get_if<Convolution>(&step)) {
            input = convolution->outputFor(input);
            input.channels = roundUp(input.channels, kChannelUnit);
        }
        all.push_back(input);
    }
    return all;
}

std::int64_t Executor::bytesFor(Shape input) const {
    std::int64_t most = std::max<std::int64_t>(std::int64_t{4} * input.count * input.valuesInAPicture(),
                                               static_cast<std::int64_t>(weights_.capacity()));
    for (const Shape& shape : shapes(input))
        most = std::max(most, std::int64_t{2} * shape.count * shape.valuesInAPicture());
    return most;
}

const gpu::Buffer& Executor::run(Workspace& workspace, Shape capacity, const gpu::Buffer& count,
                                 std::size_t steps) const {
    const std::vector<Shape> shape = shapes(capacity);
    const gpu::Buffer* values = &workspace.pixels;
    count.bindStorage(kCount);
    values->bindStorage(kInputs);
    weights_.bindStorage(kWeights);
    normalise(workspace.normalise, network_.operators.front(), capacity);
    for (std::size_t step = 1; step < std::min(steps, shape.size()); ++step) {
        const auto& convolution = std::get<Convolution>(network_.operators[step]);
        const Shape& from = shape[step - 1];
        const Shape& to = shape[step];
        gpu::Buffer& result = workspace.activations[step % 2];
        result.reserve(to.values() * sizeof(Activation));
        std::exchange(values, &result)->bindStorage(kInputs);
        result.bindStorage(kOutputs);

        const gpu::Program& program = step == 1 ? workspace.convolvePixels : workspace.convolve;
        program.set("capacity", capacity.count);
        program.set("extent", {from.width, from.height, to.width, to.height});
        program.set("layer", {convolution.kernel, convolution.stride,
                              step == 1 ? 1 : from.channels / kActivationsInAVector, to.channels / kChannelUnit});
        program.set("weightPlace", weightPlaces_[step - 1]);
        program.set("finish",
                    {convolution.weightBits, convolution.rectified ? 0 : std::numeric_limits<Activation>::min()});
        program.dispatch(std::int64_t{divideRoundingUp(to.pixels(), gpu::kGroupSize)} * (to.channels / kChannelUnit));
    }
    return *values;
}

Tensor Executor::run(Workspace& workspace, const Tensor& levels, std::size_t steps) const {
    std::vector<std::int32_t> pixels(levels.values().begin(), levels.values().end());
    gpu::Buffer count;
    count.write(std::span(&levels.shape().count, 1));
    workspace.pixels.write(std::span(pixels));
    const gpu::Buffer& result = run(workspace, levels.shape(), count, steps);

    Tensor padded(shapes(levels.shape()).at(steps - 1));
    if (steps == 1) {
        result.read(std::span(pixels));
        std::ranges::transform(pixels, padded.values().begin(),
                               [](int value) { return static_cast<Activation>(value); });
        return padded;
    }
    result.read(padded.values());
    Shape shape = padded.shape();
    shape.channels = std::get<Convolution>(network_.operators[steps - 1]).outputs;
    Tensor tensor(shape);
    for (int pixel = 0; pixel < shape.pixels(); ++pixel)
        std::copy_n(padded.at(0, 0, pixel), shape.channels, tensor.at(0, 0, pixel));
    return tensor;
}

}  // namespace rankface::nn::gl
