#include "tools/evaluation/labels.hpp"

#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    evaluation::parseLabels(bytes, "labels");
}
