#include "nn/simd/simd_executor.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface::nn;
    const Network network = Network::parse(bytes);
    Workspace workspace;
    workspace.values.reshape({1, network.inputSide(), network.inputSide(), 1});
    simd::makeExecutor(network)->run(workspace);
}
