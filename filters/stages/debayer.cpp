#include <array>

#include "filters/sensor.hpp"
#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

struct Mosaic {
    ImageView<const std::uint32_t> samples;
    int redX = 0;  // The parities of the red sites; blue has the other two.
    int redY = 0;
    float scale = 1;

    /// 0 red, 1 green, 2 blue.
    [[nodiscard]] int colourAt(int x, int y) const { return ((x ^ redX) & 1) + ((y ^ redY) & 1); }
};

/// The definition, which also serves the border. A colour that no neighbour has is 0.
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

/// All but the first and last pixel of a row that has rows on both sides.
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
    const Mosaic mosaic{call.in<std::uint32_t>(),
                        pattern == BayerPattern::bggr || pattern == BayerPattern::grbg ? 1 : 0,
                        pattern == BayerPattern::bggr || pattern == BayerPattern::gbrg ? 1 : 0,
                        1 / static_cast<float>((1 << call.integer("bit_depth")) - 1)};
    const ImageView<Vec4> colours = call.out<Vec4>();
    for (int y = 0; y < colours.height; ++y) {
        const bool border = y == 0 || y == colours.height - 1;
        if (!border && (y & 1) == mosaic.redY) demosaicInside<true>(mosaic, y, colours.row(y));
        if (!border && (y & 1) != mosaic.redY) demosaicInside<false>(mosaic, y, colours.row(y));
        for (int x = 0; x < colours.width; x += border ? 1 : std::max(1, colours.width - 1))
            colours.at(x, y) = demosaicPixel(mosaic, x, y);
    }
}

}  // namespace

void define_debayer(Registry& registry) {
    registry.push_back({.info = {"debayer",
                                 "Fills in the two missing colours at each site of a Bayer mosaic",
                                 {{"samples", Element::uint, false}},
                                 {"colors", Element::vec4},
                                 {{"pattern",
                                   "The colours of the first 2x2 sites",
                                   {0},
                                   0,
                                   3,
                                   true,
                                   1,
                                   {kPatternNames.begin(), kPatternNames.end()}},
                                  {"bit_depth", "Bits in a sample", {8}, 1, 16, true}}},
                        .sizing = Sizing::widthAndHeight,
                        .shader = embedded::debayer_comp,
                        .runOnCpu = demosaic});
}

}  // namespace rankface
