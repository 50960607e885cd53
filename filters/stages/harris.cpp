#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void makeTensors(const StageCall& call) {
    const Vec2* __restrict gradients = call.in<Vec2>().pixels;
    Vec4* __restrict tensors = call.out<Vec4>().pixels;
    for (int i = 0, count = call.count(); i < count; ++i) {
        tensors[i].x = gradients[i].x * gradients[i].x;
        tensors[i].y = gradients[i].x * gradients[i].y;
        tensors[i].z = gradients[i].y * gradients[i].y;
        tensors[i].w = 0;
    }
}

RANKFACE_VECTORISED void findResponses(const StageCall& call) {
    const ImageView<const Vec4> tensors = call.in<Vec4>();
    const ImageView<float> output = call.out<float>();
    const float k = call.number("harris_k");
    Image<float> columns({tensors.width, 3});  // The three parts of one row of tensors, smoothed vertically.
    float* xx = columns.view().row(0);
    float* xy = columns.view().row(1);
    float* yy = columns.view().row(2);
    for (int y = 0; y < tensors.height; ++y) {
        const Vec4* above = &tensors.clampedAt(0, y - 1);
        const Vec4* here = tensors.row(y);
        const Vec4* below = &tensors.clampedAt(0, y + 1);
        alongRow<0>(tensors.width, [=](int x, auto /*at*/) {
            xx[x] = above[x].x + below[x].x + 2 * here[x].x;
            xy[x] = above[x].y + below[x].y + 2 * here[x].y;
            yy[x] = above[x].z + below[x].z + 2 * here[x].z;
        });
        float* to = output.row(y);
        alongRow<1>(tensors.width, [=](int x, auto at) {
            const auto smoothed = [&](const float* part) { return (part[at(-1)] + part[at(1)] + 2 * part[x]) / 16; };
            const float trace = smoothed(xx) + smoothed(yy);
            to[x] = smoothed(xx) * smoothed(yy) - smoothed(xy) * smoothed(xy) - k * trace * trace;
        });
    }
}

}  // namespace

void define_harris(Registry& registry) {
    const ParameterInfo k{.name = "harris_k",
                          .summary = "How much an edge counts against a corner",
                          .fallback = {0.04},
                          .lowest = 0,
                          .highest = 1};
    registry.push_back({.info = {"harris_tensor",
                                 "(dx*dx, dx*dy, dy*dy, 0) from gradients",
                                 {{.name = "input_values", .element = Element::vec2, .picture = false}},
                                 {.name = "output_values", .element = Element::vec4, .picture = false}},
                        .shader = embedded::harris_comp,
                        .runOnCpu = makeTensors,
                        .reachInRows = reachOf<0>});
    registry.push_back({.info = {"harris_response",
                                 "Corner strength from tensors: det - k * trace^2, after 3x3 smoothing",
                                 {{.name = "input_values", .element = Element::vec4, .picture = false}},
                                 {"output_values", Element::float32},
                                 {k}},
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::harris_comp,
                        .runOnCpu = findResponses,
                        .reachInRows = reachOf<1>});
}

}  // namespace rankface
