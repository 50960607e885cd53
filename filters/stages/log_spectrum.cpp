#include <cmath>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

void drawSpectrum(const StageCall& call) {
    const ImageView<const Vec2> input = call.in<Vec2>();
    const ImageView<float> output = call.out<float>();
    // No term of a picture's transform is larger than its number of pixels.
    const float largest = std::log2(1 + static_cast<float>(call.count()));
    for (int y = 0; y < input.height; ++y) {
        const Vec2* terms = input.row((y + (input.height + 1) / 2) % input.height);
        for (int x = 0; x < input.width; ++x) {
            const Vec2 term = terms[(x + (input.width + 1) / 2) % input.width];
            output.at(x, y) = std::log2(1 + std::sqrt(term.x * term.x + term.y * term.y)) / largest;
        }
    }
}

}  // namespace

void define_log_spectrum(Registry& registry) {
    registry.push_back(
        {.info = mapsValues("log_spectrum", "A Fourier transform's magnitudes on a log scale, with 0 in the middle",
                            Element::vec2, Element::float32),
         .sizing = Sizing::widthAndHeight,
         .shader = embedded::log_spectrum_comp,
         .runOnCpu = drawSpectrum});
}

}  // namespace rankface
