#include <limits>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void keepMaxima(const StageCall& call) {
    const ImageView<const float> input = call.in<float>();
    const ImageView<std::uint32_t> output = call.out<std::uint32_t>();
    const float threshold = call.number("threshold");
    // Rows outside the picture count as −∞. That gives the same maxima as repeating the border does.
    constexpr float kNone = -std::numeric_limits<float>::infinity();
    const std::vector<float> outside(static_cast<std::size_t>(input.width), kNone);
    for (int y = 0; y < input.height; ++y) {
        const float* above = y > 0 ? input.row(y - 1) : outside.data();
        const float* here = input.row(y);
        const float* below = y + 1 < input.height ? input.row(y + 1) : outside.data();
        std::uint32_t* to = output.row(y);
        alongRow<1>(input.width, [=](int x, auto at) {
            const auto larger = [](float a, float b) { return a > b ? a : b; };
            const auto largestOf = [&](const float* row) { return larger(larger(row[at(-1)], row[x]), row[at(1)]); };
            // A maximum must exceed the neighbours that come before it, and may equal those that come after it.
            const float earlier = larger(larger(threshold, largestOf(above)), at(-1) == x ? kNone : here[at(-1)]);
            to[x] = static_cast<std::uint32_t>(here[x] > earlier) &
                    static_cast<std::uint32_t>(here[x] >= larger(here[at(1)], largestOf(below)));
        });
    }
}

}  // namespace

void define_nonmax(Registry& registry) {
    const ParameterInfo threshold{.name = "threshold",
                                  .summary = "A maximum must be greater than this",
                                  .fallback = {0},
                                  .lowest = -1e30,
                                  .highest = 1e30};
    registry.push_back(
        {.info = mapsValues("nonmax", "1 at each 3x3 maximum above the threshold; of equal neighbours, the first",
                            Element::float32, Element::uint, {threshold}),
         .sizing = Sizing::widthAndHeight,
         .shader = embedded::nonmax_comp,
         .runOnCpu = keepMaxima,
         .reachInRows = reachOf<1>,
         .tolerance = 0});
}

}  // namespace rankface
