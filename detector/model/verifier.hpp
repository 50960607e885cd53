#pragma once

// The part of a model that finds more than a cascade alone can: proposers, and steps that score what they propose.
// It is plain data that never changes once it is loaded, so threads may share it.

#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "detector/cascade/cascade.hpp"
#include "detector/model/feature_pyramid.hpp"
#include "imaging/tone_curve.hpp"
#include "rankface/detector.hpp"

namespace rankface {

inline constexpr std::array<std::string_view, 3> kPresetNames{"fast", "balanced", "thorough"};

using fixed::Calibration;
inline constexpr Calibration kUncalibrated{.slope = 1 << fixed::FRACTION_BITS, .offset = 0};

/// How a preset runs the model's lenient cascade.
struct CascadeProposer {
    int stages = 0;
    int levelsPerOctave = 0;
    /// Raises the rejection thresholds: that of the last stage by this, and earlier ones by proportionally less.
    double strictness = 0;
    double leniency = 0;      ///< See `ScanRequest`.
    double smallestFace = 0;  ///< Smaller faces are left to the other proposers.
    Calibration calibration = kUncalibrated;
};

/// How a preset runs the model's feature pyramid network.
struct PyramidProposer {
    /// The frame is resized so that the smallest face that is looked for has this width. The time grows with its
    /// square.
    double facePixels = 0;
    /// For faces that are too wide for one level, the network also runs on another that is so many times smaller.
    double levelRatio = 4;
    Score dropBelow = 0;  ///< After the calibration.
    Calibration calibration = kUncalibrated;
};

/// A network that slides over the frame, at scales that are an octave apart or a fraction of one.
struct SlidingProposer {
    std::shared_ptr<const FaceNetwork> network;
    int levelsPerOctave = 1;
    Score dropBelow = 0;
    /// The width of the narrowest face at one of its scales. The other scales follow from it and `levelsPerOctave`.
    double firstFace = 0;
};

/// One run of a network over the candidates that are left. It corrects their boxes and their scores.
struct Step {
    std::shared_ptr<const FaceNetwork> network;
    bool mirrored = false;
    /// The network's share in the new score, with `fixed::FRACTION_BITS`. The rest is the candidate's old score.
    int weight = 1 << fixed::FRACTION_BITS;
    /// Before the network runs, candidates that score less are dropped, and non-maximum suppression is applied.
    std::optional<Score> dropBelow{};
    /// After that, candidates that score more are accepted, and skip this step and the rest. It needs `dropBelow`.
    std::optional<Score> acceptAbove{};
};

/// Draws the score towards a prior if the frame shows little of a face. Much that is no face looks like a tiny one, or
/// like half of one. Low scores stay as they are, so that doubtful faces of all kinds keep their order.
struct Shrinkage {
    double towards = 0;
    double narrowerThan = 0;     ///< In pixels.
    double lessVisibleThan = 0;  ///< As `visibleShare` gives it.

    [[nodiscard]] double applied(double score, double width, double visible) const {
        const double ifNarrow = width < narrowerThan ? std::sqrt(width / narrowerThan) : 1;
        const double ifCut = visible < lessVisibleThan ? visible / lessVisibleThan : 1;
        return score - std::max(score - towards, 0.0) * (1 - ifNarrow * ifCut);
    }
};

/// What a preset does. It has thresholds and no budget, so what happens to a candidate depends only on its own
/// surroundings: clutter in one place, or a search at further angles, cannot cost a face in another.
struct PresetPlan {
    double smallestFace = 0;  ///< In pixels, unless the user gives a size.
    /// There is at least one proposer of some kind.
    std::optional<CascadeProposer> cascade{};
    std::vector<SlidingProposer> sliders{};
    std::optional<PyramidProposer> pyramid{};
    double closeUpScore = 0;  ///< With this, a face that fills the frame enters the steps. It needs no proposer.
    std::vector<Step> steps{};
    Shrinkage shrinkage{};  ///< It is applied after the last step.
    double threshold = 0;

    /// `Candidate::proposer` is 0 for the cascade. The sliding networks follow it, and this follows them.
    [[nodiscard]] int numberOfPyramid() const { return countOf(sliders) + 1; }
    [[nodiscard]] bool hasNetworkProposer() const { return pyramid || !sliders.empty(); }
};

struct Verifier {
    ToneCurve toneCurve;  ///< Applied to a frame before anything else sees it.
    Classifier proposals;
    /// The keys are the names that the model's file gives them.
    std::map<std::string, std::shared_ptr<const FaceNetwork>> networks{};
    std::shared_ptr<const FeaturePyramid> featurePyramid{};  ///< Null only if no preset runs it.
    std::shared_ptr<const LandmarkNetwork> landmarks{};      ///< May be null.
    std::array<PresetPlan, kPresetNames.size()> presets{};

    /// The name of one of `networks`.
    [[nodiscard]] const std::string& nameOf(const FaceNetwork& network) const {
        return std::ranges::find(networks, &network, [](const auto& entry) { return entry.second.get(); })->first;
    }
    [[nodiscard]] const PresetPlan& plan(Preset preset) const { return presets.at(static_cast<std::size_t>(preset)); }
};

}  // namespace rankface
