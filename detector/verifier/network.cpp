#include "detector/verifier/network.hpp"

#include <cmath>
#include <limits>

#include "base/vectorised.hpp"

namespace rankface::verifier {
namespace {

constexpr int kContrastFloor = 4;  // Keeps the noise of a flat patch from being blown up. patches.py has it too.

Layer readLayer(ByteReader& file, int inputSide, int inputs) {
    Layer layer;
    layer.inputSide = inputSide;
    for (int* field : {&layer.kernel, &layer.stride, &layer.inputs, &layer.outputs}) *field = file.read<std::int32_t>();
    if (layer.kernel < 1 || layer.kernel > inputSide || layer.stride < 1 || layer.inputs != inputs ||
        layer.tapsPerRow() % 2 != 0 || layer.outputs < 1 || layer.outputs > 1024 ||
        layer.outputs % kChannelMultiple != 0) {
        fail("the verifier has a layer of a shape that rankface cannot run");
    }
    const int taps = layer.kernel * layer.tapsPerRow();
    layer.biases = file.readMany<std::int32_t>(static_cast<std::size_t>(layer.outputs));
    const auto byOutput = file.readMany<std::int16_t>(static_cast<std::size_t>(taps) * layer.outputs);
    layer.weights.resize(byOutput.size());
    for (int output = 0; output < layer.outputs; ++output) {
        for (int tap = 0; tap < taps; ++tap)
            layer.weights[(tap / 2 * layer.outputs + output) * 2 + tap % 2] = byOutput[output * taps + tap];
    }
    for (int patch = 0; patch < kBatch; ++patch) {
        for (int y = 0; y < layer.outputSide(); ++y) {
            for (int x = 0; x < layer.outputSide(); ++x) {
                layer.firstTaps.push_back(((patch * inputSide + y * layer.stride) * inputSide + x * layer.stride) *
                                          inputs);
            }
        }
    }
    return layer;
}

/// To mean 0 and a standard deviation of about 1.
RANKFACE_VECTORISED void normalise(const std::uint8_t* __restrict pixels, int count, std::int16_t* __restrict values) {
    int sum = 0;
    int squares = 0;
    for (int i = 0; i < count; ++i) {
        sum += pixels[i];
        squares += pixels[i] * pixels[i];
    }
    // The root and the quotient are correctly rounded on every processor, so this is as exact as the integers.
    const double deviation =
        std::sqrt(static_cast<double>(std::int64_t{squares} * count - std::int64_t{sum} * sum)) / count;
    const auto gain = static_cast<int>(kActivationUnit * 256 / (deviation + kContrastFloor));
    const auto offset = static_cast<int>(128 - std::int64_t{sum} * gain / count);
    for (int i = 0; i < count; ++i) values[i] = static_cast<std::int16_t>((pixels[i] * gain + offset) >> 8);
}

}  // namespace

void convolvePlainly(const Layer& layer, const std::int16_t* input, int pixels, std::int16_t* output) {
    using Limits = std::numeric_limits<std::int16_t>;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        for (int channel = 0; channel < layer.outputs; ++channel) {
            std::int64_t sum = layer.biases[channel];
            for (int row = 0, tap = 0; row < layer.kernel; ++row) {
                const std::int16_t* values =
                    input + layer.firstTaps[pixel] + std::ptrdiff_t{row} * layer.inputSide * layer.inputs;
                for (int i = 0; i < layer.tapsPerRow(); ++i, ++tap)
                    sum += std::int64_t{values[i]} * layer.weights[(tap / 2 * layer.outputs + channel) * 2 + tap % 2];
            }
            const int value = static_cast<std::int32_t>(sum) >> kWeightBits;  // Wraps as a vector lane would.
            *output++ =
                static_cast<std::int16_t>(std::clamp<int>(value, layer.rectified ? 0 : Limits::min(), Limits::max()));
        }
    }
}

Network::Network(ByteReader& file) {
    int side = file.read<std::int32_t>();
    const int layerCount = file.read<std::int32_t>();
    if (side < 1 || side > 64 || layerCount < 1) fail("the verifier has a network of a shape that rankface cannot run");
    largestActivation_ = static_cast<std::size_t>(side) * side;
    for (int index = 0, channels = 1; index < layerCount; ++index) {
        const Layer& layer = layers_.emplace_back(readLayer(file, side, channels));
        side = layer.outputSide();
        channels = layer.outputs;
        largestActivation_ = std::max(largestActivation_, static_cast<std::size_t>(side) * side * channels);
    }
    if (side != 1) fail("the verifier has a network that does not end in one pixel");
    layers_.back().rectified = false;
}

void Network::run(Workspace& workspace, bool vectorised, std::span<Opinion> opinions) const {
    auto& [patches, input, output] = workspace;
    const auto count = static_cast<int>(opinions.size());
    for (auto* buffer : {&input, &output}) buffer->resize(std::max(buffer->size(), largestActivation_ * kBatch));
    const int area = side() * side();
    for (int patch = 0; patch < count; ++patch)
        normalise(patches.view().row(patch * side()), area, &input[static_cast<std::size_t>(patch) * area]);
    for (const Layer& layer : layers_) {
        (vectorised ? convolve : convolvePlainly)(layer, input.data(), count * layer.outputSide() * layer.outputSide(),
                                                  output.data());
        std::swap(input, output);
    }
    for (int patch = 0; patch < count; ++patch) {
        const auto value = [&](int channel) {
            return static_cast<double>(workspace.input[patch * layers_.back().outputs + channel]) / kActivationUnit;
        };
        opinions[patch] = {value(0), value(1), value(2), value(3), value(4), value(5)};
    }
}

}  // namespace rankface::verifier
