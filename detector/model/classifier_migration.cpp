// Releases up to 1.3 could save the built-in model as one cascade with verifier="built-in". Whatever differs there from
// the built-in cascade is an edit to that model.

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
    const Step screen = verifier.plan(Preset::fast).steps.front();
    for (PresetPlan& plan : verifier.presets) {
        if (!plan.cascade) plan.steps.insert(plan.steps.begin(), screen);
        plan.steps.front().weight = Step().weight;  // The cascade's scores are on a scale of their own.
        plan.cascade = {.stages = countOf(cascade.stages), .levelsPerOctave = cascade.levelsPerOctave};
        plan.sliders.clear();
    }
}

Model builtInModelWith(const Classifier& edited) {
    const Model builtIn = Model::builtIn();
    const auto differsIn = [&](auto Classifier::*field) { return edited.*field != builtIn.cascade().*field; };
    Verifier verifier = *builtIn.verifier();
    if (differsIn(&Classifier::stages) || differsIn(&Classifier::window) || differsIn(&Classifier::faceBox))
        proposeWith(edited, verifier);
    if (differsIn(&Classifier::stride)) verifier.proposals.stride = edited.stride;
    if (differsIn(&Classifier::precision)) verifier.proposals.precision = edited.precision;
    for (PresetPlan& plan : verifier.presets) {
        if (plan.cascade && differsIn(&Classifier::levelsPerOctave))
            plan.cascade->levelsPerOctave = edited.levelsPerOctave;
        if (differsIn(&Classifier::threshold)) plan.threshold = edited.threshold;
    }
    return Model(
        {.name = edited.name, .cascade = edited, .verifier = std::make_shared<const Verifier>(std::move(verifier))});
}

}  // namespace

Model Model::loadClassifier(const std::filesystem::path& xml) {
    const ClassifierFile file = parseClassifierFile(readFile(xml, kMaxClassifierBytes), xml.string());
    return file.namesBuiltInModel ? builtInModelWith(file.classifier) : Model(file.classifier);
}

}  // namespace rankface
