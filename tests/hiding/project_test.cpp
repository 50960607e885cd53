#include "rankface/project.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "hiding/sightings.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// A face that moves right by 10 pixels a second.
Track walking(int id, double y, double start, double end) {
    return {id, {{{10 * start, y, 40, 40}, start, 0, 9}, {{10 * end, y, 40, 40}, end, 0, 5}}};
}

Findings interview(std::vector<Track> tracks = {walking(1, 0, 0, 10), walking(2, 100, 2, 6), walking(3, 100, 7, 10)}) {
    return {"/films/interview.mp4", "1:a", "", std::numeric_limits<double>::infinity(), {}, std::move(tracks)};
}

std::vector<int> hiddenAt(const Project& project, double time, int source = 0) {
    std::vector<int> ids;
    for (const Face& face : project.masksAt(source, time).faces) ids.push_back(face.id);
    return ids;
}

TEST(Project, EveryoneIsHiddenUntilKept) {
    Project project({interview()});
    EXPECT_THAT(hiddenAt(project, 3), ElementsAre(1, 2));
    EXPECT_THAT(hiddenAt(project, 6.5), ElementsAre(1)) << "nothing is drawn between two people";
    EXPECT_EQ(Box(project.facesAt(0, 3)[1]), (Box{30, 100, 40, 40}));
    project.keep(1);
    EXPECT_THAT(hiddenAt(project, 3), ElementsAre(2));
    EXPECT_THAT(project.facesAt(0, 3), SizeIs(2));
    project.hide(1);
    EXPECT_FALSE(project.isKept(1));
}

TEST(Project, TracksCanBeRemovedSplitJoinedAndTrimmed) {
    Project project({interview()});
    project.keep(1);
    EXPECT_EQ(project.split(1, 5), 4);
    EXPECT_THAT(hiddenAt(project, 4.99), ElementsAre(2));
    EXPECT_THAT(hiddenAt(project, 5), ElementsAre(4, 2));

    project.keep(2);
    project.join(2, 3);
    EXPECT_THAT(project.people(), ElementsAre(1, 2, 4));
    EXPECT_FALSE(project.isKept(2)) << "the second part was hidden";
    EXPECT_THAT(hiddenAt(project, 6.5), ElementsAre(4));

    project.trim(2, 3, 8);
    EXPECT_THAT(hiddenAt(project, 2.5), IsEmpty());
    EXPECT_THAT(hiddenAt(project, 8), ElementsAre(4, 2));
    EXPECT_THAT(hiddenAt(project, 8.1), ElementsAre(4));
    project.remove(4);
    EXPECT_THAT(project.people(), ElementsAre(1, 2));
    EXPECT_EQ(project.sources()[0].tracks, interview().tracks) << "the findings stay as they were";
}

TEST(Project, ACorrectionFadesOutAndAStillBoxMovesAsAWhole) {
    Project project({interview()});
    project.correct(1, 5, {50, 20, 40, 40});
    EXPECT_EQ(Box(project.facesAt(0, 5)[0]), (Box{50, 20, 40, 40}));
    EXPECT_DOUBLE_EQ(project.facesAt(0, 5.25)[0].y, 10);
    EXPECT_DOUBLE_EQ(project.facesAt(0, 4.5)[0].y, 0);

    const int sign = project.drawStill(0, {200, 200, 80, 20}, 1, 9);
    project.correct(sign, 2, {210, 200, 80, 40});
    EXPECT_THAT(project.masksAt(0, 8).areas, ElementsAre(Box{210, 200, 80, 40}));
    EXPECT_THAT(project.masksAt(0, 9.5).areas, IsEmpty());
}

TEST(Project, AWrongEditIsRefusedAndChangesNothing) {
    Project project({interview()});
    EXPECT_THAT(errorOf([&] { project.keep(9); }), HasSubstr("nobody with the id 9"));
    EXPECT_THAT(errorOf([&] { project.correct(2, 9, {0, 0, 9, 9}); }), HasSubstr("not there at 9 s"));
    EXPECT_THAT(errorOf([&] { project.split(2, 2); }), HasSubstr("can be split only after 2 s"));
    EXPECT_THAT(errorOf([&] { project.trim(2, 7, 9); }), HasSubstr("must leave some"));
    EXPECT_THAT(errorOf([&] { project.draw(0, {}); }), HasSubstr("must have a sighting"));
    EXPECT_THAT(errorOf([&] { project.drawStill(1, {0, 0, 9, 9}, 0, 1); }), HasSubstr("no source 1"));
    EXPECT_FALSE(project.undo());
}

TEST(Project, EditsOutlastANewAnalysisThatNumbersPeopleDifferently) {
    Project project({interview()});
    project.keep(1);
    project.keep(3);
    project.remove(2);
    const int drawn = project.draw(0, walking(0, 200, 0, 10).sightings);
    project.trim(drawn, 0, 5);

    Findings again = interview({walking(1, 103, 1, 6), walking(2, 300, 0, 10), walking(5, 2, 0, 10)});
    again.file = "/films/renamed.mp4";
    project.setSources({again});
    EXPECT_THAT(hiddenAt(project, 3), UnorderedElementsAre(drawn, 5));
    EXPECT_THAT(hiddenAt(project, 1.5), UnorderedElementsAre(2, drawn, 5))
        << "the user never saw this part, so never removed it";
    EXPECT_THAT(hiddenAt(project, 8), ElementsAre(5)) << "a newcomer takes nobody's id";
    ASSERT_THAT(project.doubts(0), SizeIs(1));
    EXPECT_EQ(project.doubts(0)[0].kind, Doubt::Kind::lostEdit);

    project.setSources({interview()});
    EXPECT_TRUE(project.isKept(6)) << "an edit that found nobody was kept";
    Findings other = interview();
    other.fingerprint = "2:b";
    project.setSources({other});
    EXPECT_THAT(hiddenAt(project, 3), ElementsAre(7, 8)) << "another film of the same name gets none of the edits";
}

TEST(Project, IdsRunThroughAFolderAndSourcesAreKnownByContent) {
    const Findings photo{"/album/b.jpg", "2:b", "", 0, {}, {{1, {{{0, 0, 9, 9}}}}}};
    const Project project({interview(), photo});
    EXPECT_THAT(hiddenAt(project, 0, 1), ElementsAre(4));
    EXPECT_EQ(project.sourceOf("/elsewhere/copy.jpg", "2:b"), 1);
    EXPECT_THAT(errorOf([&] { std::ignore = project.sourceOf("/album/b.jpg", "2:c"); }), HasSubstr("has changed"));
    EXPECT_THAT(errorOf([&] { std::ignore = project.sourceOf("/album/c.jpg", "2:c"); }), HasSubstr("other files"));
}

TEST(Project, NearbyDoubtsAreOnePlaceThatStaysClosed) {
    Findings findings = interview();
    findings.cuts = {3.5};
    const auto nearMiss = [](double time, double x, double urgency) {
        return Doubt{Doubt::Kind::nearMiss, time, {x, 300, 20, 20}, 0, 0, urgency};
    };
    findings.doubts = {nearMiss(2, 0, 0.2), nearMiss(3, 30, 0.9), nearMiss(3, 400, 0.3), nearMiss(4, 30, 0.1)};
    Project project({findings});
    ASSERT_THAT(project.doubts(0), SizeIs(3));
    const Doubt merged = project.doubts(0)[0];
    EXPECT_EQ(merged, (Doubt{Doubt::Kind::nearMiss, 3, {0, 300, 50, 20}, 0, 0, 0.9}));

    project.mask(0, merged);
    EXPECT_THAT(project.unfollowed(), SizeIs(2));
    ASSERT_TRUE(project.undo());
    EXPECT_THAT(project.unfollowed(), IsEmpty());
    while (!project.doubts(0).empty()) project.dismiss(0, project.doubts(0).front());
    EXPECT_THAT(errorOf([&] { project.dismiss(0, merged); }), HasSubstr("no such doubtful place"));

    const TemporaryFolder folder;
    project.save(folder / "project.json");
    project = Project::load(folder / "project.json");
    findings.doubts[0].time = 2.1;
    findings.doubts.push_back(nearMiss(9, 0, 0.5));
    project.setSources({findings});
    EXPECT_THAT(project.doubts(0), ElementsAre(nearMiss(9, 0, 0.5)));
}

TEST(Project, OnlyTrustShowsSomeoneWhoMayHaveBeenMixedUp) {
    Findings findings = interview();
    findings.doubts = {{Doubt::Kind::crossing, 4, {40, 0, 40, 40}, 1, 2}};
    findings.tracks[2].sightings[0].evidence = Evidence::mixed;
    Project project({findings});
    project.keep(1);
    project.dismiss(0, project.doubts(0).at(0));
    project.gather(1, {3});
    EXPECT_TRUE(project.isKept(1));
    EXPECT_TRUE(project.isMixedUp(1));
    EXPECT_THAT(hiddenAt(project, 8), ElementsAre(1, 1));
    EXPECT_THAT(project.mixedUpTimes(0, 1), ElementsAre(std::pair(4, 10), std::pair(7, 10)));
    project.trust(1);
    EXPECT_THAT(project.mixedUpTimes(0, 1), IsEmpty());
    EXPECT_FALSE(project.isMixedUp(1));
    EXPECT_THAT(hiddenAt(project, 8), IsEmpty());
}

TEST(Project, APersonsOwnMaskMustHide) {
    Project project({interview()});
    project.setStyle(1, MaskStyle{MaskKind::mosaic});
    EXPECT_EQ(project.masksAt(0, 3).styles.at(1).kind, MaskKind::mosaic);
    for (const MaskStyle& weak : {MaskStyle(), MaskStyle{MaskKind::blur, 0}, MaskStyle{MaskKind::blur, {}, 0.2}})
        EXPECT_THAT(errorOf([&] { project.setStyle(1, weak); }), HasSubstr("must hide"));
}

void editAtRandom(Project& project, Random& random) {
    const std::vector<int> people = project.people();
    const auto anyone = [&] { return people.empty() ? 1 : people[random.below(static_cast<int>(people.size()))]; };
    const double time = random.uniform(0, 10);
    const Box box{random.uniform(0, 100), random.uniform(0, 100), random.uniform(9, 60), random.uniform(9, 60)};
    switch (random.below(13)) {
        case 0: return project.keep(anyone());
        case 1: return project.hide(anyone());
        case 2: return project.remove(anyone());
        case 3: project.split(anyone(), time); return;
        case 4: return project.join(anyone(), anyone());
        case 5: return project.trim(anyone(), time, time + 3);
        case 6: return project.correct(anyone(), time, box);
        case 7: project.drawStill(0, box, time, time + 2); return;
        case 8: return project.keep({anyone(), anyone()});
        case 9: return project.gather(anyone(), {anyone(), anyone()});
        case 10: return project.setName(anyone(), "\"Zoë\" <b>");
        case 11: return project.setStyle(anyone(), MaskStyle{.kind = MaskKind::solid, .colour = {1, 2, 3}});
        default: project.draw(0, walking(0, box.y, time, time + 2).sightings);
    }
}

PROPERTY(Project, AnyEditsCanBeUndoneRedoneAndSaved) {
    Random random(seed);
    Project project({interview()});
    const auto stateOf = [](const Project& which) {
        std::vector<std::tuple<bool, std::string, std::optional<MaskStyle>>> people;
        for (const int id : which.people()) people.emplace_back(which.isKept(id), which.nameOf(id), which.styleOf(id));
        return std::tuple(which.tracks(0), people, which.doubts(0));
    };
    std::vector states{stateOf(project)};
    for (int count = 0; count < 12; ++count) {
        if (errorOf([&] { editAtRandom(project, random); }) == "no error") states.push_back(stateOf(project));
        ASSERT_TRUE(project.doubts(0).empty());  // Every edit has found its person.
    }
    const TemporaryFolder folder;
    project.save(folder / "project.json");
    ASSERT_TRUE(stateOf(Project::load(folder / "project.json")) == states.back());
    for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
        ASSERT_TRUE(project.undo());
        ASSERT_TRUE(stateOf(project) == *state);
    }
    ASSERT_FALSE(project.undo());
    for (auto state = states.begin() + 1; state != states.end(); ++state) {
        ASSERT_TRUE(project.redo());
        ASSERT_TRUE(stateOf(project) == *state);
    }
    ASSERT_FALSE(project.redo());
}

PROPERTY(Project, TheFacesOfAFrameAreThoseOfTheTracksThatSpanIt) {
    Random random(seed);
    std::vector<Track> tracks;
    for (int id = 1; id <= 60; ++id) {
        const double start = random.uniform(0, 100);
        tracks.push_back(walking(id, 50.0 * id, start, start + std::exp2(random.uniform(-6, 7))));
    }
    const Project project({interview(tracks)});
    for (const Track& chosen : tracks) {
        for (const double time : {chosen.start(), chosen.end()}) {
            std::vector<int> expected;
            for (const Track& track : tracks) {
                if (hiding::sightingAt(track, time)) expected.push_back(track.id);
            }
            ASSERT_EQ(hiddenAt(project, time), expected);
        }
    }
}

TEST(ProjectFile, Version1KnowsAFileThatHasMoved) {
    const TemporaryFolder folder;
    const std::filesystem::path moved = folder / "moved.mp4";
    std::filesystem::copy_file(sourceFile("tests/releases/1.2/v.mp4"), moved);
    const Project project = Project::load(sourceFile("tests/releases/1.2/project.json"));
    EXPECT_EQ(project.sources()[project.sourceOf(moved, fingerprintOf(moved))].file.filename(), "v.mp4");
}

TEST(ProjectFile, Version1OpensWholeAndDamageIsNamed) {
    const std::string json = readFile(sourceFile("tests/fuzz/seeds/project/version_1.json"), kMebibyte);
    const Project project = Project::parse(json, "/films/edit/project.json");
    EXPECT_EQ(project.sources()[0].file, std::filesystem::absolute("/films/interview.mp4"));
    EXPECT_THAT(hiddenAt(project, 3), ElementsAre(2));
    EXPECT_THAT(hiddenAt(project, 5), ElementsAre(1, 2)) << "they have crossed";
    EXPECT_THAT(project.masksAt(0, 3).areas, ElementsAre(Box{200, 10, 80, 20}));

    for (const auto& [from, to, expected] : std::vector<std::array<const char*, 3>>{
             {"\"version\": 1", "\"version\": 4", "format version 4 is newer"},
             {"\"edits\"", "\"Edits\"", "has \"Edits\", which is none of"},
             {"\"cuts\": []", "\"cuts\": [], \"cuts\": [1]", "the key \"cuts\" stands twice"},
             {"rankface project", "rankface model", "not a project"},
             {"\"cuts\": []", "\"cuts\": [", "not JSON"},
             {"\"id\": 2", "\"id\": -2", "sources[0].tracks[1].id must be a number from 1"},
             {"[6, 60", "[1, 60", "the times of a track must rise"},
             {"100, 40, 40", "100, 0, 40", "less than a pixel"},
             {"\"weak\"", "\"vague\"", "the kind of evidence in entry 1"},
             {"\"keep\"", "\"kept\"", "edits[0].kind must be one of keep"}}) {
        const std::string damaged = replaceAll(json, from, to);
        EXPECT_THAT(errorOf([&] { Project::parse(damaged, "p.json"); }),
                    AllOf(HasSubstr("p.json: "), HasSubstr(expected)));
    }
}

}  // namespace
}  // namespace rankface::test
