#pragma once

#include <array>
#include <string_view>

#include "detector/verifier/face_network.hpp"
#include "rankface/detector.hpp"

namespace rankface {

inline constexpr std::array<std::string_view, 3> kPresetNames{"fast", "balanced", "thorough"};

/// How hard a preset looks.
struct Effort {
    double smallestFace = 0;  ///< In pixels, unless the user gives a size.
    int proposalStages = 0;
    int levelsPerOctave = 0;
    double leniency = 0;  ///< See `ScanRequest`.
    /// The screen stops after turning down this many candidates for each megapixel.
    double rejectionsPerMegapixel = 0;
    double screenThreshold = 0;
    int looks = 0;  ///< Of the refiner. Each starts from the box that the last one corrected.
    double threshold = 0;
};

/// The part of a model that finds more than a cascade alone can. A lenient cascade proposes candidates, a small
/// network called the screen turns most of them down, and a larger one, the refiner, decides about the rest.
struct Verifier {
    Classifier proposals;
    FaceNetwork screen;
    FaceNetwork refiner;
    std::array<Effort, kPresetNames.size()> presets{};

    [[nodiscard]] const Effort& effort(Preset preset) const { return presets.at(static_cast<std::size_t>(preset)); }

    /// Lets every preset take its candidates from the whole of another cascade.
    void proposeWith(const Classifier& cascade) {
        proposals = cascade;
        proposals.verifier = nullptr;
        for (Effort& effort : presets) effort.proposalStages = static_cast<int>(cascade.stages.size());
    }
};

}  // namespace rankface
