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
     .rejectionsPerMegapixel = 300,
     .screenThreshold = -1,
     .judgeLooks = 1,
     .threshold = 2},
    {.proposalStages = 96,
     .levelsPerOctave = 3,
     .smallestFace = 26,
     .leniency = 0.5,
     .rejectionsPerMegapixel = 1000,
     .screenThreshold = -2,
     .judgeLooks = 2,
     .threshold = 2},
    {.proposalStages = 64,
     .levelsPerOctave = 4,
     .smallestFace = 20,
     .leniency = 0.5,
     .rejectionsPerMegapixel = 3000,
     .screenThreshold = -3,
     .judgeLooks = 3,
     .threshold = 2},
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
