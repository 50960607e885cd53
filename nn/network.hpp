#pragma once

#include <map>
#include <string>
#include <string_view>

#include "nn/operators.hpp"

namespace rankface::nn {

/// Some neighbouring channels of a network's result, which together mean one thing.
struct Output {
    int first = 0;
    int channels = 1;
};

/// What a network's file says about the meaning of its results.
struct Metadata {
    int activationBits = 0;  ///< The fractional bits of each value in a result.
    std::map<std::string, Output, std::less<>> outputs{};
    /// Numbers that the trainer leaves for whoever uses the network. They mean nothing here.
    std::map<std::string, double, std::less<>> properties{};

    /// Throws an `Error` unless the network has an output of this name with so many channels.
    [[nodiscard]] Output output(std::string_view name, int channels) const;
    /// Throws an `Error` unless the network has this property, within this range.
    [[nodiscard]] double property(std::string_view name, double least, double most) const;
    [[nodiscard]] double toReal(Activation value) const { return static_cast<double>(value) / (1 << activationBits); }
};

/// A sequential network for batches of small grey pictures. Its first operator normalises the grey levels, and the
/// others are convolutions without padding. It is plain data, which threads may share. An `Executor` runs it.
struct Network : Metadata {
    std::vector<Operator> operators{};

    /// Reads the content of a network file, which docs/models.md describes. Throws an `Error` that names the cause if
    /// the file is damaged or its operators do not fit together.
    static Network parse(std::string_view bytes);

    /// The receptive field: the side of the square of pixels that each pixel of the result depends on. A picture of
    /// just that size gives one pixel, and a smaller one cannot be run.
    [[nodiscard]] int inputSide() const;
    /// How far that square moves from one pixel of the result to the next.
    [[nodiscard]] int stride() const;
    /// Whether it is fully convolutional, so that a part of a picture gives the same result as within the whole.
    [[nodiscard]] bool slides() const;
};

}  // namespace rankface::nn
