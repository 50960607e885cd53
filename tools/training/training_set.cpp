#include "tools/training/training_set.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "imaging/octaves.hpp"
#include "tools/evaluation/labels.hpp"
#include "tools/training/miner.hpp"

namespace rankface::training {
namespace {

constexpr int kFewestCrops = 10;
constexpr Size kSmallestCrop{6, 6};
constexpr int kLargestCropSide = 512;
/// The share of a crop that the window covers, as in the crops that users bring. The default zoom lies around it.
constexpr double kWindowInCrop = 0.85;
/// A crop that is cut from a photo has at most so many pixels for each of the window's.
constexpr double kMostCropDetail = 2.5;

int longerWindowSide(const Recipe& recipe) {
    return recipe.window == Size{} ? kUsualWindowSide : std::max(recipe.window.width, recipe.window.height);
}

/// The part of a photo that a window shows if its face box is on the object.
Box windowOn(const Box& object, const Box& faceBox) {
    const double width = object.w / faceBox.w;
    const double height = object.h / faceBox.h;
    return {object.x - faceBox.x * width, object.y - faceBox.y * height, width, height};
}

/// Leaves out the objects that are too small to learn from.
std::vector<GreyImage> cropsOf(GreyView photo, const std::vector<Box>& objects, const Recipe& recipe) {
    Octaves octaves(photo);
    std::vector<GreyImage> crops;
    for (const Box& object : objects) {
        const Box window = windowOn(object, recipe.faceBox);
        const double step = std::max(1.0, std::max(window.w, window.h) / (kMostCropDetail * longerWindowSide(recipe)));
        const auto pixels = [&](double length) { return static_cast<int>(std::lround(length / kWindowInCrop / step)); };
        const Size size{pixels(window.w), pixels(window.h)};
        if (size.width < kSmallestCrop.width || size.height < kSmallestCrop.height) continue;
        octaves.extract(window.centreX(), window.centreY(), step, 0, crops.emplace_back(size).view());
    }
    return crops;
}

void addLabelledPhotos(const Run& run, ThreadPool& pool, TrainingSet& set) {
    std::vector<evaluation::LabelledImage> labels = evaluation::readLabels(run.labels);
    std::vector<std::vector<GreyImage>> crops(labels.size());
    const auto label = [&](int file, GreyView photo) {
        evaluation::LabelledImage& image = labels[file];
        image.fitTo(photo.size());
        image.ignoreSmallerThan(run.ignoreBelow);
        crops[file] = cropsOf(photo, image.boxes, run.recipe);
        std::vector<Box> objects = image.boxes;
        objects.insert(objects.end(), image.ignored.begin(), image.ignored.end());
        return objects;
    };
    set.backgrounds.addFiles(evaluation::findImages(labels, run.photos), run.photos, label, pool, run.onMessage);
    for (std::vector<GreyImage>& ofOnePhoto : crops) {
        for (GreyImage& crop : ofOnePhoto) set.crops.add(std::move(crop));
    }
}

}  // namespace

TrainingSet readTrainingSet(const Run& run, ThreadPool& pool) {
    const int side = longerWindowSide(run.recipe);
    const bool lift = run.recipe.liftShadows;
    TrainingSet set{
        .crops = PictureSet({.smallest = kSmallestCrop, .largestSide = kLargestCropSide, .liftShadows = lift}),
        .backgrounds =
            PictureSet({.smallest = {side, side}, .largestSide = kLargestBackgroundSide, .liftShadows = lift})};
    if (!run.objects.empty()) set.crops.addFolder(run.objects, pool, run.onMessage);
    if (!run.labels.empty()) addLabelledPhotos(run, pool, set);
    if (set.crops.count() < kFewestCrops) {
        const std::filesystem::path& origin = run.labels.empty() ? run.objects : run.labels;
        fail("{}: only {}; training needs at least {}", origin.string(), counted(set.crops.count(), "crop"),
             kFewestCrops);
    }
    if (!run.backgrounds.empty()) set.backgrounds.addFolder(run.backgrounds, pool, run.onMessage);
    return set;
}

}  // namespace rankface::training
