#pragma once

// A sequential network in the form that convolution.glsl reads.
//
// Activations are stored in words, row by row, with the channels of a pixel side by side. A word has four bytes if the
// layer that reads it can sum them exactly as floats, and otherwise two 16-bit numbers. A *plane* is eight channels,
// and every layer's result is padded to whole planes. So under each row of a kernel lies a run of whole words.

#include <string>

#include "nn/network.hpp"
#include "rankface/image.hpp"

namespace rankface::nn::gl {

/// How the work of a layer is divided among invocations. None of it changes a result.
struct LayerShape {
    int pixelsEach = 1;  ///< For so many pixels, an invocation uses each weight that it fetches.
    /// How 8-bit weights are stored: as they are, as half floats of 16 bits, or as floats of 32. Wider ones take fewer
    /// instructions to convert, and more to fetch.
    int weightBits = 8;
    /// Whether a shader is generated for each network or layer. Otherwise, one shader reads the layers from a table.
    bool specialised = false;

    bool operator==(const LayerShape&) const = default;
};

/// `Layer` in convolution.glsl.
struct PackedLayer {
    int kernel = 1;
    int stride = 1;
    int wordsInARow = 1;   ///< Under one row of the kernel.
    int wordsInAStep = 1;  ///< From one square of the input to the next on its right.
    int takesBytes = 0;
    int givesBytes = 0;
    int planes = 1;
    /// In vectors of four words. Each plane has two of biases and two of shifts, and then for each word of the input
    /// the weights of its eight outputs.
    int firstWeight = 0;
    int lowest = 0;  ///< Results are clamped to this range.
    int highest = 0;
    int pixelsEach = 1;
    /// Each row of the kernel is split among so many invocations, whose sums are then added. It divides `wordsInARow`.
    int parts = 1;

    // Only for patches. Places are counted in words from the start of the arena.
    int inputPitch = 0;  ///< The words in a row of the input.
    int outputSide = 0;
    int inputPlace = 0;
    int outputPlace = 0;
    int sumPlace = 0;  ///< Where the parts are added up.

    /// How many tasks a plane of a result takes, apart from `parts`. Each computes a short column of pixels.
    [[nodiscard]] int columnsOf(Size result) const;
    [[nodiscard]] int wordsInAPixel() const { return planes * (givesBytes != 0 ? 2 : 4); }
    /// A constant expression of GLSL.
    [[nodiscard]] std::string source() const;
};

struct PackedNetwork {
    /// The network must outlive it.
    PackedNetwork(const Network& source, LayerShape itsShape);

    /// convolution.glsl, with the definitions that it needs.
    [[nodiscard]] std::string convolutionSource() const;
    /// What its storage block `Weights` holds.
    [[nodiscard]] std::vector<std::int32_t> weightBlock() const;

    /// The first layer's squares start at a whole word only if its stride is even. If not, each pixel has a word.
    [[nodiscard]] int pixelsInAWord() const { return layers.front().stride % 2 == 0 ? 2 : 1; }
    /// The shape of what the first so many layers make of a picture. With none, that is the normalised picture.
    [[nodiscard]] Shape shapeAfter(int layerCount, Size picture) const;
    /// The words in each row of that.
    [[nodiscard]] int pitchAfter(int layerCount, Size picture) const;
    [[nodiscard]] int wordsAfter(int layerCount, Size picture) const;
    /// The work of one layer for a picture.
    [[nodiscard]] std::int64_t multiplyAddsOf(int layer, Size picture) const;
    /// Reads what the first so many layers have made of equal pictures, which follow each other in `words`.
    [[nodiscard]] Tensor unpacked(std::span<const std::uint32_t> words, int layerCount, Shape pictures) const;

    const Network& network;
    LayerShape shape;
    std::vector<PackedLayer> layers;
    std::vector<std::int32_t> weights;
};

}  // namespace rankface::nn::gl
