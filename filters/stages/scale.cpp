#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void scaleValues(const StageCall& call) {
    const float gain = call.number("gain");
    const float offset = call.number("offset");
    mapElements<float>(call, [=](float value) { return gain * value + offset; });
}

RANKFACE_VECTORISED void scaleColours(const StageCall& call) {
    const float gain = call.number("gain");
    const float offset = call.number("offset");
    mapElements<Vec4>(call, [=](const Vec4& colour) {
        return Vec4{gain * colour.x + offset, gain * colour.y + offset, gain * colour.z + offset, colour.w};
    });
}

}  // namespace

void define_scale(Registry& registry) {
    const std::vector<ParameterInfo> parameters{
        {.name = "gain", .summary = "The factor", .fallback = {1}, .lowest = -1e30, .highest = 1e30},
        {.name = "offset", .summary = "What is added after it", .fallback = {0}, .lowest = -1e30, .highest = 1e30},
    };
    registry.push_back(
        {.info = mapsValues("scale", "gain * value + offset", Element::float32, Element::float32, parameters),
         .shader = embedded::scale_comp,
         .runOnCpu = scaleValues,
         .reachInRows = reachOf<0>});
    registry.push_back({.info = mapsValues("scale_color", "gain * value + offset, for red, green and blue",
                                           Element::vec4, Element::vec4, parameters),
                        .shader = embedded::scale_comp,
                        .runOnCpu = scaleColours,
                        .reachInRows = reachOf<0>});
}

}  // namespace rankface
