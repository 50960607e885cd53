#include "detector/search/method.hpp"

#include "base/arithmetic.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/search/options.hpp"

namespace rankface {
namespace {

void apply(const CascadeProposer& proposer, Classifier& cascade) {
    cascade.stages.resize(static_cast<std::size_t>(std::min(proposer.stages, countOf(cascade.stages))));
    cascade.levelsPerOctave = proposer.levelsPerOctave;
    for (int index = 0; index < countOf(cascade.stages); ++index)
        cascade.stages[index].rejectBelow += proposer.strictness * (index + 1) / countOf(cascade.stages);
}

}  // namespace

MethodPtr Method::of(const Model& model, const DetectorOptions& options) {
    checkOptions(options);
    auto method = std::make_shared<Method>();
    method->raw = options.raw;
    method->verifier = options.verify && !options.raw ? model.verifier() : nullptr;
    method->classifier = method->verifier ? method->verifier->proposals : model.cascade();
    Classifier& cascade = method->classifier;
    if (options.raw) cascade.faceBox = {0, 0, 1, 1};
    static_cast<PresetPlan&>(*method) =
        method->verifier ? method->verifier->plan(options.preset)
                         : PresetPlan{.smallestFace = method->faceInWindow(), .threshold = cascade.threshold};
    method->threshold = options.threshold.value_or(method->threshold);
    if (method->cascade) apply(*method->cascade, cascade);
    cascade.stride = options.stride.value_or(cascade.stride);
    cascade.levelsPerOctave = options.levelsPerOctave.value_or(cascade.levelsPerOctave);
    cascade.precision = options.precision.value_or(cascade.precision);
    checkClassifier(cascade);
    return method;
}

const ToneCurve* Method::toneCurve() const {
    if (verifier && !verifier->toneCurve.lines.empty()) return &verifier->toneCurve;
    return !verifier && classifier.liftsShadows ? &ToneCurve::forShadows() : nullptr;
}

}  // namespace rankface
