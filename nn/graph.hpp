#pragma once

#include <functional>

#include "base/arithmetic.hpp"
#include "nn/network.hpp"
#include "rankface/image.hpp"

namespace rankface::nn {

/// What is known about a graph's input, or about a layer's result, before the picture's size is.
struct FeatureMap {
    int stride = 1;  ///< How many pixels of the graph's input lie along one of its own.
    int channels = 1;
    /// A head is a result of the graph. It holds signed 16-bit values, and no layer reads it. Other maps hold bytes.
    bool isHead = false;

    [[nodiscard]] Shape shapeFor(Shape input) const {
        return {1, divideRoundingUp(input.height, stride), divideRoundingUp(input.width, stride), channels};
    }
};

struct Layer {
    int source = 0;  ///< The number of the feature map that it reads.
    std::variant<Convolution, Addition> operation{};
};

/// Makes some rows of a graph's input, from `top` on. The view is as wide as a row has values. Several threads may
/// call it at once.
using InputSource = std::function<void(int top, ImageView<std::uint8_t> rows)>;

/// A network with branches, for one whole picture of any size. Its input has several channels, and all values between
/// its layers are bytes. It is plain data, which threads may share.
///
/// Its feature maps are numbered: 0 is the input, and layer n writes map n + 1. A layer may read any earlier map.
struct Graph : Metadata {
    /// A convolution with a larger kernel would reach more than one pixel past the edge of its source.
    static constexpr int kLargestKernel = 3;
    /// The channels of every map but the input and the heads are a multiple of this, so they fill whole vectors.
    static constexpr int kChannelMultiple = 16;
    /// A 32-bit float holds every whole number up to this. No sum of products exceeds it, so shaders may use floats.
    static constexpr int kLargestSum = 1 << 24;

    int inputChannels = 1;
    std::vector<Layer> layers{};

    /// Reads the content of a graph file, which docs/models.md describes. Throws an `Error` that names the cause if the
    /// file is damaged, or breaks a rule that the executors rely on.
    static Graph parse(std::string_view bytes);

    /// By their numbers.
    [[nodiscard]] std::vector<FeatureMap> maps() const;
    /// Throws an `Error` unless this is one picture that is not empty, with the right number of channels.
    void checkInput(Shape input) const;
};

/// How far a convolution's square starts above and to the left of its pixel, in a graph. Zeros surround every map.
inline int paddingOf(const Convolution& convolution) {
    return (convolution.kernel - 1) / 2;
}

/// For a layer that is an addition, how many pixels of its source lie along one of its addend.
inline int upsamplingOf(const Layer& layer, const std::vector<FeatureMap>& maps) {
    return maps[std::get<Addition>(layer.operation).addend].stride / maps[layer.source].stride;
}

}  // namespace rankface::nn
