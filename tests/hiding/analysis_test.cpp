#include "rankface/analysis.hpp"

#include "detector/faces/geometry.hpp"
#include "imaging/octaves.hpp"
#include "rankface/project.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr double kSure = 5;
constexpr double kWeak = -0.3;
constexpr double kRate = 30;

/// A made-up person: a patch of texture, of which a made-up detector says what the test wants.
struct Actor {
    int look = 1;
    Box box;
    std::optional<double> score{};
};

/// Blobs of a few pixels, so that they can be followed.
GreyImage texture(Size size, std::uint64_t seed) {
    Random random(seed);
    GreyImage coarse({size.width / 6 + 2, size.height / 6 + 2});
    for (int y = 0; y < coarse.height(); ++y) {
        for (int x = 0; x < coarse.width(); ++x) coarse.at(x, y) = static_cast<std::uint8_t>(random.below(256));
    }
    GreyImage fine(size);
    Octaves(coarse).extract(coarse.width() / 2.0, coarse.height() / 2.0, 1.0 / 6, 0, fine.view());
    return fine;
}

/// Later actors stand in front. `shot` picks the background.
GreyImage sceneOf(const std::vector<Actor>& actors, int shot = 0) {
    GreyImage frame({320, 160});
    for (int y = 0; y < 160; ++y) {
        for (int x = 0; x < 320; ++x)
            frame.at(x, y) = static_cast<std::uint8_t>(shot == 0 ? x * 3 / 4 : 240 - x * 3 / 4);
    }
    for (const Actor& actor : actors) {
        const Rect area = enclosingRect(actor.box);
        const GreyImage look = texture(area.size(), static_cast<std::uint64_t>(actor.look));
        const Rect inside = clipped(area, frame.size());
        for (int y = inside.y; y < inside.y + inside.height; ++y) {
            for (int x = inside.x; x < inside.x + inside.width; ++x) frame.at(x, y) = look.at(x - area.x, y - area.y);
        }
    }
    return frame;
}

using Script = std::function<std::vector<Actor>(int frame)>;

void play(VideoAnalysis& analysis, const Script& script, int first, int end, int cutAt = -1) {
    for (int frame = first; frame < end; ++frame) {
        std::vector<Face> faces;
        for (const Actor& actor : script(frame)) {
            if (actor.score) faces.push_back({actor.box, *actor.score});
        }
        analysis.add(sceneOf(script(frame), cutAt >= 0 && frame >= cutAt ? 1 : 0), frame / kRate, faces);
    }
}

Project projectOf(const Script& script, int frames, int cutAt = -1) {
    VideoAnalysis analysis({kRate, 0});
    play(analysis, script, 0, frames, cutAt);
    return Project({analysis.finish()});
}

bool isMasked(const Project& project, int frame, const Box& box) {
    return std::ranges::any_of(project.masksAt(0, frame / kRate).faces, [&](const Face& mask) {
        return intersectionArea(scaled(mask, 1.15), box) >= 0.95 * intersectionArea(box, {0, 0, 320, 160});
    });
}

std::vector<Doubt::Kind> doubtsOf(const Project& project) {
    std::vector<Doubt::Kind> kinds;
    for (const Doubt& doubt : project.doubts(0)) kinds.push_back(doubt.kind);
    return kinds;
}

/// Back and forth, so that no straight line between two sightings would do.
Box swaying(int frame) {
    return {std::round(140 + 60 * std::sin(frame / 8.0)), 60, 40, 40};
}

TEST(Analysis, AFaceIsFollowedBeforeBetweenAndAfterItsSightings) {
    const Project project = projectOf(
        [](int frame) {
            const bool found = (frame >= 20 && frame < 32) || (frame >= 62 && frame < 70);
            return std::vector<Actor>{{1, swaying(frame), found ? std::optional(kSure) : std::nullopt}};
        },
        90);
    EXPECT_THAT(project.people(), ElementsAre(1));
    for (int frame = 0; frame < 90; ++frame) EXPECT_TRUE(isMasked(project, frame, swaying(frame))) << frame;
    EXPECT_THAT(doubtsOf(project), ElementsAre(Doubt::Kind::gap));
}

TEST(Analysis, AFaceIsMaskedAsItComesInAndGoesOut) {
    const auto place = [](int frame) { return Box{-60.0 + 8 * frame, 60, 40, 40}; };
    const Project project = projectOf(
        [&](int frame) {
            const bool whole = place(frame).x >= 0 && place(frame).x <= 280;
            return std::vector<Actor>{{1, place(frame), whole ? std::optional(kSure) : std::nullopt}};
        },
        55);
    for (int frame = 4; frame < 47; ++frame) EXPECT_TRUE(isMasked(project, frame, place(frame))) << frame;
    EXPECT_THAT(project.facesAt(0, 54 / kRate), IsEmpty());
    EXPECT_THAT(doubtsOf(project), IsEmpty());
}

TEST(Analysis, WeakFacesCarryATrackButAFewStartNone) {
    const Project project = projectOf(
        [](int frame) {
            return std::vector<Actor>{
                {1, {20, 60, 40, 40}, frame == 70 ? kSure : -1.5},
                {2, {200, 60, 40, 40}, frame >= 9 && frame <= 11 ? std::optional(kWeak) : std::nullopt}};
        },
        140);
    for (int frame = 0; frame < 140; ++frame) ASSERT_THAT(project.facesAt(0, frame / kRate), SizeIs(1)) << frame;
    ASSERT_THAT(doubtsOf(project), ElementsAre(Doubt::Kind::nearMiss));
    EXPECT_EQ(project.doubts(0)[0].box, (Box{200, 60, 40, 40}));
}

TEST(Analysis, AFaceThatIsNearlySureForLongIsMasked) {
    const Project project = projectOf([](int frame) { return std::vector<Actor>{{1, swaying(frame), kWeak}}; }, 20);
    for (int frame = 0; frame < 20; ++frame) EXPECT_TRUE(isMasked(project, frame, swaying(frame))) << frame;
}

/// With scores as hiding has them: 0 is sure, and 2 is clear.
Project judgedProjectOf(const Script& script, int frames) {
    VideoAnalysis analysis({.frameRate = kRate, .clearScore = 2});
    play(analysis, script, 0, frames);
    return Project({analysis.finish()});
}

TEST(Analysis, AWideFaceThatIsNeverClearIsADoubtAndNoPerson) {
    const Project project = judgedProjectOf([](int) { return std::vector<Actor>{{1, {100, 30, 90, 90}, 0.5}}; }, 40);
    EXPECT_THAT(project.people(), IsEmpty());
    EXPECT_THAT(doubtsOf(project), UnorderedElementsAre(Doubt::Kind::nearMiss, Doubt::Kind::noFace));
}

TEST(Analysis, WeakSightingsDoNotMakeATrackGrow) {
    VideoAnalysis analysis({.frameRate = kRate, .clearScore = 2});
    const Box head{140, 60, 40, 40};
    for (int frame = 0; frame < 60; ++frame)
        analysis.add(sceneOf({{1, head}}), frame / kRate,
                     {{scaled(head, 1 + std::min(frame, 30) / 50.0), frame == 0 ? 9 : 0.2}});
    const Findings findings = analysis.finish();
    for (const Sighting& sighting : findings.tracks.at(0).sightings) EXPECT_NEAR(sighting.w, 40, 4);
}

TEST(Analysis, WhatLiesOnAHeadSharesItsMaskAndIsADoubtWithoutIt) {
    const Box ear{168, 66, 20, 20};
    Project project = judgedProjectOf(
        [&](int) {
            return std::vector<Actor>{{2, {140, 60, 40, 40}, 12}, {1, ear, 3}};
        },
        20);
    ASSERT_THAT(project.people(), ElementsAre(1));
    EXPECT_TRUE(isMasked(project, 10, ear));
    EXPECT_THAT(doubtsOf(project), IsEmpty());
    project.keep(1);
    EXPECT_THAT(project.masksAt(0, 0.3).faces, IsEmpty());
    EXPECT_THAT(doubtsOf(project), ElementsAre(Doubt::Kind::nearMiss));
}

TEST(Analysis, AMaskDoesNotLingerOnWhatAFaceWentBehind) {
    const Project project = projectOf(
        [](int frame) {
            const Box face{8.0 * frame, 60, 40, 40};
            return std::vector<Actor>{{1, face, frame < 20 ? std::optional(kSure) : std::nullopt},
                                      {2, {190, 0, 130, 160}}};
        },
        70);
    EXPECT_TRUE(isMasked(project, 21, {168, 60, 22, 40}));
    EXPECT_THAT(project.facesAt(0, 36 / kRate), IsEmpty());
}

TEST(Analysis, ASureFaceInAShotOfOneFrameIsDoubtful) {
    const Box place{100, 50, 40, 40};
    VideoAnalysis analysis({.frameRate = kRate, .sureScore = 0, .clearScore = 2});
    analysis.add(sceneOf({}, 0), 0, {});
    analysis.add(sceneOf({{1, place}}, 1), 1 / kRate, {{place, 1}});
    analysis.add(sceneOf({}, 0), 2 / kRate, {});
    EXPECT_THAT(analysis.finish().doubts, testing::Contains(testing::Field(&Doubt::box, place)));
}

TEST(Analysis, ASureFaceInOneFrameOfASlowCameraIsDoubtful) {
    const Box place{100, 50, 40, 40};
    VideoAnalysis analysis({.frameRate = 2, .sureScore = 0, .clearScore = 2});
    for (int frame = 0; frame < 15; ++frame)
        analysis.add(sceneOf({}), frame / 2.0, frame == 3 ? std::vector<Face>{{place, 1}} : std::vector<Face>());
    EXPECT_THAT(analysis.finish().doubts, testing::Contains(testing::Field(&Doubt::box, place)));
}

TEST(Analysis, NoMaskCrossesACutAndAFaceIsMaskedFromAShotsFirstFrame) {
    const Box before{100, 60, 40, 40};
    const Box after{120, 60, 40, 40};
    const Project project = projectOf(
        [&](int frame) {
            return std::vector<Actor>{frame < 20 ? Actor{1, before, kSure}
                                                 : Actor{2, after, frame >= 26 ? std::optional(kSure) : std::nullopt}};
        },
        40, 20);
    ASSERT_THAT(project.tracks(0), SizeIs(2));
    EXPECT_NEAR(project.tracks(0)[0].end(), 19 / kRate, 1e-6);
    EXPECT_NEAR(project.tracks(0)[1].start(), 20 / kRate, 1e-6);
    EXPECT_THAT(project.sources()[0].cuts, ElementsAre(project.tracks(0)[1].start()));
    EXPECT_THAT(doubtsOf(project), IsEmpty());
}

TEST(Analysis, AShortTrackInTheMiddleOfThePictureIsDoubtfulAtBothEnds) {
    const Project project = projectOf(
        [](int frame) {
            return std::vector<Actor>{{1, {100, 60, 40, 40}, frame == 30 ? std::optional(kSure) : std::nullopt}};
        },
        100);
    EXPECT_THAT(project.sources()[0].doubts, ElementsAre(testing::Field(&Doubt::kind, Doubt::Kind::start),
                                                         testing::Field(&Doubt::kind, Doubt::Kind::end)));
    EXPECT_THAT(doubtsOf(project), SizeIs(1)) << "they are so close that one look settles both";
    EXPECT_THAT(project.facesAt(0, 10 / kRate), IsEmpty());
    EXPECT_THAT(project.facesAt(0, 50 / kRate), IsEmpty());
}

/// Two people meet in frame 25. With `turnBack`, each then goes back the way they came.
Script meeting(int secondLook, bool turnBack) {
    return [=](int frame) {
        const double way = turnBack ? 100 - 4.0 * std::abs(frame - 25) : 4.0 * frame;
        const Box behind{40 + way, 60, 40, 40};
        const Box inFront{240 - way, 62, 40, 40};
        return std::vector<Actor>{{1, behind, iou(behind, inFront) < 0.15 ? std::optional(kSure) : std::nullopt},
                                  {secondLook, inFront, kSure}};
    };
}

TEST(Analysis, OfTwoPeopleWhoMeetTheOtherIsNeverVisible) {
    for (const int secondLook : {1, 2}) {
        for (const bool turnBack : {false, true}) {
            for (const int kept : {1, 2}) {
                const Script script = meeting(secondLook, turnBack);
                Project project = projectOf(script, 50);
                project.keep(kept);
                for (int frame = 0; frame < 50; ++frame) {
                    const Actor other = script(frame)[2 - kept];
                    if (!other.score) continue;  // They are behind the one who is kept.
                    EXPECT_TRUE(isMasked(project, frame, other.box)) << secondLook << turnBack << kept << " " << frame;
                }
            }
        }
    }
}

TEST(Analysis, PeopleWhoCrossKeepTheirIdsAndLookalikesAreBothHidden) {
    for (const bool alike : {false, true}) {
        const Script script = meeting(alike ? 1 : 2, false);
        Project project = projectOf(script, 50);
        ASSERT_THAT(project.people(), ElementsAre(1, 2));
        EXPECT_GT(iou(project.facesAt(0, 49 / kRate)[0], script(49)[0].box), 0.8);
        EXPECT_THAT(doubtsOf(project), IsEmpty()) << "a mix-up does not matter while both are hidden";
        project.keep(1);
        EXPECT_FALSE(isMasked(project, 5, script(5)[0].box));
        EXPECT_EQ(isMasked(project, 49, script(49)[0].box), alike);
        EXPECT_EQ(doubtsOf(project), std::vector<Doubt::Kind>(alike ? 1 : 0, Doubt::Kind::crossing));
        // Having looked, the user says who is who after the crossing.
        project.keep(project.split(1, 40 / kRate));
        EXPECT_FALSE(isMasked(project, 49, script(49)[0].box));
    }
}

std::vector<Actor> twoWhoComeAndGo(int frame) {
    return {{1, swaying(frame), frame % 9 < 6 ? std::optional(kSure) : std::nullopt},
            {2, {5, 110, 40, 40}, frame >= 50 ? std::optional(kSure) : std::nullopt}};
}

TEST(Analysis, WhatIsFinalStays) {
    const Project whole = projectOf(twoWhoComeAndGo, 130);
    VideoAnalysis analysis({kRate, 0});
    play(analysis, twoWhoComeAndGo, 0, 100);
    const int done = 99 - analysis.delay();
    const Project stopped({analysis.soFar()});
    EXPECT_NEAR(stopped.sources()[0].analysedUntil, done / kRate, 1e-6);
    for (int frame = 0; frame <= done; ++frame) {
        const std::vector<Face> expected = whole.facesAt(0, frame / kRate);
        const std::vector<Face> faces = stopped.facesAt(0, frame / kRate);
        ASSERT_EQ(faces.size(), expected.size()) << frame;
        for (std::size_t index = 0; index < faces.size(); ++index)
            EXPECT_GT(iou(faces[index], expected[index]), 0.85) << frame;
    }
    EXPECT_THROW(analysis.add(sceneOf({}), 0, {}), UsageError);
}

TEST(Analysis, AResumedRunNeedsNoFacesForWhatWasSearched) {
    VideoAnalysis first({kRate, 0}, {.fingerprint = "film"});
    play(first, twoWhoComeAndGo, 0, 100);
    const Findings stopped = first.soFar();
    const int done = 99 - first.delay();
    play(first, twoWhoComeAndGo, 100, 130);

    VideoAnalysis second({kRate, 0}, stopped);
    for (int frame = 0; frame <= done; ++frame) second.add(sceneOf(twoWhoComeAndGo(frame)), frame / kRate, {});
    play(second, twoWhoComeAndGo, done + 1, 130);
    EXPECT_EQ(second.finish(), first.finish());

    VideoAnalysis late({kRate, 0}, stopped);
    EXPECT_THAT(errorOf([&] { play(late, twoWhoComeAndGo, done, done + 1); }), HasSubstr("from the first one"));
}

TEST(Analysis, APhotoHasATrackForEachSureFaceAndDoubtsAboutTheRest) {
    const Findings findings = analysePhoto({{{0, 0, 9, 9}, kSure}, {{20, 0, 9, 9}, kWeak}, {{40, 0, 9, 9}, -1.9}}, 0);
    EXPECT_THAT(findings.tracks, SizeIs(1));
    EXPECT_THAT(doubtsOf(Project({findings})), ElementsAre(Doubt::Kind::nearMiss));
    EXPECT_THAT(doubtsOf(Project({analysePhoto({}, 0)})), ElementsAre(Doubt::Kind::noFace));
}

TEST(BoxFollower, FollowsADrawnBoxBothWaysAsFarAsACut) {
    const auto frameAt = [](int frame) { return sceneOf({{1, swaying(frame)}}, frame < 35 ? 0 : 1); };
    std::vector<Sighting> path;
    for (const int step : {1, -1}) {
        BoxFollower follower(frameAt(20), 20 / kRate, swaying(20));
        for (int frame = 20 + step; frame >= 0 && follower.add(frameAt(frame), frame / kRate);) frame += step;
        std::ranges::copy(follower.path(), std::back_inserter(path));
    }
    Project project({Findings{}});
    EXPECT_EQ(project.draw(0, path), 1);
    for (int frame = 0; frame < 40; ++frame) EXPECT_EQ(isMasked(project, frame, swaying(frame)), frame < 35) << frame;
}

}  // namespace
}  // namespace rankface::test
