#pragma once

// What the outputs of a model's networks mean. Each network sees a square patch around a box, turned so that the box
// is upright, and gives lengths in sides of that box.

#include "detector/candidate.hpp"
#include "nn/network.hpp"

namespace rankface {

/// A network that scores a box and corrects it.
class FaceNetwork {
public:
    /// Throws an `Error` if the network lacks an output or does not say what it sees.
    explicit FaceNetwork(nn::Network source);

    /// The log of the odds that there is a face. `channels` is one pixel of the network's result.
    [[nodiscard]] double score(const nn::Activation* channels) const { return network.toReal(channels[score_.first]); }
    /// The box where the network would have it, with that score. `mirrored` says that it saw the mirror image.
    [[nodiscard]] Candidate corrected(const Candidate& box, const nn::Activation* channels,
                                      bool mirrored = false) const;

    nn::Network network;
    double view;  ///< The side of its patch, in face boxes.

private:
    nn::Output score_;
    nn::Output shift_;
    nn::Output logScale_;
    std::optional<nn::Output> angle_;
};

/// A network that places the five landmarks of a face.
class LandmarkNetwork {
public:
    explicit LandmarkNetwork(nn::Network source);

    [[nodiscard]] Landmarks landmarks(const Candidate& box, const nn::Activation* channels) const;

    nn::Network network;
    double view;

private:
    nn::Output points_;
};

}  // namespace rankface
