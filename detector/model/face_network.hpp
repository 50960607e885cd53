#pragma once

// What the outputs of a model's networks mean. Each network sees a square patch around a candidate, rotated so that the
// candidate is upright, and gives lengths in sides of that candidate.

#include <numbers>
#include <optional>

#include "detector/candidates/candidate.hpp"
#include "nn/network.hpp"

namespace rankface {

/// A network, and the patch that it sees.
struct PatchNetwork {
    /// Throws an `Error` if the network lacks the property "view".
    explicit PatchNetwork(nn::Network source);

    [[nodiscard]] fixed::Patch patchAround(const Candidate& candidate) const {
        return fixed::patchAround(candidate, side, zoom);
    }

    nn::Network network;
    double view;  ///< The side of its patch, as a multiple of the candidate's side.
    int side;     ///< The side of its patch in pixels, which is the network's input size.
    int zoom;     ///< See `fixed::patchAround`.
};

/// Where a network's result has a score and a box regression.
struct BoxChannels {
    /// Throws an `Error` if the network lacks an output.
    explicit BoxChannels(const nn::Metadata& network);

    /// The log of the odds that there is a face. `channels` is one pixel of the network's result.
    [[nodiscard]] int score(const nn::Activation* channels) const { return asFraction(channels[scoreChannel]) >> 1; }
    [[nodiscard]] int asFraction(nn::Activation value) const { return value << fractionShift; }

    int scoreChannel;
    int shiftChannel;  ///< Of x; that of y follows.
    int scaleChannel;
    std::optional<int> angleChannel;
    int fractionShift;  ///< By how many bits an activation is shifted left to have `fixed::FRACTION_BITS`.
};

/// A network that scores a candidate and corrects it.
struct FaceNetwork : PatchNetwork, BoxChannels {
    /// Throws an `Error` if the network lacks an output.
    explicit FaceNetwork(nn::Network source);

    /// Sliding over a picture, the network finds faces from this width in pixels to twice that.
    [[nodiscard]] double narrowestFace() const { return side / view / std::numbers::sqrt2; }
    /// Applies the network's box regression, and mixes its score into the candidate's with this `weight`.
    /// `mirrored` says that the network saw the mirror image.
    [[nodiscard]] Candidate corrected(const Candidate& candidate, const nn::Activation* channels, int weight,
                                      bool mirrored) const;
};

/// What a `LandmarkNetwork` tells of one face.
struct FaceDescription {
    Landmarks landmarks;
    std::optional<FaceDetails> details;
};

/// A network that places the five landmarks of a face, and may give its details.
struct LandmarkNetwork : PatchNetwork {
    static constexpr int kLandmarkChannels = 2 * std::tuple_size_v<Landmarks>;
    static constexpr int kPoseChannels = 3;
    static constexpr int kOpeningChannels = 3;
    /// The landmarks, the pose and the openings, in that order.
    using Values = std::array<nn::Activation, kLandmarkChannels + kPoseChannels + kOpeningChannels>;

    /// Throws an `Error` if the network lacks the landmarks, or has only one of the outputs "pose" and "openings".
    explicit LandmarkNetwork(nn::Network source);

    /// `channels` is one pixel of the network's result.
    [[nodiscard]] Values valuesIn(const nn::Activation* channels) const;
    [[nodiscard]] FaceDescription describe(const Candidate& candidate, const Values& values) const;

    bool givesDetails;
    /// Where each of those three starts. For a network without details, the last two repeat the first.
    std::array<int, 3> firstChannels{};
};

}  // namespace rankface
