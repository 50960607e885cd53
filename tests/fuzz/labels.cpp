#include "tools/evaluation/labels.hpp"

#include "tests/fuzz/harness.hpp"
#include "tools/evaluation/tracks.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    if (bytes.starts_with("frame")) {
        evaluation::parseTrackLabels(bytes, "labels");
    } else {
        evaluation::parseLabels(bytes, "labels");
    }
}
