// Runs a network on one picture, and prints each named output as a line of real numbers: pixel by pixel, with the
// channels of a pixel together.
//
//     run_network NETWORK WIDTH HEIGHT < BYTES

#include <fmt/core.h>

#include "base/files.hpp"
#include "nn/simd/simd_executor.hpp"

int main(int argc, char** argv) try {
    using namespace rankface;
    if (argc != 4) throw std::invalid_argument("usage: run_network NETWORK WIDTH HEIGHT < BYTES");
    const nn::Network network = nn::Network::parse(readFile(argv[1], 64 * kMebibyte));
    nn::Workspace workspace;
    workspace.values.reshape({1, std::stoi(argv[3]), std::stoi(argv[2]), 1});
    for (nn::Activation& level : workspace.values.values()) level = static_cast<std::uint8_t>(std::getchar());
    nn::simd::makeExecutor(network)->run(workspace);
    for (const auto& [name, output] : network.outputs) {
        fmt::print("{}", name);
        for (int pixel = 0; pixel < workspace.values.shape().pixels(); ++pixel) {
            for (int channel = 0; channel < output.channels; ++channel)
                fmt::print(" {}", network.toReal(workspace.values.at(0, 0, pixel)[output.first + channel]));
        }
        fmt::print("\n");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
