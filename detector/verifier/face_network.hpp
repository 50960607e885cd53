#pragma once

// What the outputs of a model's networks mean. Each network sees a square patch around a spot, turned so that the spot
// is upright, and gives lengths in sides of that spot.

#include <optional>

#include "detector/verifier/spot.hpp"
#include "nn/network.hpp"

namespace rankface {

/// A network, and the patch that it sees.
struct PatchNetwork {
    /// Throws an `Error` if the network does not say what it sees.
    explicit PatchNetwork(nn::Network source);

    [[nodiscard]] spots::Cut cutAround(const Spot& spot) const { return spots::cutAround(spot, side, zoom); }

    nn::Network network;
    double view;  ///< The side of its patch, in face boxes.
    int side;     ///< The same in its own pixels.
    int zoom;     ///< See `spots::cutAround`.
};

/// A network that scores a spot and corrects it.
struct FaceNetwork : PatchNetwork {
    /// Throws an `Error` if the network lacks an output.
    explicit FaceNetwork(nn::Network source);

    /// The log of the odds that there is a face. `channels` is one pixel of the network's result.
    [[nodiscard]] int score(const nn::Activation* channels) const { return inShares(channels[scoreChannel]) >> 1; }
    /// The spot where the network would have it. Its score is `weight` of the way to the network's.
    /// `mirrored` says that the network saw the mirror image.
    [[nodiscard]] Spot corrected(const Spot& spot, const nn::Activation* channels, int weight, bool mirrored) const;
    /// How far an activation is shifted to have `spots::SHARE_BITS`.
    [[nodiscard]] int shareShift() const { return spots::SHARE_BITS - network.activationBits; }

    int scoreChannel;
    int shiftChannel;  ///< The first of two.
    int scaleChannel;
    std::optional<int> angleChannel;

private:
    [[nodiscard]] int inShares(nn::Activation value) const { return value << shareShift(); }
};

/// A network that places the five landmarks of a face.
struct LandmarkNetwork : PatchNetwork {
    explicit LandmarkNetwork(nn::Network source);

    [[nodiscard]] Landmarks landmarks(const Spot& spot, const nn::Activation* channels) const;

    int firstChannel;
};

}  // namespace rankface
