#include <cmath>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

constexpr int kMostCoefficients = 32'768;  // llvmpipe silently ends a shader's loops at about twice this.

Extent kernelOf(const StageCall& call) {
    return {call.integer("kernel_size", 0), call.integer("kernel_size", 1), call.integer("kernel_size", 2)};
}

int reachOfKernel(const StageCall& call) {
    return kernelOf(call).height / 2;
}

template <int Dimensions>
Extent planConvolution(StageCall& call) {
    Extent given = call.inputs[1].extent();
    // Coefficients that come as a flat list are taken for a square or a cube, if their number fits one.
    const auto side = static_cast<int>(std::lround(std::pow(given.width, 1.0 / Dimensions)));
    const Extent regular{side, side, Dimensions == 3 ? side : 1};
    if (given.count() == given.width && regular.count() == given.width) given = regular;
    call.parameters.try_emplace("kernel_size",
                                std::vector<double>{1.0 * given.width, 1.0 * given.height, 1.0 * given.depth});
    const Extent kernel = kernelOf(call);
    if (kernel.count() > kMostCoefficients)
        fail<UsageError>("kernel_size has {} coefficients; the limit is {}", kernel.count(), kMostCoefficients);
    if (Dimensions == 2 && kernel.depth > 1) fail<UsageError>("kernel_size has a depth; use convolution3d");
    call.requireElements(1, kernel.count());
    return call.extent;
}

/// to[x] += weight × from[x + shift], with x + shift clamped to the row. An element consists of `Parts` floats.
template <int Parts>
void addShiftedRow(const float* __restrict from, int width, int shift, float weight, float* __restrict to) {
    const int first = std::clamp(-shift, 0, width);
    const int end = std::clamp(width - shift, first, width);
    for (int i = 0; i < first * Parts; ++i) to[i] += weight * from[i % Parts];
    for (int i = first * Parts; i < end * Parts; ++i) to[i] += weight * from[i + shift * Parts];
    for (int i = end * Parts; i < width * Parts; ++i) to[i] += weight * from[(width - 1) * Parts + i % Parts];
}

template <int Parts>
void convolveRows(const StageCall& call) {
    const auto [width, height, depth] = call.extent;
    const Extent kernel = kernelOf(call);
    const float* input = call.in<float>().pixels;
    const float* coefficients = call.in<float>(1).pixels;
    float* output = call.out<float>().pixels;
    const std::ptrdiff_t pitch = std::ptrdiff_t{width} * Parts;
    for (int row = 0; row < height * depth; ++row) {
        std::fill_n(output + row * pitch, pitch, 0.0F);
        for (int tap = 0; tap < kernel.count(); ++tap) {
            const int shiftX = kernel.width / 2 - tap % kernel.width;
            const int shiftY = kernel.height / 2 - tap / kernel.width % kernel.height;
            const int shiftZ = kernel.depth / 2 - tap / kernel.width / kernel.height;
            const int y = std::clamp(row % height + shiftY, 0, height - 1);
            const int z = std::clamp(row / height + shiftZ, 0, depth - 1);
            const float* source = input + (z * height + y) * pitch;
            addShiftedRow<Parts>(source, width, shiftX, coefficients[tap], output + row * pitch);
        }
    }
}

RANKFACE_VECTORISED void convolvePairs(const StageCall& call) {
    convolveRows<2>(call);
}
RANKFACE_VECTORISED void convolveColours(const StageCall& call) {
    convolveRows<4>(call);
    const Vec4* input = call.in<Vec4>().pixels;
    Vec4* output = call.out<Vec4>().pixels;
    for (int index = 0, count = call.count(); index < count; ++index) output[index].w = input[index].w;
}
RANKFACE_VECTORISED void convolveVolume(const StageCall& call) {
    convolveRows<1>(call);
}

StageInfo convolutionInfo(const char* name, const char* summary, Element element) {
    const ParameterInfo kernelSize{.name = "kernel_size",
                                   .summary = "The kernel's width, height and depth",
                                   .lowest = 1,
                                   .highest = kMostCoefficients,
                                   .whole = true,
                                   .length = 3};
    StageInfo info = mapsValues(name, summary, element, element, {kernelSize});
    info.inputs.push_back({.name = "coefficients", .element = Element::float32, .picture = false});
    return info;
}

}  // namespace

void define_convolution(Registry& registry) {
    registry.push_back(
        {.info = convolutionInfo("convolution2d", "Convolves both channels with one kernel", Element::vec2),
         .sizing = Sizing::dimensions,
         .shader = embedded::convolution_comp,
         .runOnCpu = convolvePairs,
         .reachInRows = reachOfKernel,
         .plan = planConvolution<2>});
    registry.push_back(
        {.info = convolutionInfo("convolution_color", "Convolves red, green and blue with one kernel", Element::vec4),
         .sizing = Sizing::dimensions,
         .shader = embedded::convolution_comp,
         .runOnCpu = convolveColours,
         .reachInRows = reachOfKernel,
         .plan = planConvolution<2>});
    registry.push_back({.info = convolutionInfo("convolution3d", "Convolves a volume", Element::float32),
                        .sizing = Sizing::dimensions,
                        .shader = embedded::convolution_comp,
                        .runOnCpu = convolveVolume,
                        .reachInRows = reachOfKernel,
                        .plan = planConvolution<3>});
}

}  // namespace rankface
