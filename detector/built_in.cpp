#include "detector/verifier/verifier.hpp"
#include "embedded/detector.hpp"

namespace rankface {
namespace {

// Fast, balanced and thorough. docs/performance.md has what each reaches.
constexpr std::array<Effort, 3> kPresets{{
    {.proposalStages = 96,
     .levelsPerOctave = 3,
     .smallestFace = 32,
     .leniency = 0.3,
     .rejectionsPerMegapixel = 200,
     .screenThreshold = -1,
     .judgeLooks = 1,
     .threshold = 1.5},
    {.proposalStages = 112,
     .levelsPerOctave = 3,
     .smallestFace = 28,
     .leniency = 0.4,
     .rejectionsPerMegapixel = 480,
     .screenThreshold = -1.5,
     .judgeLooks = 2,
     .threshold = 2.5},
    {.proposalStages = 96,
     .levelsPerOctave = 4,
     .smallestFace = 20,
     .leniency = 0.5,
     .rejectionsPerMegapixel = 2000,
     .screenThreshold = -2.5,
     .judgeLooks = 2,
     .threshold = 3},
}};

Classifier loadBuiltIn() {
    Classifier classifier = Classifier::parse(embedded::face_xml, "the built-in classifier");
    classifier.verifier = std::make_shared<const Verifier>(
        Verifier::load(Classifier::parse(embedded::face_proposals_xml, "the built-in proposals"),
                       embedded::face_verifier_bin, kPresets));
    return classifier;
}

}  // namespace

Classifier Classifier::builtIn() {
    static const Classifier classifier = loadBuiltIn();
    return classifier;
}

}  // namespace rankface
