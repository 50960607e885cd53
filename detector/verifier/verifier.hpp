#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "detector/verifier/face_network.hpp"
#include "imaging/tone_curve.hpp"
#include "rankface/detector.hpp"

namespace rankface {

inline constexpr std::array<std::string_view, 3> kPresetNames{"fast", "balanced", "thorough"};

/// How a preset runs the cascade that proposes candidates.
struct CascadeEffort {
    int stages = 0;
    int levelsPerOctave = 0;
    /// Added to the last stage's rejection threshold, and in proportion to those before it.
    double strictness = 0;
    double leniency = 0;  ///< See `ScanRequest`.
};

/// How a preset runs the network that proposes candidates.
struct ProposerEffort {
    int levelsPerOctave = 0;
    double threshold = 0;
};

/// How hard a preset looks. It has thresholds and no budget, so what happens to a candidate depends only on its own
/// surroundings: clutter in one place, or a search at further angles, cannot cost a face in another.
struct Effort {
    double smallestFace = 0;  ///< In pixels, unless the user gives a size.
    /// At least one of these two is set.
    std::optional<CascadeEffort> cascade{};
    std::optional<ProposerEffort> proposer{};
    bool screens = true;  ///< Without the screen, the proposals go straight to the refiner.
    /// For each look of the refiner, the score that a candidate must have to get it, and to stay in the running.
    /// Each look starts from the box that the last one corrected.
    std::vector<double> looks{};
    double priorWeight = 0;  ///< The share that the score before the first look keeps in the score after it.
    double threshold = 0;
};

/// The part of a model that finds more than a cascade alone can. A lenient cascade or a network proposes candidates.
/// A small network, the screen, turns most of them down, and a larger one, the refiner, decides about the rest.
struct Verifier {
    ToneCurve toneCurve;  ///< Applied to a frame before any of the others sees it.
    Classifier proposals;
    std::optional<FaceNetwork> proposer;
    FaceNetwork screen;
    FaceNetwork refiner;
    std::optional<LandmarkNetwork> landmarks;
    std::array<Effort, kPresetNames.size()> presets{};

    [[nodiscard]] const Effort& effort(Preset preset) const { return presets.at(static_cast<std::size_t>(preset)); }

    /// Lets every preset take its candidates from the whole of another cascade, and from nothing else.
    void proposeWith(const Classifier& cascade) {
        proposals = cascade;
        proposals.verifier = nullptr;
        for (Effort& effort : presets) {
            effort.cascade = {static_cast<int>(cascade.stages.size()), cascade.levelsPerOctave};
            effort.proposer.reset();
            effort.screens = true;
        }
    }
};

}  // namespace rankface
