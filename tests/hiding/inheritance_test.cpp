// Edits follow a file's content.

#include "rankface/project.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr Box kSign{200, 10, 80, 20};

Findings filmAt(const char* file, const char* fingerprint = "content") {
    const Track speaker{1, {{{0, 0, 40, 40}, 0, 0, 9}, {{100, 0, 40, 40}, 10, 0, 9}}};
    return {.file = std::filesystem::absolute(file),
            .fingerprint = fingerprint,
            .analysedUntil = std::numeric_limits<double>::infinity(),
            .tracks = {speaker},
            .timing = Timing()};
}

Project savedAndLoaded(const Project& project) {
    const TemporaryFolder folder;
    project.save(folder / "project.json");
    return Project::load(folder / "project.json");
}

TEST(Inheritance, ACopyGetsTheEditsThatItsOriginalHas) {
    Project project({filmAt("/card/a.mp4")});
    project.keep(1);
    project.drawStill(0, kSign, 1, 5);
    project.setSources({filmAt("/card/a.mp4"), filmAt("/disk/b.mp4"), filmAt("/disk/a.mp4", "other")});
    project = savedAndLoaded(project);
    for (const int source : {0, 1}) {
        EXPECT_THAT(project.masksAt(source, 3).areas, ElementsAre(kSign)) << source;
        EXPECT_THAT(project.masksAt(source, 3).faces, IsEmpty()) << source;
    }
    EXPECT_THAT(project.masksAt(2, 3).areas, IsEmpty());
    EXPECT_THAT(project.masksAt(2, 3).faces, SizeIs(1));
}

TEST(Inheritance, ALaterDrawingGoesToEveryCopyButNobodyIsShownUnasked) {
    Project project({filmAt("/card/a.mp4"), filmAt("/disk/a.mp4")});
    project.keep(project.tracks(0).front().id);
    project.drawStill(0, kSign, 1, 5);
    EXPECT_THAT(project.masksAt(1, 3).areas, ElementsAre(kSign));
    EXPECT_THAT(project.masksAt(1, 3).faces, SizeIs(1));
}

TEST(Inheritance, ADrawingWaitsForItsFilmWhileAnotherHasItsName) {
    Project project({filmAt("/card/a.mp4")});
    project.drawStill(0, kSign, 1, 5);
    project.setSources({filmAt("/card/a.mp4", "other")});
    project = savedAndLoaded(project);
    EXPECT_THAT(project.masksAt(0, 3).areas, IsEmpty());
    project.setSources({filmAt("/card/a.mp4", "other"), filmAt("/card/old.mp4")});
    EXPECT_THAT(project.masksAt(1, 3).areas, ElementsAre(kSign));
}

TEST(Inheritance, ADrawingBecomesADoubtfulPlaceWhenItsFramesGetOtherTimes) {
    Project project({filmAt("/a.h265")});
    project.drawStill(0, kSign, 1, 5);
    Findings slower = filmAt("/a.h265");
    slower.timing = {.givenFrameRate = 10};
    project.setSources({slower});
    project = savedAndLoaded(project);
    EXPECT_THAT(project.masksAt(0, 3).areas, ElementsAre(kSign));
    EXPECT_THAT(project.doubts(0), ElementsAre(testing::Field(&Doubt::kind, Doubt::Kind::lostEdit)));
}

}  // namespace
}  // namespace rankface::test
