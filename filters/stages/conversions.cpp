#include <cmath>

#include "filters/stage_definition.hpp"
#include "imaging/resident_grey.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void findMagnitudes(const StageCall& call) {
    mapElements<Vec2>(call, [](const Vec2& pair) { return std::sqrt(pair.x * pair.x + pair.y * pair.y); });
}

RANKFACE_VECTORISED void unpackColours(const StageCall& call) {
    const std::uint8_t* __restrict bytes = call.in<std::uint8_t>().pixels;
    float* __restrict values = call.out<float>().pixels;
    for (std::int64_t i = 0, count = 4 * call.extent.count(); i < count; ++i)
        values[i] = static_cast<float>(bytes[i]) / 255;
}

RANKFACE_VECTORISED void packColours(const StageCall& call) {
    const float* values = call.in<float>().pixels;
    std::transform(values, values + 4 * call.extent.count(), call.out<std::uint8_t>().pixels, toByte);
}

Extent planPaddedRows(StageCall& call) {
    return {ResidentGrey::pitchFor(call.extent.width) / 4, call.extent.height};
}

void packGreyRows(const StageCall& call) {
    const GreyImage grey = toGrey(call.in<Rgba>());
    const ImageView<std::uint8_t> rows{call.out<std::uint8_t>().pixels, ResidentGrey::pitchFor(grey.width()),
                                       grey.height()};
    for (int y = 0; y < rows.height; ++y) {
        std::uint8_t* padding = std::copy_n(grey.view().row(y), grey.width(), rows.row(y));
        std::fill(padding, rows.row(y + 1), 0);
    }
}

void packGreyRowsOnGpu(const StageCall& call, StageGpu& gpu) {
    ShaderRun run = call.shaderRun();
    run.extent = {ResidentGrey::pitchFor(call.extent.width) / 4, call.extent.height};
    run.uniforms = {{"width", {1.0 * call.extent.width}}};
    gpu.run(run);
}

}  // namespace

void define_conversions(Registry& registry) {
    const auto add = [&](const char* name, const char* summary, Element from, Element to,
                         void (*onCpu)(const StageCall&)) -> StageDefinition& {
        return registry.emplace_back(StageDefinition{.info = mapsValues(name, summary, from, to),
                                                     .shader = embedded::conversions_comp,
                                                     .runOnCpu = onCpu,
                                                     .reachInRows = reachOf<0>});
    };
    add("unpack_color", "Bytes to values from 0 to 1", Element::rgba8, Element::vec4, unpackColours);
    add("pack_color", "Values from 0 to 1 to bytes", Element::vec4, Element::rgba8, packColours).tolerance = 0;
    add("gray_to_color", "The same value in red, green and blue", Element::float32, Element::vec4,
        [](const StageCall& call) {
            mapElements<float>(call, [](float value) { return Vec4{value, value, value, 1}; });
        });
    add("to_complex", "Each value as (value, 0)", Element::float32, Element::vec2, [](const StageCall& call) {
        mapElements<float>(call, [](float value) { return Vec2{value, 0}; });
    });
    add("real_part", "The first of each pair", Element::vec2, Element::float32,
        [](const StageCall& call) { mapElements<Vec2>(call, [](Vec2 pair) { return pair.x; }); });
    add("magnitude", "The length of each pair", Element::vec2, Element::float32, findMagnitudes);
    add("mask_to_gray", "0 stays 0, and anything else becomes 1", Element::uint, Element::float32,
        [](const StageCall& call) {
            mapElements<std::uint32_t>(call, [](std::uint32_t value) { return value != 0 ? 1.0F : 0.0F; });
        });
    registry.push_back({.info = {"pack_gray",
                                 "The grey bytes that the detector reads, each row padded to whole words",
                                 {{"input_values", Element::rgba8}},
                                 {.name = "output_values", .element = Element::packed, .picture = false}},
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::conversions_comp,
                        .runOnCpu = packGreyRows,
                        .plan = planPaddedRows,
                        .runOnGpu = packGreyRowsOnGpu,
                        .tolerance = 0});
}

}  // namespace rankface
