#include "rankface/tracker.hpp"

#include <map>

#include "detector/faces/geometry.hpp"
#include "detector/tracking/search_schedule.hpp"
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

TEST_P(Tracking, ANewFaceShowsAtOnceIfItIsClearAndElseInItsSecondFrame) {
    const bool hasNetworks = GetParam();
    for (int phase = 1; phase <= 5; ++phase) {
        tracker.reset();
        for (int frame = 0; frame < phase; ++frame) show({});
        EXPECT_THAT(show({{100, 100}}), SizeIs(hasNetworks ? 1 : 0)) << phase;
        EXPECT_THAT(show({{100, 100}}), SizeIs(1)) << phase;
    }
}

TEST_P(Tracking, ALostFaceIsPredictedForThreeFrames) {
    for (int frame = 0; frame < 3; ++frame) show({{100, 100}});
    EXPECT_FALSE(show({{100, 100}}).at(0).predicted);
    for (int frame = 0; frame < 3; ++frame) EXPECT_TRUE(show({}).at(0).predicted) << frame;
    EXPECT_THAT(show({}), IsEmpty());
    EXPECT_THAT(idsOf(show({{100, 100}})), ElementsAre(1));
}

TEST_P(Tracking, ABlankFrameIsBridgedButNoBoxCrossesACut) {
    for (int frame = 0; frame < 3; ++frame) show({{100, 100}});
    EXPECT_THAT(idsOf(tracker.update(GreyImage({400, 240}))), ElementsAre(1));
    EXPECT_THAT(idsOf(show({{100, 100}})), ElementsAre(1));
    EXPECT_THAT(show({}, true), IsEmpty());
}

TEST_P(Tracking, SomeoneWhoCrossesASlowCameraIsOnePerson) {
    constexpr double kFrameRate = 5;
    tracker.update(stageSet(), 0);
    for (int frame = 1; frame <= 6; ++frame) {
        GreyImage picture = stageSet();
        drawHead(picture, 55.0 * frame, 120, 50);
        const std::vector<Face> faces = tracker.update(picture, frame / kFrameRate);
        if (frame == 1) continue;  // A cascade alone needs a second detection.
        EXPECT_THAT(idsOf(faces), ElementsAre(1)) << frame;
    }
}

TEST_P(Tracking, AFaceThatFadesInIsFoundWithinASecond) {
    constexpr int kFramesOfFade = 600;
    Detector detector(Model::builtIn(), onCpu({.verify = GetParam()}));
    const GreyImage empty = stageSet();
    GreyImage full = empty;
    drawHead(full, 200, 120, 60);
    int framesLate = 0;
    for (int frame = 0; frame <= kFramesOfFade; ++frame) {
        GreyImage picture(empty.size());
        const auto blend = [&](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * frame / kFramesOfFade);
        };
        std::ranges::transform(empty.pixels(), full.pixels(), picture.view().pixels, blend);
        if (!tracker.update(picture).empty()) break;
        if (frame % 5 == 0 && !detector.detect(picture).empty()) framesLate += 5;
    }
    EXPECT_LE(framesLate, 30);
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

/// Shows one sitter for a third of a second, and returns the ids of the last frame.
std::vector<int> idsAfterShowing(Tracker& tracker, std::optional<Sitter> sitter, bool otherScene = false) {
    GreyImage picture = stageSet(otherScene);
    if (sitter) drawHead(picture, 200, 120, 60, 0, *sitter);
    for (int frame = 1; frame < 10; ++frame) tracker.update(picture);
    return idsOf(tracker.update(picture));
}

TEST(Tracker, AStrangerInTheSamePlaceGetsANewIdAtOnce) {
    Tracker tracker(Model::builtIn(), onCpu());
    idsAfterShowing(tracker, Sitter::astronaut);
    idsAfterShowing(tracker, std::nullopt);
    GreyImage picture = stageSet();
    drawHead(picture, 200, 120, 60, 0, Sitter::admiral);
    EXPECT_THAT(idsOf(tracker.update(picture)), ElementsAre(2));
}

TEST(Tracker, PeopleHaveTheirIdsAgainAfterCuts) {
    Tracker tracker(Model::builtIn(), onCpu());
    EXPECT_THAT(idsAfterShowing(tracker, Sitter::astronaut), ElementsAre(1));
    EXPECT_THAT(idsAfterShowing(tracker, Sitter::admiral, true), ElementsAre(2));
    EXPECT_THAT(idsAfterShowing(tracker, Sitter::astronaut), ElementsAre(1));
    EXPECT_THAT(idsAfterShowing(tracker, Sitter::admiral, true), ElementsAre(2));
}

TEST(Tracker, OneWhoPassesBehindAnotherKeepsTheirId) {
    for (const int speed : {2, 5, 9}) {
        Tracker tracker(Model::builtIn(), onCpu());
        std::map<int, double> firstPlaces;
        std::vector<Face> faces;
        for (int way = 0; way <= 240; way += speed) {
            GreyImage picture = stageSet();
            drawHead(picture, 80 + way, 120, 50);
            drawHead(picture, 320 - way, 120, 50, 0, Sitter::admiral);
            faces = tracker.update(picture);
            for (const Face& face : faces) firstPlaces.try_emplace(face.id, face.centreX());
        }
        EXPECT_THAT(firstPlaces, SizeIs(2)) << speed;
        for (const Face& face : faces) EXPECT_NEAR(face.centreX(), 400 - firstPlaces[face.id], 20) << speed;
    }
}

TEST(Tracker, RefusesATimeThatIsNoNumber) {
    EXPECT_THROW(Tracker(Model::builtIn(), onCpu()).update(stageSet(), std::nan("")), UsageError);
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutVerifier, Tracking, testing::Bool());

TEST(SearchPlan, APoorViewOfAFaceThatHasNotChangedDoesNotReplaceIt) {
    const Face known{{20, 30, 38, 38}, 10};
    const Face rotated{{19, 32, 38, 38}, -0.7, 60};
    const Face again{{20, 31, 38, 38}, 9.8};
    const tracking::SearchPlan plan{.unchanged = {known}};
    EXPECT_THAT(plan.withUnchanged({rotated}), ElementsAre(known));
    EXPECT_THAT(plan.withUnchanged({again}), ElementsAre(again));
}

}  // namespace
}  // namespace rankface::test
