#include <array>

#include "filters/sensor.hpp"
#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

struct Mosaic {
    ImageView<const std::uint32_t> samples;
    int redX = 0;  ///< Red sites have these parities of x and y, and blue sites have the opposite ones.
    int redY = 0;
    float scale = 1;

    /// 0 red, 1 green, 2 blue.
    [[nodiscard]] int colourAt(int x, int y) const { return ((x ^ redX) & 1) + ((y ^ redY) & 1); }
};

/// Bilinear demosaicing of one pixel, in plain code that also works at the border. A colour that no neighbour has is 0.
Vec4 demosaicPixel(const Mosaic& mosaic, int x, int y) {
    std::array<float, 3> sums{};
    std::array<float, 3> counts{};
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            const int column = std::clamp(x + dx, 0, mosaic.samples.width - 1);
            const int row = std::clamp(y + dy, 0, mosaic.samples.height - 1);
            const int colour = mosaic.colourAt(column, row);
            if (colour == mosaic.colourAt(x, y) && (dx != 0 || dy != 0)) continue;
            sums[colour] += static_cast<float>(mosaic.samples.at(column, row));
            ++counts[colour];
        }
    }
    const auto mean = [&](int colour) { return sums[colour] / std::max(counts[colour], 1.0F) * mosaic.scale; };
    return {mean(0), mean(1), mean(2), 1};
}

/// The same in code that vectorises, for the pixels of a row that have all eight neighbours.
template <bool RedRow>
void demosaicInside(const Mosaic& mosaic, int y, Vec4* __restrict colours) {
    const auto row = [&](int at) { return reinterpret_cast<const std::int32_t*>(mosaic.samples.row(at)); };
    const std::int32_t* __restrict above = row(y - 1);
    const std::int32_t* __restrict here = row(y);
    const std::int32_t* __restrict below = row(y + 1);
    const int greenX = RedRow ? 1 - mosaic.redX : mosaic.redX;
    const float quarter = mosaic.scale / 4;
    const int last = mosaic.samples.width - 1;
    for (int x = 1; x < last; ++x) {
        const int centre = 4 * here[x];
        const int beside = here[x - 1] + here[x + 1];
        const int vertical = above[x] + below[x];
        const int diagonal = above[x - 1] + above[x + 1] + below[x - 1] + below[x + 1];
        const bool green = (x & 1) == greenX;
        const float ofRow = static_cast<float>(green ? 2 * beside : centre) * quarter;
        const float other = static_cast<float>(green ? 2 * vertical : diagonal) * quarter;
        colours[x].x = RedRow ? ofRow : other;
        colours[x].y = static_cast<float>(green ? centre : beside + vertical) * quarter;
        colours[x].z = RedRow ? other : ofRow;
        colours[x].w = 1;
    }
}

RANKFACE_VECTORISED void demosaic(const StageCall& call) {
    const auto pattern = static_cast<BayerPattern>(call.integer("pattern"));
    const Mosaic mosaic{.samples = call.in<std::uint32_t>(),
                        .redX = pattern == BayerPattern::bggr || pattern == BayerPattern::grbg ? 1 : 0,
                        .redY = pattern == BayerPattern::bggr || pattern == BayerPattern::gbrg ? 1 : 0,
                        .scale = 1 / static_cast<float>((1 << call.integer("bit_depth")) - 1)};
    const ImageView<Vec4> colours = call.out<Vec4>();
    for (int y = 0; y < colours.height; ++y) {
        if (y == 0 || y == colours.height - 1) {
            for (int x = 0; x < colours.width; ++x) colours.at(x, y) = demosaicPixel(mosaic, x, y);
            continue;
        }
        if ((y & 1) == mosaic.redY) {
            demosaicInside<true>(mosaic, y, colours.row(y));
        } else {
            demosaicInside<false>(mosaic, y, colours.row(y));
        }
        for (const int x : {0, colours.width - 1}) colours.at(x, y) = demosaicPixel(mosaic, x, y);
    }
}

}  // namespace

void define_debayer(Registry& registry) {
    const ParameterInfo pattern{.name = "pattern",
                                .summary = "The colours of the first 2x2 sites",
                                .fallback = {0},
                                .lowest = 0,
                                .highest = 3,
                                .whole = true,
                                .choices = {kPatternNames.begin(), kPatternNames.end()}};
    const ParameterInfo bitDepth{
        .name = "bit_depth", .summary = "Bits in a sample", .fallback = {8}, .lowest = 1, .highest = 16, .whole = true};
    registry.push_back({.info = {"debayer",
                                 "Fills in the two missing colours at each site of a Bayer mosaic",
                                 {{.name = "samples", .element = Element::uint, .picture = false}},
                                 {"colors", Element::vec4},
                                 {pattern, bitDepth}},
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::debayer_comp,
                        .runOnCpu = demosaic});
}

}  // namespace rankface
