#pragma once

#include "detector/model/verifier.hpp"
#include "detector/search/reach.hpp"

namespace rankface {

/// One picture that a feature pyramid network runs on: a part of the frame, resized and rotated. The network sees zeros
/// beyond its edges, so an engine must take it as a whole.
struct PyramidLevel {
    int octave = 0;
    Sampling luma;
    Sampling chroma;               ///< In the chroma's octave of the same number.
    Size input;                    ///< In pixels of the graph's input, which is the size of the level's chroma.
    std::vector<Lattice> anchors;  ///< For each head.
    Bounds bounds;                 ///< Beyond them, the picture only gives context.
};

/// The levels that show every face of a reach at a size that the network knows. The cells of a part of the frame are
/// those that the whole frame has there, so a face scores about the same in both.
std::vector<PyramidLevel> planPyramid(const FeaturePyramid& network, const PyramidProposer& proposer,
                                      const Reach& reach, Size frame);

}  // namespace rankface
