#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void toLuminance(const StageCall& call) {
    mapElements<Vec4>(call,
                      [](const Vec4& colour) { return 0.2126F * colour.x + 0.7152F * colour.y + 0.0722F * colour.z; });
}

}  // namespace

void define_luminance(Registry& registry) {
    registry.push_back({.info = {"luminance",
                                 "0.2126 R + 0.7152 G + 0.0722 B",
                                 {{"colors", Element::vec4}},
                                 {"gray", Element::float32}},
                        .shader = embedded::luminance_comp,
                        .runOnCpu = toLuminance,
                        .reachInRows = reachOf<0>});
}

}  // namespace rankface
