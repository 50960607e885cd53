#include "filters/script/graph.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    const script::Script loaded =
        script::loadScript("script", [&](const std::filesystem::path& /*file*/) { return std::string(bytes); });
    const script::Graph graph(script::Declarations(loaded, {640, 480}));
}
