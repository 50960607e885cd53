#include "nn/simd/graph_executor.hpp"
#include "nn/simd/simd_executor.hpp"
#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface::nn;
    if (bytes.starts_with("rankface graph")) {
        const Graph graph = Graph::parse(bytes);
        simd::GraphWorkspace workspace;
        simd::GraphExecutor(graph, /*bandPixels=*/1).run(ByteTensor({1, 9, 5, graph.inputChannels}), workspace);
        return;
    }
    const Network network = Network::parse(bytes);
    Workspace workspace;
    workspace.values.reshape({1, network.inputSide(), network.inputSide(), 1});
    simd::makeExecutor(network)->run(workspace);
}
