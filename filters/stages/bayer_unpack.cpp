#include "filters/sensor.hpp"
#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

Packing packingOf(const StageCall& call) {
    return static_cast<Packing>(call.integer("packing"));
}

Extent planUnpacking(StageCall& call) {
    const int bits = bitsPerSample(packingOf(call));
    const std::int64_t group = bits == 10 ? 4 : bits == 12 ? 2 : 1;
    call.parameters.try_emplace("bit_depth", 1, bits);
    call.parameters.try_emplace(
        "count", 1, static_cast<double>(std::min(call.extent.count() * 32 / bits / group * group, 2 * kMaxPixels)));
    call.extent = {call.integer("count")};
    checkPacking(packingOf(call), call.integer("bit_depth"), call.count());
    call.requireElements(0, divideRoundingUp<std::int64_t>(call.extent.count() * bits, 32));
    return call.extent;
}

RANKFACE_VECTORISED void unpackSamples(const StageCall& call) {
    const std::uint8_t* __restrict bytes = call.in<std::uint8_t>().pixels;
    std::uint32_t* __restrict samples = call.out<std::uint32_t>().pixels;
    const std::ptrdiff_t count = call.count();
    const auto mipi = [&]<int Group, int LowBits>() {
        for (std::ptrdiff_t group = 0; group < count / Group; ++group) {
            const std::uint8_t* at = bytes + group * (Group + 1);
            for (int i = 0; i < Group; ++i)
                samples[group * Group + i] = at[i] << LowBits | (at[Group] >> (i * LowBits) & ((1 << LowBits) - 1));
        }
    };
    const int mask = (1 << call.integer("bit_depth")) - 1;
    switch (packingOf(call)) {
        case Packing::raw8: std::copy_n(bytes, count, samples); break;
        case Packing::raw16:
            for (std::ptrdiff_t i = 0; i < count; ++i) samples[i] = (bytes[2 * i] | bytes[2 * i + 1] << 8) & mask;
            break;
        case Packing::raw10: mipi.operator()<4, 2>(); break;
        case Packing::raw12: mipi.operator()<2, 4>(); break;
    }
}

}  // namespace

void define_bayer_unpack(Registry& registry) {
    registry.push_back({.info = {"bayer_unpack",
                                 "Unpacks a sensor's bytes into one sample for each element",
                                 {{"packed_words", Element::packed, false}},
                                 {"samples", Element::uint, false},
                                 {{"packing",
                                   "How the samples are packed",
                                   {0},
                                   0,
                                   3,
                                   true,
                                   1,
                                   {kPackingNames.begin(), kPackingNames.end()}},
                                  {"bit_depth", "Bits in a sample", {}, 1, 16, true},
                                  {"count", "Samples", {}, 1, 2.0 * kMaxPixels, true}}},
                        .sizing = Sizing::none,
                        .shader = embedded::bayer_unpack_comp,
                        .runOnCpu = unpackSamples,
                        .plan = planUnpacking,
                        .tolerance = 0});
}

}  // namespace rankface
