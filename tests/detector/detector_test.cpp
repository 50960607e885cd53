#include "detector/candidates/grouping.hpp"
#include "detector/faces/geometry.hpp"
#include "detector/search/job.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Detector, FramesThePortraitWithEveryPresetAndWithoutTheVerifier) {
    for (const DetectorOptions& options :
         {DetectorOptions{.preset = Preset::fast}, {}, {.preset = Preset::thorough}, {.verify = false}}) {
        const std::vector<Face> faces = Detector(Model::builtIn(), onCpu(options)).detect(portrait());
        ASSERT_THAT(faces, testing::Not(IsEmpty()));
        EXPECT_GT(iou(faces[0], kPortraitFace), 0.7);
        EXPECT_LE(faces.size(), options.verify ? 1 : 2);
    }
}

TEST(Detector, FacesAreIdenticalOnEveryBackEndTargetAndThreadCount) {
    const Picture picture(colourPortrait().view().crop({101, 20, 251, 203}));
    for (const Preset preset : {Preset::balanced, Preset::thorough}) {
        const auto detect = [&](BackendKind kind, int threads) {
            return Detector(Model::builtIn(), {.backend = kind,
                                               .threads = threads,
                                               .preset = preset,
                                               .minSize = 40,
                                               .angles = {0, 45},
                                               .threshold = -1e9})
                .facesIn(picture);
        };
        const std::vector<Face> expected = detect(BackendKind::reference, 1);
        ASSERT_THAT(expected, testing::Not(IsEmpty()));
        EXPECT_EQ(detect(BackendKind::gpu, 2), expected);
        forEachVectorTarget([&] { EXPECT_EQ(detect(BackendKind::cpu, 3), expected); });
    }
}

TEST(Detector, SeesColourAndTakesAGreyPictureForOneWithoutAny) {
    Detector detector(Model::builtIn(), onCpu());
    const std::vector<Face> inGrey = detector.facesIn(Picture(portrait()));
    EXPECT_EQ(detector.facesIn(Picture(toRgba(portrait()))), inGrey);
    const std::vector<Face> inColour = detector.facesIn(Picture(colourPortrait()));
    ASSERT_THAT(inColour, SizeIs(1));
    EXPECT_NE(inColour, inGrey);
    EXPECT_GT(iou(inColour[0], kPortraitFace), 0.7);
}

TEST(Detector, AModelWhoseProposerSlidesGivesTheSameFacesOnEveryBackEnd) {
    const Model model = Model::load(sourceFile("tests/releases/1.3"));
    const GreyImage picture = headAt(150, 110, 70, 15);
    const auto detect = [&](BackendKind kind) {
        return Detector(model, {.backend = kind, .angles = {0, 45}, .threshold = -1e9}).detect(picture);
    };
    const std::vector<Face> expected = detect(BackendKind::reference);
    ASSERT_THAT(expected, testing::Not(IsEmpty()));
    EXPECT_EQ(detect(BackendKind::cpu), expected);
    EXPECT_EQ(detect(BackendKind::gpu), expected);
}

TEST(Detector, FindsAFaceOnceAtAnyAngle) {
    Detector all(Model::builtIn(), onCpu({.angles = DetectorOptions::allAngles()}));
    Detector upright(Model::builtIn(), onCpu());
    for (int degrees = -180; degrees < 180; degrees += 11) {
        const GreyImage picture = headAt(160, 120, 70, degrees);
        for (Detector* detector : std::abs(degrees) <= 26 ? std::vector{&all, &upright} : std::vector{&all}) {
            const std::vector<Face> faces = detector->detect(picture);
            ASSERT_THAT(faces, SizeIs(1)) << degrees;
            EXPECT_LT(std::abs(normalAngle(faces[0].angle - degrees)), 15) << degrees;
            EXPECT_GT(iou(faces[0], Box::around(160, 120, 70, 70)), 0.6) << degrees;
        }
    }
}

TEST(Detector, LandmarksTurnWithTheFace) {
    for (const Preset preset : {Preset::balanced, Preset::thorough}) {
        Detector detector(Model::builtIn(), onCpu({.preset = preset, .angles = DetectorOptions::allAngles()}));
        for (const double degrees : {0, 70, 180, -120}) {
            const Landmarks points =
                detector.detect(headAt(160, 120, 92, degrees)).at(0).landmarks.value_or(Landmarks{});
            // The portrait's left eye and right corner of the mouth, from the middle of its face.
            for (const auto& [index, right, down] : {std::tuple(0, -21.0, -21.0), {4, 20, 22}}) {
                const FacePoint expected = pointIn(Box::around(160, 120, 1, 1), degrees, right, down);
                EXPECT_LT(std::hypot(points.at(index).x - expected.x, points.at(index).y - expected.y), 7) << degrees;
            }
        }
    }
}

TEST(Detector, ARegionChangesLittleAboutTheFacesInsideIt) {
    const auto detect = [](const std::vector<Rect>& regions) {
        return Detector(Model::builtIn(), onCpu({.preset = Preset::thorough, .regions = regions})).detect(portrait());
    };
    const std::vector<Face> whole = detect({});
    const std::vector<Face> inRegion = detect({{161, 67, 133, 120}});
    ASSERT_THAT(whole, SizeIs(1));
    ASSERT_THAT(inRegion, SizeIs(1));
    EXPECT_GT(iou(inRegion[0], whole[0]), 0.93);
    EXPECT_NEAR(inRegion[0].score, whole[0].score, whole[0].score / 6);
}

TEST(Detector, ALongStripIsSearchedAtASlantFromEndToEnd) {
    GreyImage strip({2400, 120}, 120);
    for (int x = 100; x < strip.width(); x += 200) drawHead(strip, x, 60, 44, 45);
    const DetectorOptions options{.angles = {45}};
    EXPECT_THAT(Detector(Model::builtIn(), onCpu(options)).detect(strip), SizeIs(12));

    Job job(Method::of(Model::builtIn(), options), {}, strip.size());
    job.addWholeFrame(options.angles);
    std::int64_t pixels = 0;
    for (const PyramidLevel& level : job.queries.at(0).areas.at(0).pyramid) pixels += 4 * level.input.area();
    EXPECT_LT(pixels, 480'000) << "one rectangle around the whole strip would have 800,000";
}

TEST(Detector, ACrowdLosesNoFace) {
    GreyImage crowd({1280, 640});
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 20; ++column)
            drawHead(crowd, 32 + 64 * column, 32 + 64 * row, 36 + (row + column) % 5);
    }
    for (const DetectorOptions& options : {DetectorOptions{.preset = Preset::fast}, {}, {.preset = Preset::thorough}})
        EXPECT_EQ(Detector(Model::builtIn(), onCpu(options)).detect(crowd).size(), 200)
            << static_cast<int>(options.preset);
}

TEST(Detector, AFaceThatFillsTheFrameIsFound) {
    const GreyImage closeUp(portrait().view().crop({176, 74, 96, 96}));
    for (const Preset preset : {Preset::fast, Preset::balanced, Preset::thorough})
        EXPECT_THAT(Detector(Model::builtIn(), onCpu({.preset = preset})).detect(closeUp), SizeIs(1));
}

TEST(Detector, AFaceCutByTheBorderIsFoundAndClipped) {
    for (const bool verify : {true, false}) {
        const std::vector<Face> faces =
            Detector(Model::builtIn(), onCpu({.verify = verify})).detect(headAt(30, 120, 80));
        ASSERT_THAT(faces, SizeIs(1));
        EXPECT_EQ(faces[0].x, 0);
        EXPECT_NEAR(faces[0].w, 70, 8);
    }
}

TEST(Detector, AFaceWhoseCentreIsBeyondTheBorderIsFound) {
    // The face reaches from 176 to 272, and its centre is at 224.
    const GreyImage leftHalf(portrait().view().crop({60, 20, 160, 220}));
    const GreyImage rightHalf(portrait().view().crop({228, 20, 160, 220}));
    Detector detector(Model::builtIn(), onCpu({.preset = Preset::thorough, .threshold = 0}));
    const std::vector<Face> atRight = detector.detect(leftHalf);
    ASSERT_THAT(atRight, SizeIs(1));
    EXPECT_GT(iou(atRight[0], Box{116, 54, 44, 96}), 0.6);
    const std::vector<Face> atLeft = detector.detect(rightHalf);
    ASSERT_THAT(atLeft, SizeIs(1));
    EXPECT_GT(iou(atLeft[0], Box{0, 54, 44, 96}), 0.6);
}

TEST(Detector, AskingForSmallerFacesLosesNoneThatThePresetFindsAnyway) {
    const GreyImage picture = headAt(90, 120, 12);
    const auto countFrom = [&](std::optional<double> minSize) {
        const DetectorOptions options{.preset = Preset::thorough, .minSize = minSize, .threshold = 0};
        return Detector(Model::builtIn(), onCpu(options)).detect(picture).size();
    };
    EXPECT_EQ(countFrom(std::nullopt), 1);
    EXPECT_EQ(countFrom(16), 1);
    EXPECT_EQ(countFrom(15), 1);
    EXPECT_EQ(countFrom(17), 0);
}

TEST(Detector, SizeAndRegionLimitTheSearch) {
    GreyImage picture = headAt(90, 120, 100);
    drawHead(picture, 260, 60, 40);
    const auto centres = [&](const DetectorOptions& options) {
        std::vector<int> hundreds;
        for (const Face& face : Detector(Model::builtIn(), onCpu(options)).detect(picture))
            hundreds.push_back(static_cast<int>(face.centreX() / 100));
        return hundreds;
    };
    EXPECT_THAT(centres({}), testing::UnorderedElementsAre(0, 2));
    EXPECT_THAT(centres({.minSize = 60}), ElementsAre(0));
    EXPECT_THAT(centres({.maxSize = 60}), ElementsAre(2));
    EXPECT_THAT(centres({.regions = {{200, -50, 500, 200}}}), ElementsAre(2));
    EXPECT_THAT(centres({.regions = {{900, 0, 10, 10}}}), IsEmpty());
    EXPECT_THROW(centres({.minSize = 60, .maxSize = 50}), UsageError);
}

TEST(Detector, TinyAndThinFramesHaveNoFaces) {
    for (const Preset preset : {Preset::balanced, Preset::thorough}) {
        Detector detector(Model::builtIn(), onCpu({.preset = preset, .angles = {0, 45}}));
        for (const Size size : {Size{0, 0}, {1, 1}, {15, 15}, {21, 21}, {2000, 8}, {3, 900}})
            EXPECT_THAT(detector.detect(GreyImage(size, 128)), IsEmpty());
    }
}

TEST(Grouping, ThinningKeepsTheBestOfEachPlaceAndAngle) {
    const Face best{{10, 10, 40, 40}, 9};
    const Face turned{{10, 10, 40, 40}, 7, 90};
    const Face apart{{100, 10, 40, 40}, 1};
    EXPECT_THAT(suppressOverlaps({apart, {{12, 10, 40, 40}, 8}, turned, best}, 0.5), ElementsAre(best, turned, apart));
}

TEST(Grouping, KeepsTheBestScoreAndDropsParts) {
    const std::vector<Face> faces =
        groupWindows({{{10, 10, 40, 40}, 5}, {{14, 10, 40, 40}, 5}, {{20, 20, 10, 10}, 2}, {{100, 10, 40, 40}, 9}});
    EXPECT_THAT(faces, ElementsAre(Face{{100, 10, 40, 40}, 9}, Face{{12, 10, 40, 40}, 5}));
}

}  // namespace
}  // namespace rankface::test
