#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

/// How far a cross reaches from its mark, as in draw_marks.comp.
constexpr int kArm = 3;

void drawCrosses(const StageCall& call) {
    constexpr Vec4 kRed{1, 0, 0, 1};
    const ImageView<const std::uint32_t> marks = call.in<std::uint32_t>();
    const ImageView<Vec4> output = call.out<Vec4>();
    const float* grey = call.in<float>(1).pixels;
    std::transform(grey, grey + call.count(), output.pixels, [](float value) { return Vec4{value, value, value, 1}; });
    for (int y = 0; y < marks.height; ++y) {
        for (int x = 0; x < marks.width; ++x) {
            if (marks.at(x, y) == 0) continue;
            for (int offset = -kArm; offset <= kArm; ++offset) {
                output.at(std::clamp(x + offset, 0, marks.width - 1), y) = kRed;
                output.at(x, std::clamp(y + offset, 0, marks.height - 1)) = kRed;
            }
        }
    }
}

Extent planCrosses(StageCall& call) {
    call.requireElements(1, call.extent.count());
    return call.extent;
}

}  // namespace

void define_draw_marks(Registry& registry) {
    registry.push_back(
        {.info = {"draw_marks",
                  "A red cross for each mark, on the picture that luminance has given",
                  {{"marks", Element::uint}, {.name = "gray", .element = Element::float32, .byName = true}},
                  {"output_values", Element::vec4}},
         .sizing = Sizing::widthAndHeight,
         .shader = embedded::draw_marks_comp,
         .runOnCpu = drawCrosses,
         .reachInRows = reachOf<kArm>,
         .plan = planCrosses,
         .tolerance = 0});
}

}  // namespace rankface
