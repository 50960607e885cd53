#include "rankface/project.hpp"

#include "tests/fuzz/harness.hpp"

void parseFuzzed(std::string_view bytes) {
    using namespace rankface;
    Project project = Project::parse(bytes, "/project.json");
    GreyImage picture({32, 32});
    for (int source = 0; source < std::ssize(project.sources()); ++source) {
        std::ignore = project.doubts(source);
        for (const Track& track : project.tracks(source))
            paintMasks(picture.view(), project.masksAt(source, (track.start() + track.end()) / 2),
                       {.kind = MaskKind::blur});
    }
    project.undo();
    project.redo();
}
