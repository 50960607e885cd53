#include <numeric>

#include "filters/sensor.hpp"
#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

Packing packingOf(const StageCall& call) {
    return static_cast<Packing>(call.integer("packing"));
}

Extent planUnpacking(StageCall& call) {
    const int bits = bitsPerSample(packingOf(call));
    const std::int64_t group = 8 / std::gcd(bits, 8);  // The fewest samples that fill whole bytes.
    const std::int64_t samplesInInput = call.extent.count() * 32 / bits / group * group;
    call.parameters.try_emplace("bit_depth", std::vector{1.0 * bits});
    call.parameters.try_emplace("count", std::vector{static_cast<double>(std::min(samplesInInput, 2 * kMaxPixels))});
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
    const ParameterInfo packing{.name = "packing",
                                .summary = "How the samples are packed",
                                .fallback = {0},
                                .lowest = 0,
                                .highest = 3,
                                .whole = true,
                                .choices = {kPackingNames.begin(), kPackingNames.end()}};
    const ParameterInfo bitDepth{
        .name = "bit_depth", .summary = "Bits in a sample", .lowest = 1, .highest = 16, .whole = true};
    const ParameterInfo count{
        .name = "count", .summary = "Samples", .lowest = 1, .highest = 2.0 * kMaxPixels, .whole = true};
    registry.push_back({.info = {"bayer_unpack",
                                 "Unpacks a sensor's bytes into one sample for each element",
                                 {{.name = "packed_words", .element = Element::packed, .picture = false}},
                                 {.name = "samples", .element = Element::uint, .picture = false},
                                 {packing, bitDepth, count}},
                        .sizing = Sizing::none,
                        .shader = embedded::bayer_unpack_comp,
                        .runOnCpu = unpackSamples,
                        .plan = planUnpacking,
                        .tolerance = 0});
}

}  // namespace rankface
