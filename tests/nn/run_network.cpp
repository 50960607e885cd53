// Runs a network or a graph on one picture. For each result and each named output, it prints a line of real numbers:
// pixel by pixel, with the channels of a pixel together.
//
//     run_network NETWORK WIDTH HEIGHT < BYTES

#include <fmt/core.h>

#include "base/files.hpp"
#include "nn/simd/graph_executor.hpp"
#include "nn/simd/simd_executor.hpp"

namespace {

using namespace rankface;

template <typename Value>
nn::BasicTensor<Value> readPicture(nn::Shape shape) {
    nn::BasicTensor<Value> picture(shape);
    for (Value& value : picture.values()) value = static_cast<std::uint8_t>(std::getchar());
    return picture;
}

void print(const nn::Metadata& metadata, const nn::Tensor& result) {
    for (const auto& [name, output] : metadata.outputs) {
        fmt::print("{}", name);
        for (int pixel = 0; pixel < result.shape().pixels(); ++pixel) {
            for (int channel = 0; channel < output.channels; ++channel)
                fmt::print(" {}", metadata.toReal(result.at(0, 0, pixel)[output.first + channel]));
        }
        fmt::print("\n");
    }
}

void runNetwork(const nn::Network& network, int width, int height) {
    nn::Workspace workspace;
    workspace.values = readPicture<nn::Activation>({1, height, width, 1});
    nn::simd::makeExecutor(network)->run(workspace);
    print(network, workspace.values);
}

void runGraph(const nn::Graph& graph, int width, int height) {
    nn::simd::GraphWorkspace workspace;
    nn::simd::GraphExecutor(graph).run(readPicture<std::uint8_t>({1, height, width, graph.inputChannels}), workspace);
    for (const nn::Tensor& head : workspace.heads) print(graph, head);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 4) throw std::invalid_argument("usage: run_network NETWORK WIDTH HEIGHT < BYTES");
    const std::string file = readFile(argv[1], 64 * kMebibyte);
    const int width = std::stoi(argv[2]);
    const int height = std::stoi(argv[3]);
    if (file.starts_with("rankface graph")) {
        runGraph(nn::Graph::parse(file), width, height);
    } else {
        runNetwork(nn::Network::parse(file), width, height);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
