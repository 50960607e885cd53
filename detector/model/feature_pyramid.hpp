#pragma once

#include "detector/model/face_network.hpp"
#include "nn/graph.hpp"

namespace rankface {

/// What the graph of a feature pyramid network means. It looks at a whole picture in colour, and has a head at each of
/// several strides. Each cell of a head scores a square around its centre, its anchor, and corrects it.
struct FeaturePyramid : BoxChannels {
    /// The picture is YCbCr 4:2:0. A pixel of the graph's input is 2×2 of its pixels: their lumas row by row, Cb and
    /// Cr.
    static constexpr int kPacking = 2;
    static constexpr int kInputChannels = 6;
    /// The chroma of a grey picture.
    static constexpr std::uint8_t kNoChroma = 128;

    /// Throws an `Error` if the graph takes another input, or lacks an output or a property.
    explicit FeaturePyramid(nn::Graph source);

    /// Applies the box regression of the anchor's cell, whose result is `channels`.
    [[nodiscard]] Candidate corrected(const Candidate& anchor, const nn::Activation* channels) const;

    nn::Graph graph;
    std::vector<int> strides;  ///< Of each head, in pixels of the picture.
    double anchorSide;         ///< In strides.
    double widestFace;         ///< In pixels of the picture. A wider one is not found for certain.
};

}  // namespace rankface
