// What hiding finds decides whether a face leaks. It is judged by where the heads were drawn.

#include "rankface/hider.hpp"

#include "detector/faces/geometry.hpp"
#include "rankface/project.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr Box kLeftHead{35, 45, 50, 50};
constexpr Box kRightHead{155, 45, 50, 50};
constexpr double kHiderFrameRate = 10;

HidingOptions hidingOnCpu() {
    return {.search = {.detector = onCpu({.preset = Preset::thorough, .minSize = 32})}};
}

/// An upright head on the left, and on the right one at this angle, if any.
GreyImage twoHeads(std::optional<double> degrees) {
    GreyImage picture({240, 140}, 120);
    drawHead(picture, kLeftHead.centreX(), kLeftHead.centreY(), kLeftHead.w);
    if (degrees) drawHead(picture, kRightHead.centreX(), kRightHead.centreY(), kRightHead.w, *degrees);
    return picture;
}

bool isOneOf(const Box& head, const std::vector<Face>& faces) {
    return std::ranges::any_of(faces, [&](const Face& face) { return iou(face, head) > 0.5; });
}

std::vector<Face> masksOfPhoto(Hider& hider, const GreyImage& picture) {
    return Project({hider.analysePhoto(Picture(picture))}).masksAt(0, 0).faces;
}

class HiderAtAngle : public testing::TestWithParam<double> {};

TEST_P(HiderAtAngle, MasksARotatedFaceBesideAnUprightOne) {
    Hider hider(Model::builtIn(), hidingOnCpu());
    const std::vector<Face> masks = masksOfPhoto(hider, twoHeads(GetParam()));
    EXPECT_THAT(masks, SizeIs(2));
    EXPECT_TRUE(isOneOf(kLeftHead, masks));
    EXPECT_TRUE(isOneOf(kRightHead, masks));
}

INSTANTIATE_TEST_SUITE_P(Degrees, HiderAtAngle, testing::Values(0, 65, 180, -110));

TEST(Hider, AsksLessOfAFaceThanDetectionDoes) {
    const HidingThresholds thresholds = Hider(Model::builtIn(), hidingOnCpu()).thresholds();
    EXPECT_LT(thresholds.sure, thresholds.clear);
    EXPECT_LT(thresholds.weak, thresholds.sure);
}

TEST(Hider, GivesAFaceTheIdThatDetectionPrints) {
    const GreyImage picture = twoHeads(12);
    const std::vector<Face> detected = Detector(Model::builtIn(), onCpu({.minSize = 32})).detect(picture);
    const std::vector<Face> hidden = Hider(Model::builtIn(), hidingOnCpu()).facesIn(Picture(picture));
    ASSERT_THAT(detected, SizeIs(2));
    for (const Face& face : detected) EXPECT_GT(iou(face, hidden.at(face.id - 1)), 0.7) << face.id;
}

TEST(Hider, APhotoWithoutAFaceIsADoubtfulPlace) {
    const Findings findings = Hider(Model::builtIn(), hidingOnCpu()).analysePhoto(Picture(GreyImage({99, 99})));
    EXPECT_THAT(findings.doubts, ElementsAre(testing::Field(&Doubt::kind, Doubt::Kind::noFace)));
}

TEST(Hider, PreprocessingThatSpoilsThePictureLosesNoFace) {
    HidingOptions options = hidingOnCpu();
    options.search.preprocess.stages = "sobel>>magnitude";
    Hider hider(Model::builtIn(), options);
    EXPECT_TRUE(isOneOf(kLeftHead, masksOfPhoto(hider, twoHeads(std::nullopt))));
}

TEST(Hider, ARotatedFaceThatComesIntoAVideoIsMaskedFromItsFirstFrame) {
    constexpr int kArrival = 3;
    constexpr int kFrames = 18;
    Hider hider(Model::builtIn(), hidingOnCpu());
    VideoAnalysis analysis = hider.startVideo(kHiderFrameRate);
    for (int frame = 0; frame < kFrames; ++frame)
        hider.add(twoHeads(frame >= kArrival ? std::optional(180) : std::nullopt), frame / kHiderFrameRate, analysis);
    const Project project({analysis.finish()});
    for (int frame = kArrival; frame < kFrames; ++frame)
        EXPECT_TRUE(isOneOf(kRightHead, project.masksAt(0, frame / kHiderFrameRate).faces)) << frame;
}

TEST(Hider, ARotatedFaceIsMaskedLiveInTheFrameInWhichItAppears) {
    for (const int arrival : {2, 3, 5}) {
        Hider hider(Model::builtIn(), hidingOnCpu());
        VideoAnalysis analysis = hider.startVideo(30);
        for (int frame = 0; frame < arrival; ++frame) hider.add(twoHeads(std::nullopt), frame / 30.0, analysis);
        hider.add(twoHeads(90), arrival / 30.0, analysis);
        EXPECT_THAT(analysis.newest().tracks, SizeIs(2)) << arrival;
    }
}

TEST(Hider, ADimFaceIsMaskedLiveInTheFrameInWhichItAppears) {
    const auto dimmed = [](GreyImage picture) {
        std::ranges::transform(picture.pixels(), picture.view().pixels, [](int level) { return level / 12; });
        return picture;
    };
    Hider hider(Model::builtIn(), hidingOnCpu());
    ASSERT_THAT(masksOfPhoto(hider, dimmed(twoHeads(0))), SizeIs(2));
    VideoAnalysis analysis = hider.startVideo(30);
    for (int frame = 0; frame < 3; ++frame) hider.add(dimmed(twoHeads(std::nullopt)), frame / 30.0, analysis);
    hider.add(dimmed(twoHeads(0)), 3 / 30.0, analysis);
    EXPECT_THAT(analysis.newest().tracks, SizeIs(2));
}

TEST(Hider, ANewVideoIsSearchedAtAllAnglesInItsFirstFrame) {
    Hider hider(Model::builtIn(), hidingOnCpu());
    VideoAnalysis first = hider.startVideo(kHiderFrameRate);
    hider.add(twoHeads(std::nullopt), 0, first);
    VideoAnalysis second = hider.startVideo(kHiderFrameRate);
    hider.add(twoHeads(-90), 0, second);
    EXPECT_THAT(second.newest().tracks, SizeIs(2));
}

}  // namespace
}  // namespace rankface::test
