#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

float binomial(float a, float b, float c, float d, float e) {
    return (a + e + 4 * (b + d) + 6 * c) / 16;
}

RANKFACE_VECTORISED void smoothRows(const StageCall& call) {
    const ImageView<const float> input = call.in<float>();
    const ImageView<float> output = call.out<float>();
    for (int y = 0; y < input.height; ++y) {
        const float* from = input.row(y);
        float* to = output.row(y);
        alongRow<2>(input.width, [=](int x, auto at) {
            to[x] = binomial(from[at(-2)], from[at(-1)], from[x], from[at(1)], from[at(2)]);
        });
    }
}

RANKFACE_VECTORISED void smoothColumns(const StageCall& call) {
    const ImageView<const float> input = call.in<float>();
    const ImageView<float> output = call.out<float>();
    // This goes upwards, since the previous stage wrote the bottom rows last and they are still in the cache.
    for (int y = input.height - 1; y >= 0; --y) {
        const auto row = [&](int dy) { return &input.clampedAt(0, y + dy); };
        const std::array rows{row(-2), row(-1), row(0), row(1), row(2)};
        float* to = output.row(y);
        alongRow<0>(input.width, [=](int x, auto /*at*/) {
            to[x] = binomial(rows[0][x], rows[1][x], rows[2][x], rows[3][x], rows[4][x]);
        });
    }
}

}  // namespace

void define_gaussian(Registry& registry) {
    registry.push_back({.info = mapsValues("gaussian_horizontal", "Smooths rows with the taps 1 4 6 4 1",
                                           Element::float32, Element::float32),
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::gaussian_comp,
                        .runOnCpu = smoothRows,
                        .reachInRows = reachOf<0>});
    registry.push_back({.info = mapsValues("gaussian_vertical", "Smooths columns with the taps 1 4 6 4 1",
                                           Element::float32, Element::float32),
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::gaussian_comp,
                        .runOnCpu = smoothColumns,
                        .reachInRows = reachOf<2>});
}

}  // namespace rankface
