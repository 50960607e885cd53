// These decide whether a face leaks. Masks are judged by where the heads were drawn.

#include "pipeline/frames/face_sources.hpp"

#include "detector/faces/geometry.hpp"
#include "tests/pipeline/scripted_source.hpp"

namespace rankface::test {
namespace {

using pipeline::MaskedPicture;
using Delay = pipeline::AnalysedFaces::Delay;

constexpr Box kSpeaker{30, 40, 50, 50};
constexpr Box kNewcomer{150, 40, 50, 50};

/// The speaker is there throughout. The newcomer is there from frame `arrival` on.
PicturePtr interviewFrame(int index, int arrival) {
    GreyImage picture({240, 130}, 120);
    drawHead(picture, kSpeaker.centreX(), kSpeaker.centreY(), kSpeaker.w);
    if (index >= arrival) drawHead(picture, kNewcomer.centreX(), kNewcomer.centreY(), kNewcomer.w);
    return frameOf(picture, index);
}

bool hides(const MaskedPicture& masked, const Box& head) {
    return std::ranges::any_of(masked.masks.faces, [&](const Face& mask) { return iou(mask, head) > 0.5; });
}

class FacesOfAPassingVideo : public testing::Test {
protected:
    Hider hider{Model::builtIn(), {.search = {.detector = onCpu({.preset = Preset::balanced})}, .turnedFaces = false}};
};

TEST_F(FacesOfAPassingVideo, WithoutDelayAFaceIsHiddenInTheFrameInWhichItArrives) {
    pipeline::AnalysedFaces faces(hider, kScriptedRate, Delay::none);
    for (int index = 0; index < 7; ++index) {
        const std::vector<MaskedPicture> released = faces.push(interviewFrame(index, 5));
        ASSERT_THAT(released, SizeIs(1));
        EXPECT_TRUE(hides(released[0], kSpeaker)) << index;
        EXPECT_EQ(hides(released[0], kNewcomer), index >= 5) << index;
    }
}

TEST_F(FacesOfAPassingVideo, EveryFrameThatIsHeldBackComesOutOnceInOrderAndMasked) {
    constexpr int kFrames = 30;
    pipeline::AnalysedFaces faces(hider, kScriptedRate, Delay::untilFinal);
    std::vector<MaskedPicture> released;
    for (int index = 0; index < kFrames; ++index)
        std::ranges::move(faces.push(interviewFrame(index, 5)), std::back_inserter(released));
    ASSERT_THAT(released, SizeIs(AllOf(testing::Gt(5), testing::Lt(kFrames)))) << "both ways out are tried";
    std::ranges::move(faces.finish(), std::back_inserter(released));
    ASSERT_THAT(released, SizeIs(kFrames));
    for (int index = 0; index < kFrames; ++index) {
        EXPECT_EQ(released[index].picture->index, index);
        EXPECT_TRUE(hides(released[index], kSpeaker)) << index;
        EXPECT_TRUE(index < 5 || hides(released[index], kNewcomer)) << index;
    }
}

TEST_F(FacesOfAPassingVideo, KeepingOnePersonShowsNobodyElse) {
    int kept = -1;
    pipeline::AnalysedFaces faces(hider, kScriptedRate, Delay::none, [&](int id) { return id == kept; });
    faces.push(interviewFrame(0, 1));
    const PicturePtr both = interviewFrame(1, 1);
    ASSERT_TRUE(hides(faces.push(both).at(0), kSpeaker));
    kept = 1;
    const MaskedPicture masked = faces.again(both);
    EXPECT_FALSE(hides(masked, kSpeaker));
    EXPECT_TRUE(hides(masked, kNewcomer));
    EXPECT_THAT(masked.faces, SizeIs(2));
}

class FacesOfAProject : public testing::Test {
protected:
    Project project{
        {{.tracks = {{1, {{kSpeaker, 0}, {kSpeaker, 1}}}}, .firstFrame = 0, .lastFrame = 1, .size = {240, 130}}}};
    pipeline::ProjectFaces faces{project, 0};
};

TEST_F(FacesOfAProject, AFrameGetsTheMasksOfItsTime) {
    EXPECT_TRUE(hides(faces.push(interviewFrame(4, 99)).at(0), kSpeaker));
}

TEST_F(FacesOfAProject, AFrameThatWasNeverSearchedIsRefused) {
    EXPECT_THAT(errorOf([&] { faces.push(interviewFrame(11, 99)); }), HasSubstr("was not there when"));
}

TEST_F(FacesOfAProject, AVideoOfAnotherSizeIsRefused) {
    EXPECT_THAT(errorOf([&] { faces.push(frameOf(GreyImage({480, 260}), 0)); }), HasSubstr("but were 240x130"));
}

}  // namespace
}  // namespace rankface::test
