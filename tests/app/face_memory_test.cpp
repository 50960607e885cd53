#include "app/gui/session/face_memory.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

Face trackedAt(double x, int id) {
    Face face{{x, 0, 40, 40}};
    face.id = id;
    return face;
}

TEST(FaceMemory, AStepBackToAFrameThatWasNotSeenKeepsTheIds) {
    gui::FaceMemory memory;
    memory.facesAt(2.0, {trackedAt(0, 1), trackedAt(100, 2)});
    memory.trackerRestarted();
    EXPECT_THAT(memory.facesAt(1.9, {trackedAt(98, 1), trackedAt(2, 2)}),
                ElementsAre(trackedAt(98, 2), trackedAt(2, 1)));
}

TEST(FaceMemory, PlayingOnFromAFrameThatWasSeenKeepsItsIds) {
    gui::FaceMemory memory;
    memory.facesAt(0, {trackedAt(0, 1), trackedAt(100, 2)});
    memory.trackerRestarted();
    EXPECT_THAT(memory.facesAt(0, {trackedAt(101, 1), trackedAt(1, 2)}),
                ElementsAre(trackedAt(0, 1), trackedAt(100, 2)));
    EXPECT_THAT(memory.facesAt(0.1, {trackedAt(150, 1), trackedAt(50, 2)}),
                ElementsAre(trackedAt(150, 2), trackedAt(50, 1)));
}

TEST(FaceMemory, SomeoneElseGetsAnIdThatNobodyHasHad) {
    gui::FaceMemory memory;
    memory.facesAt(0, {trackedAt(0, 1)});
    memory.trackerRestarted();
    EXPECT_THAT(memory.facesAt(60, {trackedAt(300, 1)}), ElementsAre(trackedAt(300, 2)));
}

PROPERTY(FaceMemory, NoFrameHasAnIdTwice) {
    Random random(seed);
    gui::FaceMemory memory;
    for (int step = 0; step < 40; ++step) {
        if (random.below(3) == 0) memory.trackerRestarted();
        std::vector<Face> tracked;
        for (int id = 1; id <= 4; ++id) {
            if (random.below(4) > 0) tracked.push_back(trackedAt(random.below(120), id));
        }
        const std::vector<Face> shown = memory.facesAt(random.below(20), tracked);
        for (const Face& face : shown) ASSERT_EQ(std::ranges::count(shown, face.id, &Face::id), 1);
    }
}

}  // namespace
}  // namespace rankface::test
