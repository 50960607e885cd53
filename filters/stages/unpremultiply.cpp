#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

/// A bound target of another size is written only where both pictures are.
Extent planCommonExtent(StageCall& call) {
    if (!call.outputBound) return call.extent;
    return {std::min(call.extent.width, call.output.extent().width),
            std::min(call.extent.height, call.output.extent().height)};
}

void unpremultiplyOnCpu(const StageCall& call) {
    const ImageView<const Rgba> input = call.in<Rgba>();
    const ImageView<Rgba> output{call.out<Rgba>().pixels, call.output.extent().width, call.output.extent().height};
    for (int y = 0; y < std::min(input.height, output.height); ++y) {
        for (int x = 0; x < std::min(input.width, output.width); ++x) {
            const Rgba pixel = input.at(x, y);
            const auto straight = [&](int colour) {
                const int divided = pixel.a == 0 ? 0 : (colour * 255 + pixel.a / 2) / pixel.a;
                return static_cast<std::uint8_t>(std::min(255, divided));
            };
            output.at(x, y) = {straight(pixel.r), straight(pixel.g), straight(pixel.b), pixel.a};
        }
    }
}

void unpremultiplyOnGpu(const StageCall& call, StageGpu& gpu) {
    const Extent target = call.output.extent();
    const Size common{std::min(call.extent.width, target.width), std::min(call.extent.height, target.height)};
    ShaderRun run = call.shaderRun();
    run.extent = {gpu::kGroupSize, divideRoundingUp(common.width, 8), divideRoundingUp(common.height, 8)};
    run.uniforms = {{"area", {1.0 * common.width, 1.0 * common.height}},
                    {"pitches", {1.0 * call.extent.width, 1.0 * target.width}}};
    gpu.run(run);
}

}  // namespace

void define_unpremultiply(Registry& registry) {
    registry.push_back(
        {.info = mapsValues("unpremultiply", "Divides each colour by its alpha", Element::rgba8, Element::rgba8),
         .sizing = Sizing::widthAndHeight,
         .shader = embedded::unpremultiply_comp,
         .runOnCpu = unpremultiplyOnCpu,
         .plan = planCommonExtent,
         .runOnGpu = unpremultiplyOnGpu,
         .tolerance = 0});
}

}  // namespace rankface
