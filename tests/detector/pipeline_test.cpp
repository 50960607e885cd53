#include "rankface/pipeline.hpp"

#include "detector/faces/geometry.hpp"
#include "rankface/masks.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Pipeline, TakesGreyColourAndPicturesAlike) {
    Pipeline pipeline(Model::builtIn(), {.detector = onCpu()});
    const std::vector<Face> expected = Detector(Model::builtIn(), onCpu()).detect(portrait());
    ASSERT_THAT(expected, SizeIs(1));
    EXPECT_EQ(pipeline.detect(portrait()), expected);
    EXPECT_EQ(pipeline.detect(toRgba(portrait())), expected);
    EXPECT_EQ(pipeline.detect(*makePicture(toRgba(portrait()))), expected);
    EXPECT_EQ(pipeline.track(toRgba(portrait())), expected);
    EXPECT_EQ(pipeline.preprocessed(Picture(portrait())), std::nullopt);
    EXPECT_THROW(pipeline.detect(RgbaView{nullptr, 4, 4}), UsageError);
    EXPECT_THROW(pipeline.setScope({.minSize = -1}), UsageError);
}

TEST(Pipeline, ReportsFacesInTheFrameThatWasGivenWhateverPreprocessingDoes) {
    Pipeline pipeline(Model::builtIn(),
                      {.detector = onCpu(), .preprocess = {.script = sourceFile("assets/scripts/shrink.ppl")}});
    const std::vector<Face> faces = pipeline.detect(portrait());
    EXPECT_NE(pipeline.preprocessed(Picture(portrait())).value_or(toRgba(portrait())).size(), portrait().size());
    ASSERT_THAT(faces, SizeIs(1));
    EXPECT_GT(iou(faces[0], kPortraitFace), 0.7);
    pipeline.setScope({.regions = {{300, 0, 200, 500}}});
    EXPECT_THAT(pipeline.detect(portrait()), IsEmpty());
}

TEST(DetectorQueue, CollectsInTheOrderOfSubmitting) {
    Detector detector(Model::builtIn(), onCpu());
    const PicturePtr left = makePicture(toRgba(headAt(80, 110, 70)));
    const PicturePtr right = makePicture(toRgba(headAt(240, 110, 70)));
    detector.submit(left);
    detector.submit(right);
    EXPECT_NEAR(detector.collect().at(0).centreX(), 80, 8);
    EXPECT_EQ(detector.collect(), detector.facesIn(*right));
}

TEST(DetectorQueue, WhatIsCancelledCannotBeCollected) {
    Detector detector(Model::builtIn(), onCpu());
    detector.submit(makePicture(toRgba(headAt(80, 110, 70))));
    detector.cancel();
    EXPECT_THROW(detector.collect(), UsageError);
}

TEST(Pipeline, ForgettingKeepsIdsApartAndRestartingBeginsAtOne) {
    Pipeline pipeline(Model::builtIn(), {.detector = onCpu()});
    EXPECT_EQ(pipeline.track(portrait()).at(0).id, 1);
    pipeline.forgetFaces();
    EXPECT_EQ(pipeline.track(portrait()).at(0).id, 2);
    pipeline.restart();
    EXPECT_EQ(pipeline.track(portrait()).at(0).id, 1);
}

TEST(Pipeline, ScoresAStillFaceAlikeInFullScansAndBetweenThem) {
    Pipeline pipeline(Model::builtIn(), {.detector = onCpu()});
    const double scanned = pipeline.track(portrait()).at(0).score;
    for (int frame = 1; frame < 4; ++frame) EXPECT_NEAR(pipeline.track(portrait()).at(0).score, scanned, scanned / 5);
}

TEST(Pipeline, ItsFacesCanBeMaskedInGrey) {
    GreyImage picture = portrait();
    paintMasks(picture.view(), {Pipeline(Model::builtIn(), {.detector = onCpu()}).detect(picture)},
               {.kind = MaskKind::solid});
    EXPECT_EQ(picture.at(224, 122), 0);
    EXPECT_EQ(picture.at(400, 122), portrait().at(400, 122));
    EXPECT_THROW(paintMasks(picture.view(), {}, {.strength = 0}), UsageError);
}

}  // namespace
}  // namespace rankface::test
