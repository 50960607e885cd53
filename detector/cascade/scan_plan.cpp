#include "detector/cascade/scan_plan.hpp"

#include <cmath>

#include "base/arithmetic.hpp"

namespace rankface {
namespace {

constexpr double kTolerance = 1e-6;  // Keeps an exact fit from being lost to rounding.
constexpr double kMostLenientOctaves = 3;

/// Makes a level in which the centre of `anchor` shows the centre of `source`, a box in the picture that is sampled.
Level makeLevel(Size size, const Box& anchor, const Box& source, double scale, double degrees) {
    const int octave = octaveFor(scale);
    const double shrink = std::ldexp(1, -octave);
    return {.octave = octave,
            .sampling = Sampling::anchored(anchor.centreX(), anchor.centreY(), source.centreX() * shrink,
                                           source.centreY() * shrink, scale * shrink, degrees),
            .size = size};
}

Box wholeOf(Size size) {
    return {0, 0, static_cast<double>(size.width), static_cast<double>(size.height)};
}

/// A level that is just large enough to hold all of the region after it has been rotated.
Level rotatedCopy(const Box& region, double scale, double degrees, Size window) {
    const double cosine = std::abs(std::cos(radians(degrees)));
    const double sine = std::abs(std::sin(radians(degrees)));
    const auto pixels = [&](double length) { return static_cast<int>(std::ceil(length / scale - kTolerance)); };
    const Size size{pixels(region.w * cosine + region.h * sine), pixels(region.w * sine + region.h * cosine)};
    checkPictureSize(size);
    Level level = makeLevel(size, wholeOf(size), region, scale, degrees);
    level.sampling.reach = std::max(window.width, window.height) / 2;
    return level;
}

/// Maps a box in a level to the picture that the level was sampled from.
Box boxInSource(const Level& level, const Box& box) {
    const Sampling& sampling = level.sampling;
    const double unit = std::ldexp(1.0 / kOnePixel, level.octave);
    const double x = box.centreX() - 0.5;
    const double y = box.centreY() - 0.5;
    const auto fromCorner = [](std::int64_t origin) { return static_cast<double>(origin) + kOnePixel / 2.0; };
    const double scale = std::hypot(sampling.cosine, sampling.sine) * unit;
    const double centreX = (fromCorner(sampling.originX) + x * sampling.cosine - y * sampling.sine) * unit;
    const double centreY = (fromCorner(sampling.originY) + x * sampling.sine + y * sampling.cosine) * unit;
    return Box::around(centreX, centreY, box.w * scale, box.h * scale);
}

}  // namespace

ScanPlan planScan(const ScanRequest& request, Size window) {
    ScanPlan plan;
    plan.degrees = request.degrees;
    Box region = wholeOf(request.region.size());
    region.x = request.region.x;
    region.y = request.region.y;
    // Padding is for faces that the border cuts. It must not invent a face in a picture too small for any.
    const double smallest = std::min(request.firstScale, 1.0) - kTolerance;
    if (region.w < window.width * smallest || region.h < window.height * smallest) return plan;

    double sourceScale = 1;
    if (request.degrees != 0) {
        sourceScale = std::max(request.firstScale, 1.0);
        plan.rotated = rotatedCopy(region, sourceScale, request.degrees, window);
        region = wholeOf(plan.rotated->size);
    }
    const Size padding = request.padded ? Size{window.width / 6, window.height / 6} : Size{};
    for (int index = 0;; ++index) {
        const double scale = request.firstScale * std::exp2(static_cast<double>(index) / request.levelsPerOctave);
        const double step = scale / sourceScale;
        const Size size{static_cast<int>(region.w / step + kTolerance) + 2 * padding.width,
                        static_cast<int>(region.h / step + kTolerance) + 2 * padding.height};
        if (scale > request.lastScale + kTolerance || size.width < window.width || size.height < window.height) break;
        checkPictureSize({size.width - 2 * padding.width, size.height - 2 * padding.height});
        Level level = makeLevel(size, wholeOf(size), region, step, 0);
        const double octaves = std::clamp(std::log2(scale), 0.0, kMostLenientOctaves);
        level.startScore = std::min(toFixed(request.leniency * octaves), kMaxStartScore);
        plan.levels.push_back(level);
    }
    return plan;
}

Box boxInFrame(const ScanPlan& plan, int level, const Box& box) {
    const Box inSource = boxInSource(plan.levels[level], box);
    return plan.rotated ? boxInSource(*plan.rotated, inSource) : inSource;
}

std::vector<Tile> cutIntoTiles(const ScanPlan& plan, const Cascade& cascade, Size most) {
    std::vector<Tile> tiles;
    for (int level = 0; level < countOf(plan.levels); ++level) {
        const Size all = cascade.windowsIn(plan.levels[level].size);
        if (all.area() == 0) continue;
        const int columns = divideRoundingUp(all.width, most.width);
        const int rows = divideRoundingUp(all.height, most.height);
        const Size each{divideRoundingUp(all.width, columns), divideRoundingUp(all.height, rows)};
        for (int y = 0; y < all.height; y += each.height) {
            for (int x = 0; x < all.width; x += each.width) {
                tiles.push_back({level, clipped({x, y, each.width, each.height}, all), plan.levels[level].startScore});
            }
        }
    }
    return tiles;
}

}  // namespace rankface
