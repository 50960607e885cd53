#include "app/gui/session/cascade_pictures.hpp"

#include <cmath>

#include "detector/reference/reference.hpp"

namespace rankface::gui {

GreyImage pixelsOf(Frame& frame, const Level& level) {
    GreyImage pixels(level.size);
    resample(frame.octaves().at(level.octave), level.sampling, pixels.view());
    return pixels;
}

int firstLevelWithin(const ScanPlan& plan, int side) {
    const auto fits = [&](const Level& level) { return std::max(level.size.width, level.size.height) <= side; };
    return static_cast<int>(std::ranges::find_if(plan.levels.begin(), plan.levels.end() - 1, fits) -
                            plan.levels.begin());
}

RgbaImage atlasOf(Frame& frame, const ScanPlan& plan, const Cascade& cascade, const gl::Atlas& atlas) {
    constexpr Rgba kTileEdge{58, 118, 232};
    GreyImage levels(atlas.size);
    for (const auto& [tile, area] : atlas.tiles) {
        const Level& level = plan.levels[tile.level];
        resample(frame.octaves().at(level.octave),
                 level.sampling.from(tile.windows.x * cascade.stride, tile.windows.y * cascade.stride),
                 levels.view().crop(area));
    }
    RgbaImage picture = toRgba(levels);
    for (const auto& [tile, area] : atlas.tiles) {
        for (int x = 0; x < area.width; ++x) picture.at(area.x + x, area.y) = kTileEdge;
        for (int y = 0; y < area.height; ++y) picture.at(area.x, area.y + y) = kTileEdge;
    }
    return picture;
}

Rgba heatColour(double heat) {
    const auto ramp = [&](double from, double to) {
        return static_cast<std::uint8_t>(255 * shareBetween(heat, from, to));
    };
    const auto blue = static_cast<std::uint8_t>(heat >= 1 ? 255 : (255 - ramp(0.1, 0.6)) / 2);
    return {.r = ramp(0.15, 0.6), .g = ramp(0.55, 1), .b = blue, .a = ramp(-0.25, 1.3)};
}

RgbaImage heatMap(const Cascade& cascade, GreyView picture, Score startScore) {
    RgbaImage map(cascade.windowsIn(picture.size()));
    const int stageCount = countOf(cascade.stages);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const reference::Verdict verdict =
                reference::judge(cascade, picture, x * cascade.stride, y * cascade.stride, startScore, stageCount);
            const bool isRejected = verdict.state == reference::Verdict::State::rejected;
            // The scale is logarithmic, since most windows end in the first few stages.
            map.at(x, y) = heatColour(isRejected ? std::log(verdict.stagesRun) / std::log(stageCount + 1) : 1);
        }
    }
    return map;
}

}  // namespace rankface::gui
