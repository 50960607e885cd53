#include <array>
#include <cmath>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

// A Stockham FFT with one pass for each prime factor of the length. A power of two is thus all radix 2, and a prime
// is the direct sum. With `done` the product of the earlier radices and span = done × radix, a pass computes
//
//     out[o] = Σ in[(o / span) × done + o mod done + r × length / radix] × W^(r × (o mod span) × length / span)

constexpr int kLargestRadix = 60'000;  // llvmpipe silently ends a shader's loops at about 65,000 iterations.
constexpr int kLines = 16;             // Transformed together on the CPU, one in each lane.

struct Transform {
    int length;
    int step;  // From an element of a line to the next.
    float normalization;
    std::vector<int> radices;
};

/// In rising order. The number 1 gets the factor 1, so that every transform has a pass.
std::vector<int> primeFactors(int number) {
    std::vector<int> factors;
    for (int factor = 2; factor <= number / factor; ++factor) {
        for (; number % factor == 0; number /= factor) factors.push_back(factor);
    }
    if (number > 1 || factors.empty()) factors.push_back(number);
    return factors;
}

Transform transformOf(const StageCall& call) {
    const bool rows = call.definition->info.name == "dft_rows";
    const int length = rows ? call.extent.width : call.extent.height;
    const float usual = call.integer("direction") > 0 ? 1 / static_cast<float>(length) : 1;
    return {.length = length,
            .step = rows ? 1 : call.extent.width,
            .normalization = call.has("normalization") ? call.number("normalization") : usual,
            .radices = primeFactors(length)};
}

Extent planTransform(StageCall& call) {
    if (call.integer("direction") == 0) fail<UsageError>("direction must be -1 or 1");
    if (const Transform transform = transformOf(call); transform.radices.back() > kLargestRadix) {
        fail("the length {} has a prime factor past the limit of {}", transform.length, kLargestRadix);
    }
    return call.extent;
}

/// The twiddle factors, which are the powers of W. They are computed here, since a GPU's sine may have only 11 bits.
Array twiddlesOf(const StageCall& call, int length) {
    Array table = call.scratch(0, Element::vec2, {length});
    const std::span<Vec2> powers = table.edit<Vec2>();
    for (int i = 0; i < length; ++i) {
        const double angle = call.integer("direction") * 2 * std::numbers::pi * i / length;
        powers[i] = {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
    }
    return table;
}

struct alignas(64) ComplexLanes {
    std::array<float, kLines> real;
    std::array<float, kLines> imaginary;
};

void transformPass(const ComplexLanes* __restrict from, const Vec2* twiddles, int length, int done, int radix,
                   ComplexLanes* __restrict to) {
    const int span = done * radix;
    const int termStep = length / radix;
    const int turnStep = length / span;
    for (int group = 0; group < turnStep; ++group) {
        int offset = 0;  // This is `place % done`, without the division.
        for (int place = 0; place < span; ++place) {
            const ComplexLanes* term = from + std::ptrdiff_t{group} * done + offset;
            offset = offset + 1 == done ? 0 : offset + 1;
            ComplexLanes& sum = *to++;
            sum = *term;
            for (int r = 1, turn = 0; r < radix; ++r) {
                term += termStep;
                turn += place * turnStep;
                if (turn >= length) turn -= length;
                const Vec2 w = twiddles[turn];
                for (int lane = 0; lane < kLines; ++lane)
                    sum.real[lane] += term->real[lane] * w.x - term->imaginary[lane] * w.y;
                for (int lane = 0; lane < kLines; ++lane)
                    sum.imaginary[lane] += term->real[lane] * w.y + term->imaginary[lane] * w.x;
            }
        }
    }
}

RANKFACE_VECTORISED void transformOnCpu(const StageCall& call) {
    const auto [length, step, normalization, radices] = transformOf(call);
    const Array twiddles = twiddlesOf(call, length);
    const Vec2* input = call.in<Vec2>().pixels;
    Vec2* output = call.out<Vec2>().pixels;
    std::vector<ComplexLanes> lanes(static_cast<std::size_t>(length));
    std::vector<ComplexLanes> spare = lanes;
    const int lineCount = call.count() / length;
    for (int first = 0; first < lineCount; first += kLines) {
        std::array<int, kLines> starts{};
        for (int lane = 0; lane < kLines; ++lane) {
            const int line = std::min(first + lane, lineCount - 1);  // Spare lanes repeat the last line.
            starts[lane] = line / step * step * length + line % step;
        }
        for (int i = 0; i < length; ++i) {
            for (int lane = 0; lane < kLines; ++lane) {
                lanes[i].real[lane] = input[starts[lane] + i * step].x;
                lanes[i].imaginary[lane] = input[starts[lane] + i * step].y;
            }
        }
        int done = 1;
        for (const int radix : radices) {
            transformPass(lanes.data(), twiddles.values<Vec2>().data(), length, done, radix, spare.data());
            std::swap(lanes, spare);
            done *= radix;
        }
        for (int i = 0; i < length; ++i) {
            for (int lane = 0; lane < kLines; ++lane)
                output[starts[lane] + i * step] = {lanes[i].real[lane] * normalization,
                                                   lanes[i].imaginary[lane] * normalization};
        }
    }
}

void transformOnGpu(const StageCall& call, StageGpu& gpu) {
    const auto [length, step, normalization, radices] = transformOf(call);
    const std::array between{call.scratch(1, Element::vec2, call.extent), call.scratch(2, Element::vec2, call.extent)};
    ShaderRun run = call.shaderRun();
    run.inputs.push_back({"twiddles", twiddlesOf(call, length)});
    int done = 1;
    for (int pass = 0; pass < countOf(radices); ++pass) {
        const bool last = pass + 1 == countOf(radices);
        run.output.array = last ? call.output : between[pass % 2];
        run.outputUse = last ? call.outputUse() : Array::Storage::Use::overwrite;
        run.uniforms = {{"line", {1.0 * length, 1.0 * step}},
                        {"done", {1.0 * done}},
                        {"radix", {1.0 * radices[pass]}},
                        {.name = "scale", .values = {last ? normalization : 1.0}, .whole = false}};
        gpu.run(run);
        done *= radices[pass];
        run.inputs.front().array = run.output.array;
    }
}

}  // namespace

void define_dft(Registry& registry) {
    const ParameterInfo direction{.name = "direction",
                                  .summary = "-1 forward, 1 inverse",
                                  .fallback = {-1},
                                  .lowest = -1,
                                  .highest = 1,
                                  .whole = true};
    const ParameterInfo normalization{
        .name = "normalization",
        .summary = "A factor for the result; unless given, 1 forward and 1/length inverse",
        .lowest = -1e30,
        .highest = 1e30};
    for (const std::string lines : {"rows", "columns"}) {
        registry.push_back({.info = mapsValues("dft_" + lines, "The complex Fourier transform of all " + lines,
                                               Element::vec2, Element::vec2, {direction, normalization}),
                            .sizing = Sizing::dimensions,
                            .shader = embedded::dft_comp,
                            .runOnCpu = transformOnCpu,
                            .plan = planTransform,
                            .runOnGpu = transformOnGpu});
    }
}

}  // namespace rankface
