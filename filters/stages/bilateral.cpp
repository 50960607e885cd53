#include <array>
#include <bit>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

constexpr int kBilateralStrip = 256;  // Pixels whose sums stay in the first-level cache.

/// The base-2 logarithm of each tap's spatial weight. Added to that of the range weight, it needs only one exponential.
Array spatialExponents(const StageCall& call) {
    const int size = call.integer("size");
    Array table = call.scratch(0, Element::float32, {size, size});
    const std::span<float> exponents = table.edit<float>();
    for (int tap = 0; tap < size * size; ++tap) {
        const int dx = tap % size - size / 2;
        const int dy = tap / size - size / 2;
        const float sigma = call.number("sigma_d");
        exponents[tap] = -static_cast<float>(dx * dx + dy * dy) * std::numbers::log2e_v<float> / (2 * sigma * sigma);
    }
    return table;
}

float rangeFactor(const StageCall& call) {
    return -std::numbers::log2e_v<float> / (2 * call.number("sigma_r") * call.number("sigma_r"));
}

/// 2^x for x up to 0, within 4e-6, in operations that vectorise.
float powerOfTwo(float x) {
    constexpr float kRounder = 12582912;  // 1.5 × 2^23: adding it leaves the nearest whole number in the low bits.
    x = x > -60 ? x : -60;
    const float rounded = x + kRounder;
    const float f = x - (rounded - kRounder);
    const float fraction = 1 + f * (0.69312420F + f * (0.24022349F + f * (0.05590642F + f * 0.00966637F)));
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(fraction) + (std::bit_cast<std::uint32_t>(rounded) << 23));
}

/// Filters one channel of one strip of columns. `padded` holds that channel, with the border repeated around it.
void filterStrip(const StageCall& call, ImageView<const float> padded, std::span<const float> spatial,
                 ImageView<Vec4> output, float Vec4::*channel) {
    const int size = call.integer("size");
    const float range = rangeFactor(call);
    const float keep = call.number("alpha");
    for (int y = 0; y < output.height; ++y) {
        const float* centres = &padded.at(size / 2, y + size / 2);
        alignas(64) std::array<float, kBilateralStrip> weights{};
        alignas(64) std::array<float, kBilateralStrip> changes{};
        for (int tap = 0; tap < size * size; ++tap) {
            const float* others = &padded.at(tap % size, y + tap / size);
            const float exponent = spatial[tap];
            for (int x = 0; x < kBilateralStrip; ++x) {
                const float difference = others[x] - centres[x];
                const float weight = powerOfTwo(exponent + range * difference * difference);
                weights[x] += weight;
                changes[x] += weight * difference;
            }
        }
        for (int x = 0; x < output.width; ++x) {
            output.at(x, y).*channel = centres[x] + (1 - keep) * changes[x] / weights[x];
            output.at(x, y).w = 1;
        }
    }
}

RANKFACE_VECTORISED void bilateralOnCpu(const StageCall& call) {
    const ImageView<const Vec4> input = call.in<Vec4>();
    const ImageView<Vec4> output = call.out<Vec4>();
    const Array spatial = spatialExponents(call);
    const int radius = call.integer("size") / 2;
    Image<float> padded({kBilateralStrip + 2 * radius, input.height + 2 * radius});
    for (int left = 0; left < input.width; left += kBilateralStrip) {
        for (float Vec4::*channel : {&Vec4::x, &Vec4::y, &Vec4::z}) {
            for (int y = 0; y < padded.height(); ++y) {
                for (int x = 0; x < padded.width(); ++x)
                    padded.at(x, y) = input.clampedAt(left + x - radius, y - radius).*channel;
            }
            filterStrip(call, padded, spatial.values<float>(),
                        output.crop(clipped({left, 0, kBilateralStrip, input.height}, input.size())), channel);
        }
    }
}

void bilateralOnGpu(const StageCall& call, StageGpu& gpu) {
    ShaderRun run = call.shaderRun();
    run.inputs.push_back({"spatial", spatialExponents(call)});
    run.uniforms.push_back({.name = "range", .values = {rangeFactor(call)}, .whole = false});
    gpu.run(run);
}

Extent planBilateral(StageCall& call) {
    if (call.integer("size") % 2 == 0) fail<UsageError>("size is {}; it must be odd", call.integer("size"));
    return call.extent;
}

}  // namespace

void define_bilateral(Registry& registry) {
    const ParameterInfo size{.name = "size",
                             .summary = "The side of the neighbourhood, odd",
                             .fallback = {11},
                             .lowest = 1,
                             .highest = 101,
                             .whole = true};
    const ParameterInfo sigmaD{.name = "sigma_d",
                               .summary = "How fast weights fall with distance, in pixels",
                               .fallback = {3},
                               .lowest = 0.01,
                               .highest = 1000};
    const ParameterInfo sigmaR{.name = "sigma_r",
                               .summary = "How fast weights fall with the difference in value",
                               .fallback = {0.1},
                               .lowest = 1e-4,
                               .highest = 1000};
    const ParameterInfo alpha{.name = "alpha",
                              .summary = "The share of the input that is kept",
                              .fallback = {0.2},
                              .lowest = 0,
                              .highest = 1};
    registry.push_back({.info = mapsValues("bilateral", "Smooths each colour channel, but not across its edges",
                                           Element::vec4, Element::vec4, {size, sigmaD, sigmaR, alpha}),
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::bilateral_comp,
                        .runOnCpu = bilateralOnCpu,
                        .reachInRows = [](const StageCall& call) { return call.integer("size") / 2; },
                        .plan = planBilateral,
                        .runOnGpu = bilateralOnGpu,
                        .tolerance = 5e-5});
}

}  // namespace rankface
