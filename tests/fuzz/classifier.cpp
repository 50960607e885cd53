#include "detector/cpu/lane_program.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    const Classifier classifier = Classifier::parse(bytes);
    const simd::LaneProgram program{Cascade(classifier)};
    if (Classifier::parse(classifier.toXml()).stages != classifier.stages) std::abort();
}
