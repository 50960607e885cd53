#pragma once

// The operators that networks are made of. Each is plain data here, and reference/reference.cpp defines what it
// computes.

#include <limits>
#include <variant>

#include "nn/tensor.hpp"

namespace rankface::nn {

inline constexpr int kLargestByte = 255;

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
    [[nodiscard]] Line lineFor(std::int64_t count, std::int64_t sum, std::int64_t squares) const;
};

/// Slides a square of weights over each picture. Each output channel is a weighted sum of all input channels under
/// that square. A `Network` applies it without padding, and a `Graph` with zero padding.
struct Convolution {
    /// See `hasSmallWeights`.
    static constexpr int kTapsInARun = 16;

    int kernel = 1;  ///< The side of the square, in pixels.
    int stride = 1;
    int inputs = 1;
    int outputs = 1;
    /// Results are clamped to this range. A lowest of 0 is a ReLU.
    int lowest = std::numeric_limits<Activation>::min();
    int highest = std::numeric_limits<Activation>::max();
    /// For each output, the fractional bits of its weights. Its sum is shifted right by that many bits.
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

    [[nodiscard]] bool givesBytes() const { return lowest == 0 && highest == kLargestByte; }
    /// Whether the products of these weights with bytes can be added up in 16 bits, as processors without a dot product
    /// instruction must. They split each run of 16 taps along a row into two groups: the first two of every four taps,
    /// and the last two. Neither the positive nor the negative weights of a group may add up to more than 127.
    [[nodiscard]] bool hasSmallWeights() const;
    /// No sum of the products of one output's weights with bytes is further from 0 than this, in whatever order.
    [[nodiscard]] std::int64_t largestSumOfBytes() const;
};

/// Adds two feature maps of bytes, channel by channel, and saturates at 255. If the second map is coarser, each pixel
/// takes the value of the coarse pixel that it lies in, which is nearest-neighbour upsampling.
struct Addition {
    static constexpr int kGainBits = 7;
    static constexpr int kUnitGain = 1 << kGainBits;

    int addend = 0;  ///< The number of the second map in its `Graph`.
    /// For each channel, the factors that bring the two maps to the scale of the sum. None exceeds `kUnitGain`.
    std::vector<std::uint8_t> sourceGains{};
    std::vector<std::uint8_t> addendGains{};
};

using Operator = std::variant<Rescale, Standardise, Convolution>;

}  // namespace rankface::nn
