// The filters, which are named for what they do to a picture. Each stands for a chain of stages.

#include <cmath>
#include <numeric>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

using Kernel3x3 = std::array<float, 9>;

Stage scaling(double gain, double offset, bool inGrey) {
    return Stage(inGrey ? "scale" : "scale_color").set("gain", gain).set("offset", offset);
}

Stage convolution(const Array& coefficients, Extent size, bool inGrey) {
    return Stage(inGrey ? "convolution3d" : "convolution_color")
        .bind("coefficients", coefficients)
        .set("kernel_size", {1.0 * size.width, 1.0 * size.height});
}

Chain blur(const StageCall& call, bool inGrey) {
    const float sigma = call.number("sigma");
    const auto radius = static_cast<int>(std::ceil(3 * sigma));
    std::vector<float> weights;
    for (int offset = -radius; offset <= radius; ++offset)
        weights.push_back(std::exp(-static_cast<float>(offset * offset) / (2 * sigma * sigma)));
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights) weight /= sum;
    const int length = countOf(weights);
    const Array taps = Array::of(Element::float32, {length}, weights);
    return convolution(taps, {length, 1}, inGrey) >> convolution(taps, {1, length}, inGrey);
}

Chain denoise(const StageCall& call, bool /*inGrey*/) {
    const int radius = call.integer("radius");
    return Stage("bilateral")
        .set("size", 2 * radius + 1)
        .set("sigma_d", 0.6 * radius)
        .set("sigma_r", call.numbers("noise"))
        .set("alpha", 0);
}

Chain edges(const StageCall& call, bool /*inGrey*/) {
    return Stage("sobel") >> Stage("magnitude") >> scaling(call.number("gain"), 0, /*inGrey=*/true);
}

Chain corners(const StageCall& call, bool /*inGrey*/) {
    // The response grows with the fourth power of a corner's contrast. This is the one of a white square on black.
    constexpr double kStrongestResponse = 5e-4;
    const double threshold = kStrongestResponse * std::pow(call.number("contrast"), 4);
    return Chain::parse("luminance >> gaussian_horizontal >> gaussian_vertical") >>
           Chain::parse("sobel >> harris_tensor >> harris_response") >> Stage("nonmax").set("threshold", threshold) >>
           Stage("draw_marks");
}

Chain contrast(const StageCall& call, bool /*inGrey*/) {
    const double gain = call.number("gain");
    const double aboutMidGrey = (1 - gain) / 2;
    return Stage("auto_contrast") >> scaling(gain, aboutMidGrey + call.number("brightness"), /*inGrey=*/false);
}

Chain spectrum(const StageCall& call, bool /*inGrey*/) {
    return Chain::parse("dft_rows >> dft_columns >> log_spectrum") >> scaling(call.number("gain"), 0, /*inGrey=*/true);
}

Chain convolve(const StageCall& call, bool inGrey) {
    // In the order of the parameter's choices.
    constexpr std::array<Kernel3x3, 3> kKernels{{
        {0, -1, 0, -1, 5, -1, 0, -1, 0},
        {2, 1, 0, 1, 1, -1, 0, -1, -2},
        {-1, -1, -1, -1, 8, -1, -1, -1, -1},
    }};
    Array coefficients = call.inputs[1];
    if (!coefficients) coefficients = Array::of(Element::float32, {3, 3}, kKernels.at(call.integer("kernel")));
    Extent size = coefficients.extent();
    if (size.depth > 1) fail<UsageError>("the coefficients have a depth; use convolution3d");
    // A flat list is taken for a square, if its length fits one.
    const auto side = static_cast<int>(std::lround(std::sqrt(size.width)));
    if (size.height == 1 && side * side == size.width) size = {side, side};
    return convolution(coefficients, size, inGrey) >> scaling(call.number("gain"), call.number("offset"), inGrey);
}

ParameterInfo gainUpTo(double highest, double fallback, const char* summary) {
    return {.name = "gain", .summary = summary, .fallback = {fallback}, .lowest = 0, .highest = highest};
}

Registry makeFilters() {
    Registry filters;
    const auto add = [&](const char* name, const char* summary, decltype(StageDefinition::parts) parts,
                         std::vector<ParameterInfo> parameters) {
        filters.push_back({.info = mapsValues(name, summary, Element::vec4, Element::vec4, std::move(parameters)),
                           .sizing = Sizing::none,
                           .shader = {},
                           .parts = parts});
    };
    add("blur", "Softens the picture with a Gaussian", blur,
        {{.name = "sigma", .summary = "Its width, in pixels", .fallback = {2}, .lowest = 0.3, .highest = 20}});
    add("denoise", "Smooths noise away, and keeps edges", denoise,
        {{.name = "noise",
          .summary = "The difference in brightness that still counts as noise",
          .fallback = {0.08},
          .lowest = 0.01,
          .highest = 0.5},
         {.name = "radius",
          .summary = "How far it looks, in pixels",
          .fallback = {3},
          .lowest = 1,
          .highest = 10,
          .whole = true}});
    add("edges", "Shows edges as bright lines, by Sobel's gradient", edges,
        {gainUpTo(20, 4, "How bright the lines are")});
    add("corners", "Marks Harris corners with red crosses", corners,
        {{.name = "contrast",
          .summary = "The least contrast of a corner, where white on black is 1",
          .fallback = {0.3},
          .lowest = 0.02,
          .highest = 1}});
    add("contrast", "Stretches the picture to reach from black to white", contrast,
        {gainUpTo(4, 1, "A further factor for the contrast"),
         {.name = "brightness", .summary = "What is added", .fallback = {0}, .lowest = -1, .highest = 1}});
    add("spectrum", "Shows the Fourier spectrum, with low frequencies in the middle", spectrum,
        {gainUpTo(5, 1.5, "How bright it is")});
    add("convolve", "Convolves with a named kernel, or with your own coefficients", convolve,
        {{.name = "kernel",
          .summary = "The kernel, unless coefficients are given",
          .fallback = {0},
          .lowest = 0,
          .highest = 2,
          .whole = true,
          .choices = {"sharpen", "emboss", "outline"}},
         gainUpTo(10, 1, "A factor for the result"),
         {.name = "offset", .summary = "What is added after it", .fallback = {0}, .lowest = -1, .highest = 1}});
    filters.back().info.inputs.push_back({.name = "coefficients", .element = Element::float32, .picture = false});
    return filters;
}

}  // namespace

const Registry& filterRegistry() {
    static const Registry filters = makeFilters();
    return filters;
}

std::vector<StageInfo> listFilters() {
    std::vector<StageInfo> filters;
    for (const StageDefinition& filter : filterRegistry()) filters.push_back(filter.info);
    return filters;
}

}  // namespace rankface
