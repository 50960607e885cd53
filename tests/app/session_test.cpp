#include "app/gui/session/session.hpp"

#include "app/gui/session/stage_offers.hpp"
#include "base/files.hpp"
#include "pipeline/batch/inputs.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Updates the session as the window would, until something is true.
bool updateUntil(gui::Session& session, const std::function<bool()>& holds) {
    for (const Stopwatch watch; watch.seconds() < 60; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        session.update();
        if (holds()) return true;
    }
    return false;
}

class SessionThreads : public testing::Test {
protected:
    bool until(const std::function<bool()>& holds) { return updateUntil(session, holds); }
    bool reaches(std::int64_t frame) {
        return until(
            [&] { return session.analysis->shown.picture && session.analysis->shown.picture->index == frame; });
    }

    TemporaryFolder folder;
    gui::Session session{
        {.detection = {.detector = onCpu({.minSize = 60})}, .saveFolder = folder / ""}, {}, folder / "projects", [] {}};
};

TEST_F(SessionThreads, SeeksStepsAndLoops) {
    session.open("sample:clip");
    session.player().setPlaying(false);
    ASSERT_TRUE(reaches(0));
    session.player().seek(2.01);
    ASSERT_TRUE(reaches(60));
    EXPECT_THAT(session.analysis->faces, SizeIs(2));
    session.player().step(-2);
    ASSERT_TRUE(reaches(58));
    session.player().step(1);
    ASSERT_TRUE(reaches(59));
    EXPECT_EQ(session.timeline.marks()[gui::Timeline::kSlots / 2], gui::Timeline::Mark::faces);
    EXPECT_EQ(session.timeline.marks()[gui::Timeline::kSlots / 4], gui::Timeline::Mark::unseen);
    session.player().seek(3.9);
    session.player().setPlaying(true);
    EXPECT_TRUE(until([&] { return session.analysis->shown.picture->index < 50; }));
}

TEST_F(SessionThreads, ABadClassifierLeavesTheOldOneWorking) {
    session.open("sample:photo");
    ASSERT_TRUE(reaches(0));
    writeFile(folder / "bad.xml", "<oops");
    session.open((folder / "bad.xml").string());
    ASSERT_TRUE(until([&] { return session.problem().find("bad.xml: line 1: not XML") != std::string::npos; }));
    session.open("sample:clip");
    EXPECT_TRUE(until([&] { return session.analysis->faces.size() == 2; }));
    EXPECT_EQ(session.settingsToKeep().detection.classifierFile, "");
    session.settings.detection.detector.preset = Preset::fast;
    session.applySettings();
    EXPECT_TRUE(until([&] { return session.detectorStatus.inUse.detector.preset == Preset::fast; }));
}

TEST_F(SessionThreads, AFilterThatFailsOnThePictureIsTakenBackAndNeverKept) {
    PreprocessOptions& preprocess = session.settings.detection.preprocess;
    preprocess.stages = "luminance";
    session.applySettings();
    session.open("sample:photo");
    ASSERT_TRUE(reaches(0));
    preprocess.stages = "debayer";
    session.applySettings();
    EXPECT_EQ(session.settingsToKeep().detection.preprocess.stages, "luminance");
    ASSERT_TRUE(until([&] { return preprocess.stages == "luminance"; }));
    EXPECT_THAT(session.problem(), HasSubstr("debayer"));
    EXPECT_EQ(session.settingsToKeep().detection.preprocess.stages, "luminance");
}

TEST_F(SessionThreads, AKeyInTheAddressToSendToIsNotKept) {
    session.settings.sendTo = "rtmp://host/live/key";
    EXPECT_EQ(session.settingsToKeep().sendTo, "rtmp://host/live/***");
}

TEST_F(SessionThreads, ARecordingEndsAndGetsItsNameWhenTheCameraIsUnplugged) {
    session.open("lavfi:testsrc2=size=160x120:duration=1");
    session.toggleRecording();
    const std::string file = session.viewing.recordTo;
    double clock = 0;
    ASSERT_TRUE(until([&] {
        clock = std::max(clock, session.secondsRecorded());
        return session.notice() == "Saved " + file;
    }));
    EXPECT_FALSE(session.recording());
    EXPECT_THAT(session.problem(), HasSubstr("unplugged"));
    EXPECT_NEAR(clock, pipeline::openInput(file)->info().duration, 0.2);
}

TEST_F(SessionThreads, ADrawnMaskFollowsAFileToItsCopy) {
    std::filesystem::copy(sourceFile("assets/astronaut.jpg"), folder / "card.jpg");
    std::filesystem::copy(folder / "card.jpg", folder / "disk.jpg");
    session.settings.view = gui::View::review;
    const auto hasMasks = [&](const char* name, std::size_t count) {
        const gui::AnalysedPicture& analysis = *session.analysis;
        return analysis.shown.name.ends_with(name) && analysis.masks.faces.size() == count;
    };
    session.open((folder / "card.jpg").string());
    ASSERT_TRUE(until([&] { return hasMasks("card.jpg", 1); }));
    session.review.value().draw({400, 400, 50, 50});
    ASSERT_TRUE(until([&] { return hasMasks("card.jpg", 2); }));
    session.open((folder / "disk.jpg").string());
    EXPECT_TRUE(until([&] { return hasMasks("disk.jpg", 2); }));
}

TEST(People, WhoAreHiddenInPartHaveThoseTimes) {
    const auto standing = [](int id) { return Track{id, {{{0, 0, 40, 40}, 0, 0, 9}, {{0, 0, 40, 40}, 10, 0, 9}}}; };
    Project project({{.tracks = {standing(1), standing(2)}, .doubts = {{Doubt::Kind::crossing, 4, {}, 1, 2}}}});
    project.keep(1);
    const std::vector<gui::Person> people = gui::peopleOf(project, {{0, 0}});
    EXPECT_THAT(people[0].mixedUpTimes.at(0), ElementsAre(std::pair(4, 10)));
    EXPECT_THAT(people[1].mixedUpTimes, IsEmpty());
}

TEST_F(SessionThreads, TheDefaultsThatAreShownAreThoseInUse) {
    for (const Preset preset : {Preset::fast, Preset::thorough}) {
        session.settings.detection.detector = onCpu({.preset = preset});
        session.applySettings();
        ASSERT_TRUE(until([&] { return !session.detectorStatus.configuring; }));
        const PresetPlan& plan = Model::builtIn().verifier()->plan(preset);
        EXPECT_EQ(session.smallestInUse(), plan.smallestFace);
        EXPECT_EQ(session.detectorStatus.defaultThreshold, plan.threshold);
    }
}

TEST_F(SessionThreads, ARecordingOutlastsAnErrorInTheAnalysis) {
    session.open("sample:clip");
    session.toggleRecording();
    const std::string file = session.viewing.recordTo;
    ASSERT_TRUE(until([&] { return session.shown().picture && session.shown().picture->index > 2; }));
    session.settings.detection.detector.minSize = -1;
    ASSERT_TRUE(until([&] { return !session.problem().empty(); }));
    EXPECT_TRUE(session.recording());
    session.toggleRecording();
    ASSERT_TRUE(until([&] { return session.notice() == "Saved " + file; }));
    EXPECT_EQ(pipeline::firstPicture(file)->size(), (Size{640, 480}));
}

TEST_F(SessionThreads, ARecordingThatFailsDoesNotClaimToGoOn) {
    session.settings.saveFolder = folder / "missing";
    session.open("sample:clip");
    session.toggleRecording();
    ASSERT_TRUE(until([&] { return !session.recording(); }));
    EXPECT_THAT(session.problem(), HasSubstr("cannot write"));
}

TEST_F(SessionThreads, APictureIsCoveredUntilItsFacesAreKnownAndAnExportCanBeCancelled) {
    session.settings.view = gui::View::review;
    session.open("sample:photo");
    const auto hasMask = [&] {
        const gui::AnalysedPicture& analysis = *session.analysis;
        EXPECT_TRUE(!analysis.picture || analysis.covered || analysis.masks.faces.size() == 1);
        return !analysis.masks.faces.empty();
    };
    ASSERT_TRUE(until(hasMask) && session.review);

    session.open("sample:clip");
    ASSERT_TRUE(until([&] { return session.review && session.review->document().name() == "sample:clip"; }));
    gui::Document& document = session.review.value().document();
    document.exportCopy({.output = folder / "out.mp4", .mask = {MaskKind::solid}});
    document.cancelExport();
    EXPECT_TRUE(until([&] { return !document.exporting(); }));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.mp4"));
}

TEST(StageOffers, AreThoseThatTakeAndGiveAPicture) {
    std::vector<std::string> names;
    for (const gui::StageOffer& offer : gui::stagesThatCanFollow("")) names.push_back(offer.stage.name);
    EXPECT_THAT(names, AllOf(testing::Contains("bilateral"), testing::Not(testing::Contains("debayer")),
                             testing::Not(testing::Contains("reduce"))));
}

TEST_F(SessionThreads, ABadSourceLeavesTheOldOnePlaying) {
    for (const char* source : {"sample:clip", "lavfi:testsrc2=size=160x120"}) {
        session.open(source);
        ASSERT_TRUE(until([&] { return session.playerStatus.source == source && session.analysis->shown.picture; }));
        session.open("camera:250");
        ASSERT_TRUE(until([&] { return session.problem().find("no such camera") != std::string::npos; }));
        // More new pictures than can have been on their way.
        for (int count = 0; count < 12; ++count) {
            const PicturePtr last = session.analysis->shown.picture;
            ASSERT_TRUE(until([&] { return session.analysis->shown.picture != last; })) << source;
        }
        EXPECT_EQ(session.playerStatus.source, source);
        EXPECT_TRUE(session.playerStatus.playing);
    }
}

TEST_F(SessionThreads, ACameraIsClosedBeforeItIsOpenedAgain) {
    for (const int count : {1, 2}) {
        session.open("lavfi:testsrc2=size=160x120");
        EXPECT_TRUE(until([&] { return session.analysis->shown.source == count; }));
    }
}

TEST_F(SessionThreads, ACameraStaysCurrentWhileDetectionIsSlow) {
    session.settings.detection.detector = {.backend = BackendKind::reference, .verify = false, .stride = 1};
    session.applySettings();
    session.open("lavfi:testsrc2=size=160x120:rate=100");
    EXPECT_TRUE(until([&] {
        return session.analysis->shown.picture &&
               session.shown().picture->index > session.analysis->shown.picture->index + 3;
    }));
}

TEST(Settings, KeepOnlyChangesAndSurviveDamage) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "settings.json";
    std::string warning;
    writeFile(file, R"({"version": 1, "mask": "blur", "threshold": 1.5, "from_a_later_version": 7})");
    gui::Settings before = gui::loadSettings(file, warning);
    before.detection.track = false;  // As an argument would.
    gui::Settings after = before;
    after.detection.detector.preset = Preset::fast;
    gui::saveChanges(file, before, after);
    const gui::Settings kept = gui::loadSettings(file, warning);
    EXPECT_EQ(
        std::tuple(kept.mask, kept.detection.detector.threshold, kept.detection.detector.preset, kept.detection.track),
        std::tuple(MaskKind::blur, 1.5, Preset::fast, true));
    EXPECT_THAT(readFile(file, kMebibyte), HasSubstr("from_a_later_version"));
    EXPECT_EQ(warning, "");

    writeFile(file, R"({"mask": "bl)");
    EXPECT_EQ(gui::loadSettings(file, warning).mask, MaskKind::box);
    EXPECT_THAT(warning, HasSubstr("damaged"));
    EXPECT_EQ(readFile(folder / "settings.json.damaged", 99), R"({"mask": "bl)");
}

TEST(Settings, AStoredFilterThatFailsDoesNotBlockTheStart) {
    gui::Session session({.detection = {.detector = onCpu(), .preprocess = {.stages = "debayer"}}}, {}, "", [] {});
    session.open("sample:photo");
    ASSERT_TRUE(updateUntil(session, [&] { return session.analysis->faces.size() == 1; }));
    EXPECT_TRUE(updateUntil(session, [&] { return session.settingsToKeep().detection.preprocess.stages.empty(); }));
}

TEST(Settings, OfRelease1_0OpenWhole) {
    const TemporaryFolder folder;
    std::filesystem::copy(sourceFile("tests/releases/1.0/settings.json"), folder / "settings.json");
    std::string warning;
    const gui::Settings settings = gui::loadSettings(folder / "settings.json", warning);
    EXPECT_EQ(std::tuple(settings.mask, settings.loop, settings.window, warning),
              std::tuple(MaskKind::mosaic, false, Size{1000, 700}, ""));
}

}  // namespace
}  // namespace rankface::test
