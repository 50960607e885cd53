#include "app/workflow/hiding.hpp"

#include "detector/geometry.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Hiding, AFaceIsCoveredBeforeBetweenAndAfterItsSightings) {
    const auto truth = [](int frame) { return Face{{10.0 + 12 * frame, 50, 40, 40}}; };
    workflow::MaskSchedule schedule(3);
    std::vector<std::vector<Face>> covered;
    for (int frame = 0; frame < 20; ++frame) {
        schedule.push(makePicture(RgbaImage({300, 100})),
                      frame == 5 || frame == 9 ? std::vector{truth(frame)} : std::vector<Face>());
        while (const auto entry = schedule.pop(frame == 19)) covered.push_back(entry->faces);
    }
    ASSERT_THAT(covered, SizeIs(20));
    for (int frame = 0; frame < 20; ++frame) {
        EXPECT_EQ(covered[frame].empty(), frame < 2 || frame > 12) << frame;
        const auto fits = [&](const Face& face) { return overlap(face, truth(frame)) > 0.95; };
        EXPECT_EQ(std::any_of(covered[frame].begin(), covered[frame].end(), fits), frame >= 5 && frame <= 9) << frame;
    }
}

TEST(Hiding, MasksFollowTheAngleAndStopAtTheEdge) {
    const Rgba white{255, 255, 255, 255};
    RgbaImage picture({100, 100}, white);
    const MaskStyle solid{.kind = MaskKind::solid, .margin = 0};
    paintMasks(picture.view(), {{{30, 30, 40, 40}, 1, 45}, {{-30, 90, 40, 40}}, {{500, 500, 9, 9}}}, solid);
    EXPECT_EQ(picture.at(50, 24), Rgba{});
    EXPECT_EQ(picture.at(31, 31), white);
    EXPECT_EQ(picture.at(0, 99), Rgba{});
}

}  // namespace
}  // namespace rankface::test
