// Releases up to 1.3 could save the built-in model as one cascade with verifier="built-in". Whatever differs there from
// their built-in cascade is an edit to that model.

#include "base/arithmetic.hpp"
#include "base/files.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/cascade/classifier_xml.hpp"
#include "detector/model/model_content.hpp"

namespace rankface {
namespace {

/// Makes `cascade`, with all its stages, the only proposer of every preset.
void proposeWith(const Classifier& cascade, Verifier& verifier) {
    verifier.proposals = cascade;
    for (PresetPlan& plan : verifier.presets) {
        // The cascade's scores are on a scale of their own, so the first step replaces them, and drops none.
        plan.steps.front() = {plan.steps.front().network};
        plan.cascade = {.stages = countOf(cascade.stages), .levelsPerOctave = cascade.levelsPerOctave};
        plan.pyramid.reset();
    }
}

// The built-in cascade of those releases.
constexpr std::uint64_t kSavedStagesHash = 0x7f6527bd76d7d740;
constexpr int kSavedStride = 2;
constexpr int kSavedPrecision = 8;
constexpr int kSavedLevelsPerOctave = 8;
constexpr double kSavedThreshold = 8.5;

bool hasOwnStages(const Classifier& edited) {
    Classifier stagesAlone;
    stagesAlone.window = edited.window;
    stagesAlone.faceBox = edited.faceBox;
    stagesAlone.stages = edited.stages;
    return stableHash(stagesAlone.toXml()) != kSavedStagesHash;
}

Model builtInModelWith(const Classifier& edited) {
    Verifier verifier = *Model::builtIn().verifier();
    if (hasOwnStages(edited)) proposeWith(edited, verifier);
    if (edited.stride != kSavedStride) verifier.proposals.stride = edited.stride;
    if (edited.precision != kSavedPrecision) verifier.proposals.precision = edited.precision;
    for (PresetPlan& plan : verifier.presets) {
        if (plan.cascade && edited.levelsPerOctave != kSavedLevelsPerOctave)
            plan.cascade->levelsPerOctave = edited.levelsPerOctave;
        if (edited.threshold != kSavedThreshold) plan.threshold = edited.threshold;
    }
    return Model(Model::Content::of(edited, std::make_shared<const Verifier>(std::move(verifier))));
}

}  // namespace

Model Model::loadClassifier(const std::filesystem::path& xml) {
    const ClassifierFile file = parseClassifierFile(readFile(xml, kMaxClassifierBytes), xml.string());
    return file.namesBuiltInModel ? builtInModelWith(file.classifier) : Model(file.classifier);
}

}  // namespace rankface
