#include "tools/training/augmentation.hpp"

#include "base/random.hpp"
#include "imaging/octaves.hpp"
#include "imaging/orientation.hpp"

namespace rankface::training {
namespace {

using WindowPixels = ImageView<std::uint8_t>;

/// Shrinks the window and enlarges it again.
void blur(WindowPixels window, Random& random) {
    const double shrink = random.uniform(1.3, 2.8);
    GreyImage small({static_cast<int>(window.width / shrink) + 2, static_cast<int>(window.height / shrink) + 2});
    Octaves sharp(window);
    sharp.extract(window.width / 2.0, window.height / 2.0, shrink, 0, small.view());
    Octaves(small).extract(small.width() / 2.0, small.height() / 2.0, 1 / shrink, 0, window);
}

/// Covers up to two fifths of the window, from one side, as a hand, a hat or another head does.
void occlude(WindowPixels window, GreyView background, Random& random) {
    const auto part = [&](int length, double least, double most) {
        return std::max(1, static_cast<int>(length * random.uniform(least, most)));
    };
    const auto atEitherEnd = [&](int room) { return random.below(2) * room; };
    const auto anywhere = [&](int room) { return random.below(room + 1); };
    Rect cover;
    const bool isAtLeftOrRight = random.chance(0.5);
    if (isAtLeftOrRight) {
        cover.width = part(window.width, 0.15, 0.4);
        cover.height = part(window.height, 0.5, 1);
        cover.x = atEitherEnd(window.width - cover.width);
        cover.y = anywhere(window.height - cover.height);
    } else {
        cover.width = part(window.width, 0.5, 1);
        cover.height = part(window.height, 0.15, 0.4);
        cover.x = anywhere(window.width - cover.width);
        cover.y = atEitherEnd(window.height - cover.height);
    }
    const int left = anywhere(background.width - cover.width);
    const int top = anywhere(background.height - cover.height);
    orient(background.crop({left, top, cover.width, cover.height}), Orientation{}, window.crop(cover));
}

/// Fills the window from the crop with a random zoom, shift, rotation and mirroring.
void vary(Octaves& crop, const Augmentation& augmentation, Random& random, WindowPixels window) {
    const Size size = crop.at(0).size();
    const double fit =
        std::min(static_cast<double>(size.width) / window.width, static_cast<double>(size.height) / window.height);
    const double step = fit * random.uniform(augmentation.smallestZoom, augmentation.largestZoom);
    const double centreX = size.width / 2.0 + step * random.uniform(-augmentation.shift, augmentation.shift);
    const double centreY = size.height / 2.0 + step * random.uniform(-augmentation.shift, augmentation.shift);
    crop.extract(centreX, centreY, step, random.bell(augmentation.rotation), window);
    if (augmentation.mirror && random.chance(0.5)) {
        for (int y = 0; y < window.height; ++y) std::reverse(window.row(y), window.row(y) + window.width);
    }
}

}  // namespace

Examples makePositives(const PictureSet& crops, const PictureSet& backgrounds, const Recipe& recipe, ThreadPool& pool) {
    Examples examples(recipe.window);
    examples.resize(recipe.positives);
    pool.forEach(crops.count(), [&](int crop, int) {
        Random random(recipe.seed, static_cast<std::uint64_t>(crop));
        GreyImage cropScratch;
        GreyImage backgroundScratch;
        Octaves octaves(crops.picture(crop, cropScratch));
        for (int index = crop; index < recipe.positives; index += crops.count()) {
            const WindowPixels window = examples.at(index);
            vary(octaves, recipe.augmentation, random, window);
            if (random.chance(recipe.augmentation.occlusion)) {
                occlude(window, backgrounds.picture(random.below(backgrounds.count()), backgroundScratch), random);
            }
            if (random.chance(recipe.augmentation.blur)) blur(window, random);
        }
    });
    return examples;
}

}  // namespace rankface::training
