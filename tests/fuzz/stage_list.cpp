#include "filters/conversion.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    if (bytes.find_first_of("/\\") != std::string_view::npos) return;  // A port may name a file; stay in this folder.
    Flow flow;
    withConversions(Chain::parse(bytes), flow);
}
