#pragma once

#include "nn/network.hpp"

namespace rankface {

/// What a network makes of the patch around a box. Lengths are in sides of that box, along its own axes.
struct Opinion {
    double score = 0;  ///< The log of the odds that the patch shows a face.
    double right = 0;  ///< From the box's centre to the face's.
    double down = 0;
    double logScale = 0;
    double radians = 0;
    double turn = 0;  ///< Positive for a head that faces right; about 2 for a profile.

    /// The same opinion of the mirror image.
    [[nodiscard]] Opinion mirrored() const { return {score, -right, down, logScale, -radians, -turn}; }
};

/// A network that scores a box and corrects it, with its outputs looked up by name.
struct FaceNetwork {
    /// Throws an `Error` if the network lacks an output or does not say what it sees.
    explicit FaceNetwork(nn::Network source);

    /// `channels` is one pixel of the network's result.
    [[nodiscard]] Opinion opinionAt(const nn::Activation* channels) const;

    nn::Network network;
    double view = 1;  ///< The side of its input, in face boxes.

private:
    nn::Output score_;
    nn::Output shift_;
    nn::Output logScale_;
    nn::Output angle_;
    nn::Output turn_;
};

}  // namespace rankface
