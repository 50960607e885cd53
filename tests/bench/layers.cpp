// Each layer of the built-in networks on one thread, as a share of what the processor can multiply.

#include <hwy/targets.h>

#include "detector/model/verifier.hpp"
#include "nn/simd/convolution_kernel.hpp"
#include "rankface/model.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

/// The least of several turns, since other work on the machine only adds time.
double leastSeconds(const std::function<void()>& work) {
    double least = std::numeric_limits<double>::infinity();
    for (int turn = 0; turn < 40; ++turn) {
        Stopwatch watch;
        work();
        least = std::min(least, watch.lap() / 1000);
    }
    return least;
}

/// Multiply-adds of bytes in a second, by the target's instruction for them and nothing else. 0 if it is not known.
double peakOf([[maybe_unused]] std::int64_t target) {
#if defined(__x86_64__)
    constexpr int kRounds = 20'000;
    constexpr int kInARound = 12;
    const double seconds = leastSeconds([&] {
        for (int round = 0; round < kRounds; ++round) {
            if (target == HWY_AVX3_DL)
                asm volatile(".irp r,2,3,4,5,6,7,8,9,10,11,12,13\nvpdpbusd %%zmm0, %%zmm1, %%zmm\\r\n.endr" ::
                                 : "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11",
                                   "xmm12", "xmm13");
            else
                asm volatile(".rept 12\nvpmaddubsw %%ymm0, %%ymm1, %%ymm2\n.endr" ::: "xmm2");
        }
    });
    return (target == HWY_AVX3_DL ? 64.0 : 32.0) * kRounds * kInARound / seconds;
#else
    return 0;
#endif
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
        std::vector<std::int32_t> firstTaps;
        const double least = leastSeconds([&] { nn::simd::convolve(layer, input, output, firstTaps); });
        shape = output.shape();
        const double its = static_cast<double>(shape.values()) * layer.plain.taps();
        shares += peak > 0 ? fmt::format(" {:.0f}", 100 * its / least / peak) : "";
        products += its;
        seconds += least;
    }
    fmt::print("| {} | {:.0f} |{} |\n", name, products / seconds / 1e9, shares);
}

void timeLayers(const std::vector<std::string>& arguments) {
    const Model model = arguments.empty() ? Model::builtIn() : Model::load(arguments.front());
    for (const std::int64_t target : {HWY_AVX3_DL, HWY_AVX2, HWY_NEON}) {
        if ((hwy::SupportedTargets() & target) == 0) continue;
        hwy::SetSupportedTargetsForTest(target);
        const double peak = peakOf(target);
        fmt::print("\n| {}, with a peak of {:.0f} | billions a second | % of the peak, by layer |\n|---|---|---|\n",
                   hwy::TargetName(target), peak / 1e9);
        for (const auto& [name, network] : model.verifier()->networks) printLayers(name, *network, peak);
        hwy::SetSupportedTargetsForTest(0);
    }
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 0, "[MODEL]", rankface::bench::timeLayers);
}
