#include "app/gui/session/session.hpp"

#include <latch>

#include "base/files.hpp"
#include "pipeline/batch/inputs.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Updates the session as the window would, until something is true.
bool updateUntil(gui::Session& session, const std::function<bool()>& holds) {
    for (const Stopwatch watch; watch.seconds() < 240; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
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
            [&] { return session.analysis().played.picture && session.analysis().played.picture->index == frame; });
    }

    TemporaryFolder folder;
    gui::Session session{{.detection = {.detector = onCpu({.minSize = 60})}, .saveFolder = folder / ""},
                         {.projectFolder = folder / "projects"}};
};

TEST_F(SessionThreads, SeeksStepsAndLoops) {
    session.open("sample:clip");
    session.player.setPlaying(false);
    ASSERT_TRUE(reaches(0));
    session.player.seek(2.01);
    ASSERT_TRUE(reaches(60));
    EXPECT_THAT(session.analysis().faces, SizeIs(2));
    session.player.step(-2);
    ASSERT_TRUE(reaches(58));
    session.player.step(1);
    ASSERT_TRUE(reaches(59));
    session.player.seek(3.9);
    session.player.setPlaying(true);
    EXPECT_TRUE(until([&] { return session.analysis().played.picture->index < 50; }));
}

TEST_F(SessionThreads, AFrameHasTheSameFacesHoweverItIsReached) {
    session.settings.view = gui::View::inspect;  // In Live, the scan of the file would overtake these searches.
    session.settings.loop = false;
    session.open("sample:clip");
    session.player.setPlaying(false);
    std::vector<std::vector<Face>> forwards;
    for (int frame = 0; frame < 12; ++frame) {
        ASSERT_TRUE(reaches(frame));
        forwards.push_back(session.analysis().faces);
        session.player.step(1);
    }
    ASSERT_TRUE(reaches(12));
    for (int frame = 11; frame >= 0; --frame) {
        session.player.step(-1);
        ASSERT_TRUE(reaches(frame));
        EXPECT_EQ(session.analysis().faces, forwards[frame]) << frame;
    }
}

TEST_F(SessionThreads, ThePlayerGoesThroughItsStates) {
    using gui::PlayerState;
    const auto becomes = [&](PlayerState state) { return until([&] { return session.player.state() == state; }); };
    session.settings.loop = false;
    EXPECT_EQ(session.player.state(), PlayerState::empty);
    session.open("sample:clip");
    session.player.seek(3.8);
    EXPECT_EQ(session.player.state(), PlayerState::opening);
    ASSERT_TRUE(becomes(PlayerState::paused));
    EXPECT_EQ(session.analysis().played.picture->index, 119);

    session.player.setPlaying(true);
    EXPECT_EQ(session.player.state(), PlayerState::playing);
    EXPECT_TRUE(until([&] { return session.analysis().played.picture->index < 100; })) << "it starts again";

    session.open("lavfi:testsrc2=size=160x120:duration=0.2");
    EXPECT_TRUE(becomes(PlayerState::ended));
}

TEST_F(SessionThreads, OfSeveralSourcesThatAreOpenedAtOnceTheLastOnePlays) {
    for (const char* source : {"sample:clip", "camera:250", "lavfi:testsrc2=size=160x120", "sample:photo"})
        session.open(source);
    ASSERT_TRUE(reaches(0));
    EXPECT_EQ(session.analysis().played.name, "sample:photo");
    EXPECT_EQ(session.messages.problem(), "");
}

TEST_F(SessionThreads, ACamerasFrameIsNotShownBeforeItsMasksOnceFacesAreHidden) {
    session.open("lavfi:testsrc2=size=160x120:rate=100");
    ASSERT_TRUE(until([&] { return session.analysis().played.picture != nullptr; }));
    session.settings.mask = MaskKind::solid;
    int maskedUpdates = 0;
    EXPECT_TRUE(until([&] {
        EXPECT_EQ(session.screen.shown().picture, session.analysis().played.picture);
        if (session.analysis().style.hides()) ++maskedUpdates;
        return maskedUpdates == 100;
    }));
}

/// A GPU on which no shader is compiled until the test allows it.
class SlowCompiler {
public:
    [[nodiscard]] DevicePolicy devices() {
        const auto hold = [this](const std::string& /*name*/, std::string& /*source*/) {
            hasStarted = true;
            mayGoOn.wait();
        };
        const auto open = [hold](BackendKind /*kind*/) {
            return std::make_shared<gpu::Device>(gpu::DeviceOptions{.onShader = hold});
        };
        return {.open = open, .rules = BackendChoice::Rules{.patience = 0}};
    }

    std::atomic<bool> hasStarted = false;
    std::latch mayGoOn{1};
};

class WhileShadersCompile : public testing::TestWithParam<BackendKind> {};

TEST_P(WhileShadersCompile, ThePictureGoesOnPlayingOnTheCpu) {
    SlowCompiler compiler;
    const DetectorOptions options{.backend = GetParam(), .verify = false, .minSize = 60};
    gui::Session session({.detection = {.detector = options}}, {.devices = compiler.devices()});
    // Otherwise the scan of the file may get ahead of the player, which then has nothing to search.
    session.settings.view = gui::View::inspect;
    session.open("sample:clip");
    EXPECT_TRUE(updateUntil(session, [&] { return compiler.hasStarted.load(); }));
    std::set<PicturePtr> withFaces;
    EXPECT_TRUE(updateUntil(session, [&] {
        if (!session.analysis().faces.empty()) withFaces.insert(session.analysis().played.picture);
        return withFaces.size() == 10;
    }));
    EXPECT_THAT(session.detector.status().backend, HasSubstr("cpu"));

    compiler.mayGoOn.count_down();
    if (GetParam() != BackendKind::gpu) return;  // The automatic back end moves only to a GPU that is faster.
    ASSERT_TRUE(updateUntil(session, [&] { return session.detector.status().backend.starts_with("gpu"); }));
    const PicturePtr last = session.analysis().played.picture;
    EXPECT_TRUE(updateUntil(
        session, [&] { return session.analysis().played.picture != last && !session.analysis().faces.empty(); }));
}

INSTANTIATE_TEST_SUITE_P(BackEnds, WhileShadersCompile, testing::Values(BackendKind::gpu, BackendKind::automatic));

TEST(Messages, AProblemStaysUntilItNoLongerHoldsOrIsClosed) {
    using Topic = gui::Messages::Topic;
    gui::Messages messages;
    messages.setProblem(Topic::source, "no such file");
    messages.complain("the disk is full");
    messages.notify("error.png was saved");
    EXPECT_EQ(messages.problem(), "no such file\nthe disk is full");
    EXPECT_EQ(messages.news().severity, gui::Severity::notice);
    messages.setProblem(Topic::source, "");
    EXPECT_EQ(messages.problem(), "the disk is full");
    messages.dismissProblems();
    EXPECT_EQ(messages.problem(), "");
}

TEST_F(SessionThreads, ABadClassifierLeavesTheOldOneWorking) {
    session.open("sample:photo");
    ASSERT_TRUE(reaches(0));
    writeFile(folder / "bad.xml", "<oops");
    session.open((folder / "bad.xml").string());
    ASSERT_TRUE(
        until([&] { return session.messages.problem().find("bad.xml: line 1: not XML") != std::string::npos; }));
    session.open("sample:clip");
    EXPECT_TRUE(until([&] { return session.analysis().faces.size() == 2; }));
    EXPECT_EQ(session.settingsToKeep().detection.classifierFile, "");
    session.settings.detection.detector.preset = Preset::fast;
    session.detector.apply();
    EXPECT_TRUE(until([&] { return session.detector.status().inUse.detector.preset == Preset::fast; }));
}

TEST_F(SessionThreads, AFilterThatFailsOnThePictureIsTakenBackAndNeverKept) {
    PreprocessOptions& preprocess = session.settings.detection.preprocess;
    preprocess.stages = "luminance";
    session.detector.apply();
    session.open("sample:photo");
    ASSERT_TRUE(reaches(0));
    preprocess.stages = "debayer";
    session.detector.apply();
    EXPECT_EQ(session.settingsToKeep().detection.preprocess.stages, "luminance");
    ASSERT_TRUE(until([&] { return preprocess.stages == "luminance"; }));
    EXPECT_THAT(session.messages.problem(), HasSubstr("debayer"));
    EXPECT_EQ(session.settingsToKeep().detection.preprocess.stages, "luminance");
}

TEST_F(SessionThreads, AKeyInTheAddressToSendToIsNotKept) {
    session.settings.sendTo = "rtmp://host/live/key";
    EXPECT_EQ(session.settingsToKeep().sendTo, "rtmp://host/live/***");
}

TEST_F(SessionThreads, ARecordingEndsAndGetsItsNameWhenTheCameraIsUnplugged) {
    session.open("lavfi:testsrc2=size=160x120:duration=1");
    session.outputs.toggleRecording();
    const std::string file = session.outputs.recordTo();
    double clock = 0;
    ASSERT_TRUE(until([&] {
        clock = std::max(clock, session.screen.lastRecord().secondsRecorded);
        return session.messages.news().text == "Saved " + file;
    }));
    EXPECT_FALSE(session.outputs.isRecording());
    EXPECT_THAT(session.messages.problem(), HasSubstr("unplugged"));
    EXPECT_NEAR(clock, pipeline::openInput(file)->info().duration, 0.2);
}

TEST_F(SessionThreads, ADrawnMaskFollowsAFileToItsCopy) {
    std::filesystem::copy(sourceFile("assets/astronaut.jpg"), folder / "card.jpg");
    std::filesystem::copy(folder / "card.jpg", folder / "disk.jpg");
    session.settings.view = gui::View::review;
    const auto hasMasks = [&](const char* name, std::size_t count) {
        const gui::AnalysedPicture& analysis = session.analysis();
        return analysis.played.name.ends_with(name) && analysis.masks.faces.size() == count;
    };
    session.open((folder / "card.jpg").string());
    ASSERT_TRUE(until([&] { return hasMasks("card.jpg", 1); }));
    session.workspace.review()->draw({400, 400, 50, 50});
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
        session.detector.apply();
        ASSERT_TRUE(until([&] { return !session.detector.isConfiguring(); }));
        const PresetPlan& plan = Model::builtIn().verifier()->plan(preset);
        EXPECT_EQ(session.detector.smallestInUse(), plan.smallestFace);
        EXPECT_EQ(session.detector.status().defaultThreshold, plan.threshold);
    }
}

TEST_F(SessionThreads, ARecordingOutlastsAnErrorInTheAnalysis) {
    session.open("sample:clip");
    session.outputs.toggleRecording();
    const std::string file = session.outputs.recordTo();
    ASSERT_TRUE(until([&] { return session.screen.shown().picture && session.screen.shown().picture->index > 2; }));
    session.settings.detection.detector.minSize = -1;
    ASSERT_TRUE(until([&] { return !session.messages.problem().empty(); }));
    EXPECT_TRUE(session.outputs.isRecording());
    session.outputs.toggleRecording();
    ASSERT_TRUE(until([&] { return session.messages.news().text == "Saved " + file; }));
    EXPECT_EQ(pipeline::firstPicture(file)->size(), (Size{640, 480}));
}

TEST_F(SessionThreads, ARecordingThatFailsDoesNotClaimToGoOn) {
    session.settings.saveFolder = folder / "missing";
    session.open("sample:clip");
    session.outputs.toggleRecording();
    ASSERT_TRUE(until([&] { return !session.outputs.isRecording(); }));
    EXPECT_THAT(session.messages.problem(), HasSubstr("cannot write"));
}

TEST_F(SessionThreads, APictureIsCoveredUntilItsFacesAreKnownAndAnExportCanBeCancelled) {
    session.settings.view = gui::View::review;
    session.open("sample:photo");
    const auto hasMask = [&] {
        const gui::AnalysedPicture& analysis = session.analysis();
        EXPECT_TRUE(!analysis.display || analysis.covered || analysis.masks.faces.size() == 1);
        return !analysis.masks.faces.empty();
    };
    ASSERT_TRUE(until(hasMask));

    session.open("sample:clip");
    ASSERT_TRUE(until([&] {
        return session.workspace.review() != nullptr && session.workspace.review()->document().name() == "sample:clip";
    }));
    gui::Document& document = session.workspace.review()->document();
    document.exportCopy({.output = folder / "out.mp4", .mask = {MaskKind::solid}});
    document.cancelExport();
    EXPECT_TRUE(until([&] { return !document.exporting(); }));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.mp4"));
}

TEST_F(SessionThreads, ABadSourceLeavesTheOldOnePlaying) {
    for (const char* source : {"sample:clip", "lavfi:testsrc2=size=160x120"}) {
        session.open(source);
        ASSERT_TRUE(until([&] { return session.player.name() == source && session.analysis().played.picture; }));
        session.open("camera:250");
        ASSERT_TRUE(until([&] { return session.messages.problem().find("no such camera") != std::string::npos; }));
        // More new pictures than can have been on their way.
        for (int count = 0; count < 12; ++count) {
            const PicturePtr last = session.analysis().played.picture;
            ASSERT_TRUE(until([&] { return session.analysis().played.picture != last; })) << source;
        }
        EXPECT_EQ(session.player.name(), source);
        EXPECT_EQ(session.player.state(), gui::PlayerState::playing);
    }
}

TEST_F(SessionThreads, ACameraIsClosedBeforeItIsOpenedAgain) {
    for (const int count : {1, 2}) {
        session.open("lavfi:testsrc2=size=160x120");
        EXPECT_TRUE(until([&] { return session.analysis().played.source == count; }));
    }
}

TEST_F(SessionThreads, ACameraStaysCurrentWhileDetectionIsSlow) {
    session.settings.detection.detector = {.backend = BackendKind::reference, .verify = false, .stride = 1};
    session.settings.detection.detector.angles = {0, 45, 90, 135, 180, -135, -90, -45};  // Slow on any processor.
    session.detector.apply();
    session.open("lavfi:testsrc2=size=160x120:rate=200");
    EXPECT_TRUE(until([&] {
        return session.analysis().played.picture &&
               session.screen.shown().picture->index > session.analysis().played.picture->index + 3;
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
    EXPECT_EQ(kept.mask, MaskKind::blur);
    EXPECT_EQ(kept.detection.detector.threshold, 1.5);
    EXPECT_EQ(kept.detection.detector.preset, Preset::fast);
    EXPECT_TRUE(kept.detection.track);
    EXPECT_THAT(readFile(file, kMebibyte), HasSubstr("from_a_later_version"));
    EXPECT_EQ(warning, "");

    writeFile(file, R"({"mask": "bl)");
    EXPECT_EQ(gui::loadSettings(file, warning).mask, MaskKind::box);
    EXPECT_THAT(warning, HasSubstr("damaged"));
    EXPECT_EQ(readFile(folder / "settings.json.damaged", 99), R"({"mask": "bl)");
}

TEST(Settings, AStoredFilterThatFailsDoesNotBlockTheStart) {
    gui::Session session({.detection = {.detector = onCpu(), .preprocess = {.stages = "debayer"}}}, {});
    session.open("sample:photo");
    ASSERT_TRUE(updateUntil(session, [&] { return session.analysis().faces.size() == 1; }));
    EXPECT_TRUE(updateUntil(session, [&] { return session.settingsToKeep().detection.preprocess.stages.empty(); }));
}

TEST(Settings, OfRelease1_0OpenWhole) {
    const TemporaryFolder folder;
    std::filesystem::copy(sourceFile("tests/releases/1.0/settings.json"), folder / "settings.json");
    std::string warning;
    const gui::Settings settings = gui::loadSettings(folder / "settings.json", warning);
    EXPECT_EQ(settings.mask, MaskKind::mosaic);
    EXPECT_FALSE(settings.loop);
    EXPECT_EQ(settings.window, (Size{1000, 700}));
    EXPECT_EQ(warning, "");
}

}  // namespace
}  // namespace rankface::test
