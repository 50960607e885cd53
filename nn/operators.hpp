#pragma once

// The steps that a network is made of. Each is plain data here; reference/reference.cpp defines what it computes.

#include <algorithm>
#include <cmath>
#include <limits>
#include <variant>

#include "nn/tensor.hpp"

namespace rankface::nn {

/// Turns grey levels from 0 to 255 into activations: (level − `centre`) × `gain`.
struct Rescale {
    int centre = 0;
    int gain = 1;
};

/// Turns grey levels from 0 to 255 into activations with a mean of 0 and a standard deviation of about 1 in each
/// picture, so that what follows sees the same whatever the exposure was.
struct Standardise {
    int activationBits = 0;
    /// Grey levels that are added to the deviation. They keep the noise of a flat picture from being blown up.
    int contrastFloor = 1;

    /// The mapping for one picture, with eight fractional bits of its own.
    struct Line {
        int gain;
        int offset;

        [[nodiscard]] Activation operator()(int level) const {
            return static_cast<Activation>((level * gain + offset) >> 8);
        }
    };

    /// From the sum of a picture's `count` levels, and that of their squares.
    [[nodiscard]] Line lineFor(std::int64_t count, std::int64_t sum, std::int64_t squares) const {
        // Every step fits the 32 bits that a shader has, for a picture of up to 128×128: see gl/network.glsl.
        const std::int64_t whole = sum / count;
        const std::int64_t fraction = (sum - whole * count) * 256 / count;
        const std::int64_t spread = squares - 2 * whole * sum + whole * whole * count;
        const std::int64_t variance = std::max<std::int64_t>(0, spread * 256 / count - (fraction * fraction >> 8));
        const auto deviation = static_cast<int>(std::sqrt(static_cast<double>(variance << 8)));
        const int gain = (65536 << activationBits) / (deviation + 256 * contrastFloor);
        return {gain, static_cast<int>(128 - whole * gain - (fraction * gain >> 8))};
    }
};

/// Slides a square of weights over each picture, without padding. Each output channel is a weighted sum of all input
/// channels under that square.
struct Convolution {
    int kernel = 1;  ///< The side of the square, in pixels.
    int stride = 1;
    int inputs = 1;
    int outputs = 1;
    /// Results are clamped to this range. A lowest of 0 is a rectifier, and with a highest of 255 they fit in bytes.
    int lowest = std::numeric_limits<Activation>::min();
    int highest = std::numeric_limits<Activation>::max();
    /// For each output, the fractional bits of its weights, by which its sum is shifted down.
    std::vector<std::int32_t> weightBits{};
    /// One for each output, with the fractional bits of a weight and of an activation together.
    std::vector<std::int32_t> biases{};
    /// By output, row, column and input.
    std::vector<std::int16_t> weights{};

    /// A tap is one input value under the square.
    [[nodiscard]] int tapsInARow() const { return kernel * inputs; }
    [[nodiscard]] int taps() const { return kernel * tapsInARow(); }
    [[nodiscard]] Shape outputFor(Shape input) const {
        return {input.count, (input.height - kernel) / stride + 1, (input.width - kernel) / stride + 1, outputs};
    }
};

using Operator = std::variant<Rescale, Standardise, Convolution>;

}  // namespace rankface::nn
