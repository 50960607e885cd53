// The networks on one thread, as a share of what the processor can multiply. It times each layer of a model's networks,
// or a whole graph on pictures of several sizes.

#include <hwy/targets.h>

#include "base/files.hpp"
#include "base/random.hpp"
#include "detector/model/verifier.hpp"
#include "nn/simd/convolution_kernel.hpp"
#include "nn/simd/graph_executor.hpp"
#include "rankface/model.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

/// The least of several turns, since other work on the machine only adds time.
double leastSeconds(const std::function<void()>& work, int turns = 40) {
    double least = std::numeric_limits<double>::infinity();
    for (int turn = 0; turn < turns; ++turn) {
        Stopwatch watch;
        work();
        least = std::min(least, watch.lap() / 1000);
    }
    return least;
}

struct InstructionSet {
    const char* name;
    std::int64_t target;
    bool hasAvxVnni = false;
};

/// Multiply-adds of bytes in a second, by the instruction for them and nothing else. 0 if it is not known.
double peakOf([[maybe_unused]] InstructionSet set) {
#if defined(__x86_64__)
    constexpr int kRounds = 20'000;
    constexpr int kInARound = 12;
    const double seconds = leastSeconds([&] {
        for (int round = 0; round < kRounds; ++round) {
            if (set.target == HWY_AVX3_DL)
                asm volatile(".irp r,2,3,4,5,6,7,8,9,10,11,12,13\nvpdpbusd %%zmm0, %%zmm1, %%zmm\\r\n.endr" ::
                                 : "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11",
                                   "xmm12", "xmm13");
            else
                asm volatile(".rept 12\nvpmaddubsw %%ymm0, %%ymm1, %%ymm2\n.endr" ::: "xmm2");
        }
    });
    return (set.target == HWY_AVX3_DL ? 64.0 : 32.0) * kRounds * kInARound / seconds;
#else
    return 0;
#endif
}

/// Calls `measure` once for each instruction set that the processor has, with its name and its peak.
void forEachInstructionSet(const std::function<void(const char* name, double peak)>& measure) {
    for (const InstructionSet set :
         {InstructionSet{.name = "AVX-512 VNNI", .target = HWY_AVX3_DL},
          InstructionSet{.name = "AVX-VNNI", .target = HWY_AVX2, .hasAvxVnni = true},
          InstructionSet{.name = "AVX2", .target = HWY_AVX2}, InstructionSet{.name = "NEON", .target = HWY_NEON}}) {
        nn::simd::allowAvxVnni(set.hasAvxVnni);
        if ((hwy::SupportedTargets() & set.target) == 0 || nn::simd::usesAvxVnni() != set.hasAvxVnni) continue;
        hwy::SetSupportedTargetsForTest(set.target);
        measure(set.name, peakOf(set));
        hwy::SetSupportedTargetsForTest(0);
    }
}

void printLayers(const std::string& name, const PatchNetwork& patchNetwork, double peak) {
    // What the detector runs at once: a tile of a picture, or a batch of patches.
    const nn::Network& network = patchNetwork.network;
    nn::Shape shape =
        network.slides() ? nn::Shape{1, 256, 256, 1} : nn::Shape{12, patchNetwork.side, patchNetwork.side, 1};
    std::string shares;
    double products = 0;
    double seconds = 0;
    for (const nn::simd::PackedConvolution& layer : nn::simd::packConvolutions(network)) {
        const nn::Tensor input(shape);
        nn::Tensor output;
        std::vector<std::int32_t> scratch;
        const double layerSeconds = leastSeconds([&] { nn::simd::convolve(layer, input, output, scratch); });
        shape = output.shape();
        const double layerProducts = static_cast<double>(shape.values()) * layer.plain.taps();
        if (peak > 0) shares += fmt::format(" {:.0f}", 100 * layerProducts / layerSeconds / peak);
        products += layerProducts;
        seconds += layerSeconds;
    }
    fmt::print("| {} | {:.0f} |{} |\n", name, products / seconds / 1e9, shares);
}

double multiplyAddsOf(const nn::Graph& graph, nn::Shape input) {
    const std::vector<nn::FeatureMap> maps = graph.maps();
    double total = 0;
    for (std::size_t layer = 0; layer < graph.layers.size(); ++layer) {
        if (const auto* convolution = std::get_if<nn::Convolution>(&graph.layers[layer].operation))
            total += static_cast<double>(maps[layer + 1].shapeFor(input).values()) * convolution->taps();
    }
    return total;
}

/// The graph takes YCbCr 4:2:0, so a pixel of its input is 2×2 pixels of the picture.
void timeGraph(const nn::Graph& graph) {
    constexpr int kTurns = 7;
    fmt::print("\n| instructions | picture | ms per megapixel | % of the peak | ms per megapixel without bands |\n");
    fmt::print("|---|---|---|---|---|\n");
    forEachInstructionSet([&](const char* set, double peak) {
        const nn::simd::GraphExecutor inBands(graph);
        const nn::simd::GraphExecutor allAtOnce(graph, 1 << 30);
        for (const Size size : {Size{448, 336}, Size{1024, 768}, Size{1920, 1080}}) {
            nn::ByteTensor input({1, size.height / 2, size.width / 2, graph.inputChannels});
            Random random(1);
            for (std::uint8_t& value : input.values()) value = static_cast<std::uint8_t>(random.below(256));
            nn::simd::GraphWorkspace workspace;
            const double seconds = leastSeconds([&] { inBands.run(input, workspace); }, kTurns);
            const double withoutBands = leastSeconds([&] { allAtOnce.run(input, workspace); }, kTurns);
            const double perMegapixel = 1e9 / (size.width * size.height);
            const double share = peak > 0 ? multiplyAddsOf(graph, input.shape()) / seconds / peak : 0;
            fmt::print("| {} | {}×{} | {:.2f} | {:.0f} | {:.2f} |\n", set, size.width, size.height,
                       seconds * perMegapixel, 100 * share, withoutBands * perMegapixel);
        }
    });
}

void timeModel(const Model& model) {
    forEachInstructionSet([&](const char* set, double peak) {
        fmt::print("\n| {}, with a peak of {:.0f} | billions a second | % of the peak, by layer |\n|---|---|---|\n",
                   set, peak / 1e9);
        for (const auto& [name, network] : model.verifier()->networks) printLayers(name, *network, peak);
    });
    if (model.verifier()->featurePyramid) timeGraph(model.verifier()->featurePyramid->graph);
}

void timeLayers(const std::vector<std::string>& arguments) {
    if (arguments.empty()) {
        timeModel(Model::builtIn());
    } else if (arguments.front().ends_with(".net")) {
        timeGraph(nn::Graph::parse(readFile(arguments.front(), 64 * kMebibyte)));
    } else {
        timeModel(Model::load(arguments.front()));
    }
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 0, "[MODEL | GRAPH.net]", rankface::bench::timeLayers);
}
