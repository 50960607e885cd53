#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "detector/options.hpp"
#include "detector/verifier/verifier.hpp"
#include "rankface/analysis.hpp"
#include "rankface/pipeline.hpp"

namespace rankface::workflow {

inline constexpr std::array<std::string_view, 4> kBackendNames{"auto", "gpu", "cpu", "reference"};

/// Everything that a user chooses about which faces a picture gives.
struct DetectionSettings {
    /// At most one of these is set. With neither, the built-in model runs.
    std::filesystem::path classifierFile{};
    std::filesystem::path modelFile{};
    DetectorOptions detector{};
    PreprocessOptions preprocess{};
    bool track = true;
    bool presetNamed = false;  ///< If not, hiding takes the preset with the best recall.

    void useClassifier(const std::filesystem::path& xml) { std::tie(classifierFile, modelFile) = std::pair(xml, ""); }
    void useModel(const std::filesystem::path& json) { std::tie(classifierFile, modelFile) = std::pair("", json); }
    /// The file of either kind, or an empty path.
    [[nodiscard]] const std::filesystem::path& file() const { return modelFile.empty() ? classifierFile : modelFile; }
    [[nodiscard]] Model loadModel() const {
        if (!modelFile.empty()) return Model::load(modelFile);
        return classifierFile.empty() ? Model::builtIn() : Model(Classifier::load(classifierFile));
    }
    /// Takes the preset with the best recall unless one was named, and a threshold that lets weak faces through.
    /// Returns the score above which a face is sure.
    double setUpForHiding(const Model& model) {
        if (!presetNamed) detector.preset = Preset::thorough;
        const HidingThresholds thresholds = HidingThresholds::of(model, detector);
        detector.threshold = thresholds.weak;
        return thresholds.sure;
    }

    [[nodiscard]] PipelineOptions pipelineOptions() const { return {.detector = detector, .preprocess = preprocess}; }

    /// The frames of a video are tracked, unless these settings say otherwise.
    std::vector<Face> findFaces(Pipeline& pipeline, const Picture& picture, bool isVideo) const {
        return isVideo && track && !detector.raw ? pipeline.track(picture) : pipeline.detect(picture);
    }
};

}  // namespace rankface::workflow
