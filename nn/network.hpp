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

/// A list of operators that are applied in turn to grey pictures, and names for the channels of the result. All but
/// the first operator are convolutions.
/// It is plain data, which threads may share. An `Executor` runs it.
struct Network {
    int activationBits = 0;  ///< The fractional bits of every activation.
    std::vector<Operator> operators{};
    std::map<std::string, Output, std::less<>> outputs{};
    /// Numbers that the trainer leaves for whoever uses the network. They mean nothing here.
    std::map<std::string, double, std::less<>> properties{};

    /// Reads the content of a network file, which docs/models.md describes. Throws an `Error` that names the cause if
    /// the file is damaged or its operators do not fit together.
    static Network parse(std::string_view bytes);

    /// The side of the square of pixels that each pixel of the result depends on. A picture of just that size gives
    /// one pixel, and a smaller one cannot be run.
    [[nodiscard]] int inputSide() const;
    /// How far that square moves from one pixel of the result to the next.
    [[nodiscard]] int stride() const;
    /// Whether a part of a picture gives the same result as it does within the whole.
    [[nodiscard]] bool slides() const;

    /// Throws an `Error` unless the network has an output of this name with so many channels.
    [[nodiscard]] Output output(std::string_view name, int channels) const;
    [[nodiscard]] double toReal(Activation value) const { return static_cast<double>(value) / (1 << activationBits); }
};

}  // namespace rankface::nn
