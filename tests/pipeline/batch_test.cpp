// ThreadSanitizer runs these, and so sees what the threads of a batch share.

#include "base/files.hpp"
#include "media/photo/photo.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/render/render.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

class BatchThreads : public testing::Test {
protected:
    static constexpr int kPhotos = 5;

    BatchThreads() {
        createFolder(folder / "photos");
        for (int number = 0; number < kPhotos; ++number) {
            GreyImage photo({110, 90}, 120);
            drawHead(photo, 50 + number, 45, 44);
            media::writePhoto(folder / fmt::format("photos/{}.png", number), toRgba(photo), {});
        }
        batch.inputs = pipeline::expandFolders({(folder / "photos").string()});
    }

    TemporaryFolder folder;
    pipeline::Batch batch{.inputs = {}, .detection = {.detector = onCpu({.threads = 3})}};
    pipeline::CallbackConsole console{{[](const std::string& /*message*/) {}, [](double /*done*/) {}}};
};

TEST_F(BatchThreads, AnAnalysisNumbersThePeopleInTheOrderOfTheirPhotos) {
    Project project;
    const pipeline::FaceSupply supply(batch, {}, console);
    ASSERT_THAT(pipeline::analyseInto(project, folder / "p.json", pipeline::Renew::none, batch, supply, console),
                IsEmpty());
    for (int photo = 0; photo < kPhotos; ++photo)
        EXPECT_THAT(project.tracks(photo), ElementsAre(testing::Field(&Track::id, photo + 1)));
}

TEST_F(BatchThreads, EveryCopyHasItsFaceHidden) {
    ASSERT_EQ(pipeline::render(batch, {.output = folder / "copies", .mask = {MaskKind::solid}}, console), 0);
    ASSERT_THAT(listFiles(folder / "copies"), SizeIs(kPhotos));
    for (const std::filesystem::path& copy : listFiles(folder / "copies"))
        EXPECT_EQ(pipeline::firstPicture(copy.string())->grey().at(52, 45), 0) << copy;
}

}  // namespace
}  // namespace rankface::test
