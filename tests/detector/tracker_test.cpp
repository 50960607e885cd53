#include "rankface/tracker.hpp"

#include "detector/faces/geometry.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// A background with some structure, which a cut can change.
GreyImage stageSet(bool other = false) {
    GreyImage picture({400, 240});
    for (int y = 0; y < 240; ++y) {
        for (int x = 0; x < 400; ++x)
            picture.at(x, y) = static_cast<std::uint8_t>(other ? 250 - x * 6 / 10 : 10 + x * 6 / 10);
    }
    return picture;
}

std::vector<int> idsOf(const std::vector<Face>& faces) {
    std::vector<int> ids(faces.size());
    std::transform(faces.begin(), faces.end(), ids.begin(), [](const Face& face) { return face.id; });
    return ids;
}

class Tracking : public testing::TestWithParam<bool> {
protected:
    std::vector<Face> show(const std::vector<std::pair<double, double>>& heads, bool otherScene = false) {
        GreyImage picture = stageSet(otherScene);
        for (const auto& [x, y] : heads) drawHead(picture, x, y, 60);
        return tracker.update(picture);
    }

    Tracker tracker{Model::builtIn(), onCpu({.verify = GetParam()})};
};

TEST_P(Tracking, TwoFacesThatPassEachOtherKeepTheirIds) {
    const std::vector<Face> first = show({{60, 65}, {340, 170}});
    ASSERT_THAT(first, SizeIs(2));
    const int upper = first[0].y < first[1].y ? 0 : 1;
    for (int step = 7; step < 280; step += 7) {
        const std::vector<Face> faces = show({{60 + step, 65}, {340 - step, 170}});
        ASSERT_THAT(idsOf(faces), ElementsAre(1, 2)) << step;
        EXPECT_GT(iou(faces[upper], Box::around(60 + step, 65, 60, 60)), 0.55) << step;
    }
}

TEST_P(Tracking, ANewFaceShowsWithinFiveFramesAndAOneFrameHitNever) {
    for (int phase = 1; phase <= 5; ++phase) {
        tracker.reset();
        for (int frame = 0; frame < phase; ++frame) show({});
        EXPECT_THAT(show({{300, 100}}), IsEmpty());
        for (int frame = 0; frame < 4; ++frame) EXPECT_THAT(show({}), IsEmpty());
        for (int frame = 0; frame < 4; ++frame) show({{100, 100}});
        EXPECT_THAT(show({{100, 100}}), SizeIs(1)) << phase;
    }
}

TEST_P(Tracking, GapsAreBridgedButACutStartsAfresh) {
    for (int frame = 0; frame < 3; ++frame) show({{100, 100}});
    EXPECT_THAT(idsOf(tracker.update(GreyImage({400, 240}))), ElementsAre(1));
    EXPECT_THAT(idsOf(show({{100, 100}})), ElementsAre(1));
    EXPECT_THAT(idsOf(show({{100, 100}}, true)), ElementsAre(2));
    for (int frame = 0; frame < 3; ++frame) show({}, true);
    EXPECT_THAT(show({}, true), IsEmpty());
}

TEST_P(Tracking, AStillFaceJittersAtMostAThirdAsMuch) {
    Detector detector(Model::builtIn(), onCpu({.verify = GetParam()}));
    Random random(5);
    std::array<double, 2> jitter{};
    std::array<double, 2> noseJitter{};
    std::array<Face, 2> previous;
    for (int frame = 0; frame < 60; ++frame) {
        GreyImage picture = stageSet();
        drawHead(picture, 200, 120, 90);
        for (int y = 0; y < 240; ++y) {
            for (int x = 0; x < 400; ++x)
                picture.at(x, y) = static_cast<std::uint8_t>(std::clamp(picture.at(x, y) + random.bell(8), 0.0, 255.0));
        }
        const std::array faces{tracker.update(picture).at(0), detector.detect(picture).at(0)};
        for (int i = 0; frame > 0 && i < 2; ++i)
            jitter[i] += std::hypot(faces[i].x - previous[i].x, faces[i].y - previous[i].y, faces[i].w - previous[i].w);
        for (int i = 0; frame > 0 && i < 2; ++i) {
            const FacePoint now = faces[i].landmarks.value_or(Landmarks{})[2];
            const FacePoint before = previous[i].landmarks.value_or(Landmarks{})[2];
            noseJitter[i] += std::hypot(now.x - before.x, now.y - before.y);
        }
        previous = faces;
    }
    EXPECT_LT(jitter[0], jitter[1] / 3);
    EXPECT_LE(noseJitter[0], noseJitter[1] / 3);
    EXPECT_EQ(noseJitter[1] > 0, GetParam());
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutVerifier, Tracking, testing::Bool());

}  // namespace
}  // namespace rankface::test
