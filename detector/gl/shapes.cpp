#include "detector/gl/shapes.hpp"

#include <array>

#include "base/arithmetic.hpp"

namespace rankface::gl {
namespace {

/// A card has thousands of lanes, each of them slow, and pays for every dispatch: it wants many short invocations.
constexpr std::array kPassEndsOnACard{3, 16, 96, 256};
constexpr Shapes kCardShapes{
    .sumTexelsEach = 4,
    .passEnds = kPassEndsOnACard,
    .firstPassWindows = {32, 8},
    .windowsEach = 1,
    .sliding = {.pixelsEach = 3, .weightBits = 32, .specialised = true},
    .patches = {.lanes = 512, .layers = {.pixelsEach = 3, .weightBits = 16, .specialised = true}},
    .suppressionLanes = 512};

/// A software renderer pays for starting each invocation, for each fetch, and above all for compiling: it wants few
/// long invocations, and few shaders.
constexpr std::array kPassEndsInSoftware{2, 4, 7, 11, 16, 28, 48, 96, 256};
constexpr Shapes kSoftwareShapes{.sumTexelsEach = 32,
                                 .passEnds = kPassEndsInSoftware,
                                 .firstPassWindows = {256, 8},
                                 .windowsEach = 8,
                                 .sliding = {.pixelsEach = 4},
                                 .patches = {.lanes = 32, .layers = {.pixelsEach = 4}},
                                 .suppressionLanes = 64};

/// Intel's GPUs have half as many registers for a lane, and convert each half float by an instruction of its own.
constexpr nn::gl::LayerShape kPatchLayersOnIntel{.pixelsEach = 2, .weightBits = 32, .specialised = true};

}  // namespace

const std::vector<Tunable>& tunables() {
    static const std::vector<Tunable> all{
        {.name = "lanes for a patch",
         .choices = {32, 128, 256, 512},
         .isOfCascade = false,
         .get = [](const Shapes& shapes) { return shapes.patches.lanes; },
         .set = [](Shapes& shapes, int lanes) { shapes.patches.lanes = lanes; }},
        {.name = "pixels each in a patch",
         .choices = {2, 3, 4},
         .isOfCascade = false,
         .get = [](const Shapes& shapes) { return shapes.patches.layers.pixelsEach; },
         .set = [](Shapes& shapes, int pixels) { shapes.patches.layers.pixelsEach = pixels; }},
        {.name = "weight bits in a patch",
         .choices = {8, 16, 32},
         .isOfCascade = false,
         .get = [](const Shapes& shapes) { return shapes.patches.layers.weightBits; },
         .set = [](Shapes& shapes, int bits) { shapes.patches.layers.weightBits = bits; }},
        {.name = "pixels each in sliding",
         .choices = {2, 3, 4},
         .isOfCascade = false,
         .get = [](const Shapes& shapes) { return shapes.sliding.pixelsEach; },
         .set = [](Shapes& shapes, int pixels) { shapes.sliding.pixelsEach = pixels; }},
        {.name = "weight bits in sliding",
         .choices = {8, 16, 32},
         .isOfCascade = false,
         .get = [](const Shapes& shapes) { return shapes.sliding.weightBits; },
         .set = [](Shapes& shapes, int bits) { shapes.sliding.weightBits = bits; }},
        {.name = "texels of sums each",
         .choices = {1, 4, 32},
         .isOfCascade = true,
         .get = [](const Shapes& shapes) { return shapes.sumTexelsEach; },
         .set = [](Shapes& shapes, int texels) { shapes.sumTexelsEach = texels; }},
        {.name = "passes of the cascade",
         .choices = {countOf(kPassEndsOnACard) + 1, countOf(kPassEndsInSoftware) + 1},
         .isOfCascade = true,
         .get = [](const Shapes& shapes) { return countOf(shapes.passEnds) + 1; },
         .set =
             [](Shapes& shapes, int passes) {
                 shapes.passEnds = kPassEndsOnACard;
                 if (passes > countOf(kPassEndsOnACard) + 1) shapes.passEnds = kPassEndsInSoftware;
             }},
        {.name = "windows each in a pass",
         .choices = {1, 8},
         .isOfCascade = true,
         .get = [](const Shapes& shapes) { return shapes.windowsEach; },
         .set = [](Shapes& shapes, int windows) { shapes.windowsEach = windows; }}};
    return all;
}

Shapes shapesFor(const gpu::Device& device) {
    Shapes shapes = device.countsAsCard() ? kCardShapes : kSoftwareShapes;
    if (device.countsAsCard() && device.vendor().starts_with("Intel")) shapes.patches.layers = kPatchLayersOnIntel;
    for (const Tunable& tunable : tunables()) {
        const auto chosen = device.tuning().find(tunable.name);
        // Another release may have stored a choice that this one does not have.
        if (chosen != device.tuning().end() && std::ranges::count(tunable.choices, chosen->second) > 0)
            tunable.set(shapes, chosen->second);
    }
    return shapes;
}

Shapes plainShapesFor(const gpu::Device& device) {
    Shapes shapes = shapesFor(device);
    shapes.sliding = {};
    shapes.patches = {};
    shapes.suppressionLanes = gpu::kGroupSize;
    return shapes;
}

}  // namespace rankface::gl
