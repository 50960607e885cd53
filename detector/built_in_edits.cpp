// The built-in model seen as one cascade, and the model that results from edits to that cascade. `Model`'s header lists
// what each edit does.

#include "base/arithmetic.hpp"
#include "detector/model_content.hpp"

namespace rankface {
namespace {

/// Lets every preset take its candidates from the whole of another cascade, and from nothing else.
void proposeWith(const Classifier& cascade, Verifier& verifier) {
    verifier.proposals = cascade;
    verifier.proposals.verifier = nullptr;
    const Step screen = verifier.plan(Preset::fast).steps.front();
    for (PresetPlan& plan : verifier.presets) {
        if (!plan.cascade) plan.steps.insert(plan.steps.begin(), screen);
        plan.steps.front().weight = Step().weight;  // The cascade's scores are on a scale of their own.
        plan.cascade = {countOf(cascade.stages), cascade.levelsPerOctave};
        plan.sliders.clear();
    }
}

Model::Content contentOf(const Classifier& edited) {
    Model::Content content{edited.name, edited, nullptr};
    content.cascade.verifier = nullptr;
    if (!edited.verifier) return content;

    const Model builtIn = Model::builtIn();
    const auto changed = [&](auto Classifier::*field) { return edited.*field != builtIn.cascade().*field; };
    Verifier verifier = *edited.verifier;
    if (changed(&Classifier::stages) || changed(&Classifier::window) || changed(&Classifier::faceBox))
        proposeWith(edited, verifier);
    if (changed(&Classifier::stride)) verifier.proposals.stride = edited.stride;
    if (changed(&Classifier::precision)) verifier.proposals.precision = edited.precision;
    for (PresetPlan& plan : verifier.presets) {
        if (plan.cascade && changed(&Classifier::levelsPerOctave))
            plan.cascade->levelsPerOctave = edited.levelsPerOctave;
        if (changed(&Classifier::threshold)) plan.threshold = edited.threshold;
    }
    content.verifier = std::make_shared<const Verifier>(std::move(verifier));
    return content;
}

}  // namespace

Model::Model(const Classifier& classifier) : Model(contentOf(classifier)) {}

Classifier Classifier::builtIn() {
    const Model model = Model::builtIn();
    Classifier classifier = model.cascade();
    classifier.verifier = model.verifier();
    return classifier;
}

}  // namespace rankface
