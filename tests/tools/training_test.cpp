#include "tools/training/training.hpp"
#include "tools/training/miner.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "detector/faces/geometry.hpp"
#include "media/photo/photo.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Rectangles of any grey, with a little noise.
GreyImage clutter(Size size, Random& random) {
    GreyImage picture(size, 128);
    for (int count = 0; count < 60; ++count) {
        const Rect patch = clipped(
            {random.below(size.width) - 8, random.below(size.height) - 8, 3 + random.below(25), 3 + random.below(25)},
            size);
        const int grey = 20 + random.below(200);
        for (int y = patch.y; y < patch.y + patch.height; ++y) {
            for (int x = patch.x; x < patch.x + patch.width; ++x)
                picture.at(x, y) = static_cast<std::uint8_t>(grey + random.below(20));
        }
    }
    return picture;
}

/// The object: two dark wheels under a bright bar, twice as wide as high.
void drawCart(GreyImage& picture, const Rect& area, Random& random) {
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const double fromMiddle = std::abs(2.0 * x / area.width - 1);
            const double fromTop = 1.0 * y / area.height;
            const bool isInBar = fromTop > 0.15 && fromTop < 0.38;
            const bool isInWheel = std::hypot(fromMiddle - 0.45, fromTop - 0.62) < 0.22;
            int grey = 120;
            if (isInBar) grey = 210;
            if (isInWheel) grey = 30;
            picture.at(area.x + x, area.y + y) = static_cast<std::uint8_t>(grey + random.below(30));
        }
    }
}

class Training : public testing::Test {
protected:
    Training() {
        createFolder(job.objects);
        createFolder(job.backgrounds);
        for (int index = 0; index < 12; ++index) {
            GreyImage crop({48, 24});
            drawCart(crop, {0, 0, 48, 24}, random);
            media::writePhoto(job.objects / fmt::format("{}.png", index), toRgba(crop));
            media::writePhoto(job.backgrounds / fmt::format("{}.png", index), toRgba(clutter({72, 56}, random)));
        }
        job.recipe = {.window = {},
                      .blocks = {{1, 1}, {2, 2}},
                      .align = 2,
                      .stages = 8,
                      .positives = 1000,
                      .negatives = 1000,
                      .augmentation = {.occlusion = 0}};
        job.onMessage = [this](const std::string& message) { messages += message + "\n"; };
    }

    TemporaryFolder folder;
    Random random{3};
    training::Run job{.objects = folder / "objects",
                      .backgrounds = folder / "backgrounds",
                      .output = folder / "cart.xml",
                      .recipe = {}};
    std::string messages;
};

TEST_F(Training, LearnsAnObjectOfAnyShape) {
    writeFile(job.objects / "notes.txt", "not a picture");
    training::train(job);
    EXPECT_THAT(messages, HasSubstr("notes.txt: not a picture"));
    const Classifier classifier = Classifier::load(job.output);
    EXPECT_EQ(classifier.window, (Size{24, 12}));
    GreyImage scene = clutter({200, 150}, random);
    drawCart(scene, {70, 50, 80, 40}, random);
    const std::vector<Face> found = Detector(classifier, onCpu()).detect(scene);
    ASSERT_THAT(found, testing::Not(IsEmpty()));
    EXPECT_GT(iou(found[0], {70, 50, 80, 40}), 0.5);
}

TEST_F(Training, LearnsFromBoxesInWholePhotos) {
    job.objects.clear();
    job.backgrounds.clear();
    job.photos = folder / "photos";
    job.labels = folder / "labels.csv";
    createFolder(job.photos);
    std::string table = "file,x,y,w,h\n";
    for (int index = 0; index < 12; ++index) {
        GreyImage photo = clutter({120, 80}, random);
        const Rect cart{4 + index, 10 + 2 * index, 48, 24};
        drawCart(photo, cart, random);
        media::writePhoto(job.photos / fmt::format("{}.png", index), toRgba(photo));
        table += fmt::format("{}.png,{},{},{},{}\n", index, cart.x, cart.y, cart.width, cart.height);
    }
    writeFile(job.labels, table);
    const Classifier classifier = training::train(job);
    EXPECT_EQ(classifier.window, (Size{24, 12}));
    GreyImage scene = clutter({200, 150}, random);
    drawCart(scene, {70, 50, 80, 40}, random);
    const std::vector<Face> found = Detector(classifier, onCpu()).detect(scene);
    ASSERT_THAT(found, testing::Not(IsEmpty()));
    EXPECT_GT(iou(found[0], {70, 50, 80, 40}), 0.6);
}

TEST_F(Training, MinesNoNegativeOnALabelledObject) {
    // The right half is labelled, and only it is bright. Mirroring the photo must move the label too.
    GreyImage photo({48, 24}, 0);
    for (int y = 0; y < photo.height(); ++y) std::fill_n(photo.view().row(y) + 24, 24, 255);
    media::writePhoto(folder / "half.png", toRgba(photo));
    ThreadPool pool(1);
    training::PictureSet photos({.smallest = {24, 24}, .largestSide = 48});
    const auto label = [](int /*file*/, GreyView /*photo*/) { return std::vector<Box>{{24, 0, 24, 24}}; };
    photos.addFiles({folder / "half.png"}, folder / "", label, pool, job.onMessage);
    Classifier acceptsAll;
    acceptsAll.window = {24, 24};
    training::MiningState state{.stride = 2};
    training::Examples negatives(acceptsAll.window);
    training::mineNegatives(acceptsAll, photos, 400, 1, pool, state, negatives);
    ASSERT_GE(negatives.count(), 400);
    for (int index = 0; index < negatives.count(); ++index) ASSERT_LT(negatives.at(index).at(12, 12), 255);
}

TEST_F(Training, GivesTheSameFileOnAnyThreadsAndAfterAStop) {
    job.threads = 1;
    const std::string uninterrupted = training::train(job).toXml();
    job.threads = 3;
    job.onProgress = [](const training::Progress& progress) {
        if (progress.stagesDone == 2) throw Error("stopped");
    };
    EXPECT_EQ(errorOf([&] { training::train(job); }), "stopped");
    job.onProgress = [](const training::Progress& /*progress*/) {};
    job.recipe.seed = 2;
    EXPECT_THAT(errorOf([&] { training::train(job); }), HasSubstr("the checkpoint is from other"));
    job.recipe.seed = 1;
    EXPECT_EQ(training::train(job).toXml(), uninterrupted);
    EXPECT_THAT(messages, HasSubstr("resuming after stage"));
    EXPECT_FALSE(std::filesystem::exists(training::checkpointPath(job.output)));
}

TEST_F(Training, KeepsWhatItHasWhenTheNegativesRunOut) {
    job.recipe.stages = 500;
    training::train(job);
    EXPECT_THAT(messages, HasSubstr("the negatives ran out"));
    EXPECT_LT(Classifier::load(job.output).stages.size(), 500);
}

TEST_F(Training, ChecksTheDataFirst) {
    job.backgrounds = folder / "missing";
    EXPECT_THAT(errorOf([&] { training::train(job); }), HasSubstr("missing: no such folder"));
    for (int index = 0; index < 5; ++index) std::filesystem::remove(job.objects / fmt::format("{}.png", index));
    EXPECT_THAT(errorOf([&] { training::train(job); }), HasSubstr("only 7 crops"));
}

}  // namespace
}  // namespace rankface::test
