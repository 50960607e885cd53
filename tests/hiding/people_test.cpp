// Who is who in a video with real heads, and who shows when someone is kept.

#include <set>

#include "detector/faces/geometry.hpp"
#include "rankface/hider.hpp"
#include "rankface/project.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr Size kStudioSize{200, 112};
constexpr double kHeadWidth = 40;

DetectorOptions quickSearch() {
    return onCpu({.threads = 1, .preset = Preset::balanced, .minSize = 32});
}

Hider quickHider() {
    return Hider(Model::builtIn(), {.search = {.detector = quickSearch()}, .turnedFaces = false});
}

/// One of two sets, both without a face, as a camera sees it that is off by so many pixels.
GreyImage studio(int set, int offsetX = 0, int offsetY = 0) {
    const Rect part{20 + 260 * set + offsetX, 340 - 60 * set + offsetY, kStudioSize.width, kStudioSize.height};
    return GreyImage(portrait().view().crop(part));
}

/// Three shots of half a second, at 10 frames a second: the astronaut, the admiral, and the astronaut again.
Findings interview(VideoAnalysis::Returns returns) {
    Hider hider = quickHider();
    VideoAnalysis analysis = hider.startVideo(10);
    analysis.treatReturnsAs(returns);
    for (int frame = 0; frame < 15; ++frame) {
        const int set = frame / 5 % 2;
        GreyImage picture = studio(set);
        drawHead(picture, 60, 56, kHeadWidth, 0, set == 0 ? Sitter::astronaut : Sitter::admiral);
        hider.add(picture, frame / 10.0, analysis);
    }
    Findings findings = analysis.finish();
    findings.file = "/film.mp4";
    findings.fingerprint = "film";
    return findings;
}

constexpr double kFirstShot = 0.2;
constexpr double kLastShot = 1.2;

bool showsAt(const Project& project, double time) {
    return project.masksAt(0, time).faces.empty();
}

class Returning : public testing::Test {
protected:
    Project project{{interview(VideoAnalysis::Returns::unconfirmed)}};
};

TEST_F(Returning, GetsTheSameIdAndStaysHiddenAsADoubtfulPlace) {
    EXPECT_THAT(project.people(), ElementsAre(1, 2));
    EXPECT_EQ(project.facesAt(0, kLastShot).at(0).id, 1);
    EXPECT_THAT(project.doubts(0), IsEmpty());
    project.keep(1);
    EXPECT_TRUE(showsAt(project, kFirstShot));
    EXPECT_FALSE(showsAt(project, kLastShot));
    EXPECT_THAT(project.doubts(0), ElementsAre(testing::Field(&Doubt::kind, Doubt::Kind::returned)));
}

TEST_F(Returning, ShowsOnceConfirmedAndThatIsSaved) {
    project.keep(1);
    project.keepAt(1, 0, kLastShot);
    const TemporaryFolder folder;
    project.save(folder / "p.json");
    const Project loaded = Project::load(folder / "p.json");
    EXPECT_TRUE(showsAt(loaded, kFirstShot));
    EXPECT_TRUE(showsAt(loaded, kLastShot));
    EXPECT_THAT(loaded.doubts(0), IsEmpty());
}

TEST_F(Returning, KeepingALaterAppearanceDoesNotShowTheFirst) {
    project.keepAt(1, 0, kLastShot);
    EXPECT_TRUE(showsAt(project, kLastShot));
    EXPECT_FALSE(showsAt(project, kFirstShot));
}

TEST_F(Returning, CanBeKeptThroughoutInOneStep) {
    project.keepThroughout({1});
    EXPECT_TRUE(showsAt(project, kLastShot));
    project.undo();
    EXPECT_FALSE(showsAt(project, kFirstShot));
}

TEST_F(Returning, TrimmingOneAppearanceLeavesTheOtherMasked) {
    project.trim(1, 0, 0.25);
    EXPECT_TRUE(showsAt(project, 0.4));
    EXPECT_FALSE(showsAt(project, kLastShot));
}

TEST(Returns, AreNewPeopleOrShownAsTheUserChooses) {
    EXPECT_THAT(Project({interview(VideoAnalysis::Returns::newPerson)}).people(), ElementsAre(1, 2, 3));
    Project project({interview(VideoAnalysis::Returns::samePerson)});
    project.keep(1);
    EXPECT_TRUE(showsAt(project, kLastShot));
}

/// Two people who sway side by side, filmed badly in ways that a seed picks.
class RoughFilm {
public:
    explicit RoughFilm(std::uint64_t seed) {
        Random random(seed);
        frameRate = std::array{5.0, 12.0, 25.0, 60.0}[random.below(4)];
        const int bars = 24 * random.below(2);
        const int shake = 4 * random.below(3);
        const int flashEvery = random.below(2) == 0 ? 1000 : 5 + random.below(6);
        constexpr int kFrames = 72;  // More than the analysis holds back, so that a stopped run has a result.
        for (int index = 0; index < kFrames; ++index) {
            const int offsetX = random.below(2 * shake + 1) - shake;
            const int offsetY = random.below(2 * shake + 1) - shake;
            GreyImage shot = studio(0, offsetX, offsetY);
            const double sway = 10 * std::sin(2 * index / frameRate);
            drawHead(shot, 50 + sway - offsetX, 56 - offsetY, kHeadWidth);
            drawHead(shot, 150 - sway - offsetX, 56 - offsetY, kHeadWidth, 0, Sitter::admiral);
            const int gain = index % flashEvery == flashEvery - 1 ? 2 : 1;
            GreyImage& frame = frames.emplace_back(Size{shot.width() + 2 * bars, shot.height()}, 16);
            for (int y = 0; y < shot.height(); ++y) {
                for (int x = 0; x < shot.width(); ++x)
                    frame.at(bars + x, y) = static_cast<std::uint8_t>(std::min(255, gain * shot.at(x, y)));
            }
        }
    }

    void play(Hider& hider, VideoAnalysis& analysis, int frameCount) const {
        for (int index = 0; index < frameCount; ++index) hider.add(frames[index], index / frameRate, analysis);
    }

    double frameRate = 0;
    std::vector<GreyImage> frames;
};

void expectTheSamePeople(std::uint64_t seed) {
    const RoughFilm film(seed);
    Tracker tracker(Model::builtIn(), quickSearch());
    std::set<std::pair<int, bool>> idsAndSides;
    for (int index = 0; index < countOf(film.frames); ++index) {
        for (const Face& face : tracker.update(film.frames[index], index / film.frameRate))
            idsAndSides.emplace(face.id, 2 * face.centreX() > film.frames[index].width());
    }
    EXPECT_THAT(idsAndSides, SizeIs(2));

    Hider hider = quickHider();
    const TemporaryFolder folder;
    const Findings blank{.file = folder / "film.mp4", .fingerprint = "film"};
    VideoAnalysis unbroken = hider.startVideo(film.frameRate, blank);
    film.play(hider, unbroken, countOf(film.frames));
    Project({unbroken.soFar()}).save(folder / "stopped.json");
    const Findings whole = unbroken.finish();
    EXPECT_THAT(whole.tracks, SizeIs(2));
    EXPECT_THAT(whole.cuts, IsEmpty());

    VideoAnalysis resumed = hider.startVideo(film.frameRate, Project::load(folder / "stopped.json").sources().at(0));
    film.play(hider, resumed, countOf(film.frames));
    EXPECT_EQ(resumed.finish(), whole);
}

// Each case searches a film three times, so it takes one seed in eight.
PROPERTY(OneTracker, FindsTheSamePeopleAtAnyRateBehindBarsInFlashesShakenAndResumed) {
    if (seed % 8 == 0) expectTheSamePeople(seed);
}

}  // namespace
}  // namespace rankface::test
