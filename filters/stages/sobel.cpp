#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void findGradients(const StageCall& call) {
    const ImageView<const float> input = call.in<float>();
    const ImageView<Vec2> output = call.out<Vec2>();
    for (int y = 0; y < input.height; ++y) {
        const float* above = &input.clampedAt(0, y - 1);
        const float* here = input.row(y);
        const float* below = &input.clampedAt(0, y + 1);
        Vec2* to = output.row(y);
        alongRow<1>(input.width, [=](int x, auto at) {
            const float falling = below[at(1)] - above[at(-1)];
            const float rising = above[at(1)] - below[at(-1)];
            to[x].x = (falling + rising + 2 * (here[at(1)] - here[at(-1)])) / 8;
            to[x].y = (falling - rising + 2 * (below[x] - above[x])) / 8;
        });
    }
}

}  // namespace

void define_sobel(Registry& registry) {
    registry.push_back({.info = {"sobel",
                                 "The 3x3 Sobel gradient (dx, dy), over 8",
                                 {{"input_values", Element::float32}},
                                 {.name = "output_values", .element = Element::vec2, .picture = false}},
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::sobel_comp,
                        .runOnCpu = findGradients,
                        .reachInRows = reachOf<1>});
}

}  // namespace rankface
