#include <limits>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

constexpr int kFold = 8;

/// Returns (minimum, maximum, mean, 1) over the weighted sums of the pixels' channels.
RANKFACE_VECTORISED Vec4 summarise(const StageCall& call) {
    const ImageView<const Vec4> input = call.in<Vec4>();
    const Vec4 weights{call.number("selection", 0), call.number("selection", 1), call.number("selection", 2),
                       call.number("selection", 3)};
    Vec4 summary{std::numeric_limits<float>::infinity(), -std::numeric_limits<float>::infinity(), 0, 1};
    double sum = 0;
    for (const Vec4& pixel : std::span(input.pixels, static_cast<std::size_t>(call.count()))) {
        const float value = pixel.x * weights.x + pixel.y * weights.y + pixel.z * weights.z + pixel.w * weights.w;
        summary.x = std::min(summary.x, value);
        summary.y = std::max(summary.y, value);
        sum += value;
    }
    summary.z = static_cast<float>(sum / call.count());
    return summary;
}

void summariseOnGpu(const StageCall& call, StageGpu& gpu, const Array& summary, Array::Storage::Use use) {
    ShaderRun run{.name = "reduce",
                  .source = embedded::reduce_comp,
                  .extent = call.extent,
                  .inputs = {{"input_values", call.inputs[0]}},
                  .output = {"output_values", Array()}};
    for (int pass = 1; pass == 1 || run.extent.count() > 1; ++pass) {
        const Extent from = run.extent;
        run.extent = {divideRoundingUp(from.width, kFold), divideRoundingUp(from.height, kFold)};
        run.output.array = run.extent.count() == 1 ? summary : call.scratch(pass, Element::vec4, run.extent);
        if (run.extent.count() == 1) run.outputUse = use;
        run.uniforms = {{"source", {1.0 * from.width, 1.0 * from.height}},
                        {"pass", {1.0 * pass}},
                        {.name = "selection", .values = call.numbers("selection"), .whole = false}};
        gpu.run(run);
        run.inputs.front().array = run.output.array;
    }
}

RANKFACE_VECTORISED void stretchContrast(const StageCall& call) {
    const Vec4 summary = summarise(call);
    const bool flat = summary.y - summary.x < 1e-4F;
    const float lowest = flat ? 0 : summary.x;
    const float gain = flat ? 1 : 1 / (summary.y - summary.x);
    const auto stretched = [=](float value) { return std::clamp((value - lowest) * gain, 0.0F, 1.0F); };
    mapElements<Vec4>(call, [=](const Vec4& pixel) {
        return Vec4{stretched(pixel.x), stretched(pixel.y), stretched(pixel.z), pixel.w};
    });
}

void stretchContrastOnGpu(const StageCall& call, StageGpu& gpu) {
    ShaderRun run = call.shaderRun();
    run.inputs.push_back({"summary", call.scratch(0, Element::vec4, {})});
    summariseOnGpu(call, gpu, run.inputs.back().array, Array::Storage::Use::overwrite);
    gpu.run(run);
}

}  // namespace

void define_reduce(Registry& registry) {
    const ParameterInfo selection{.name = "selection",
                                  .summary = "The weights that turn a colour into one value",
                                  .fallback = {1.0 / 3, 1.0 / 3, 1.0 / 3, 0},
                                  .lowest = -1000,
                                  .highest = 1000,
                                  .length = 4};
    registry.push_back({.info = mapsValues("reduce", "One element: the minimum, maximum and mean of a picture",
                                           Element::vec4, Element::vec4, {selection}),
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::reduce_comp,
                        .runOnCpu = [](const StageCall& call) { *call.out<Vec4>().pixels = summarise(call); },
                        .plan = [](StageCall& /*call*/) { return Extent{}; },
                        .runOnGpu = [](const StageCall& call,
                                       StageGpu& gpu) { summariseOnGpu(call, gpu, call.output, call.outputUse()); }});
    registry.push_back(
        {.info = mapsValues("auto_contrast", "Stretches the darkest value to black and the brightest to white",
                            Element::vec4, Element::vec4, {selection}),
         .sizing = Sizing::widthAndHeight,
         .shader = embedded::reduce_comp,
         .runOnCpu = stretchContrast,
         .runOnGpu = stretchContrastOnGpu});
}

}  // namespace rankface
