#include "rankface/pose.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

Face withNoseAt(double right, double down) {
    Face face{kPortraitFace};
    face.landmarks = Landmarks{{{-31, 0}, {31, 0}, {right, 38 + down}, {-27, 65}, {27, 65}}};
    return face;
}

TEST(Pose, FollowsTheNose) {
    const auto pose = [](double right, double down) { return poseOf(withNoseAt(right, down)).value_or(Pose{99}); };
    EXPECT_NEAR(pose(0, 0).yaw, 0, 1);
    EXPECT_NEAR(pose(0, 0).pitch, 0, 2);
    EXPECT_GT(pose(12, 0).yaw, 10);
    EXPECT_GT(pose(24, 0).yaw, pose(12, 0).yaw + 5);
    EXPECT_NEAR(pose(-12, 0).yaw, -pose(12, 0).yaw, 0.5);
    EXPECT_GT(pose(0, -8).pitch, 8);
    EXPECT_FALSE(poseOf(Face{kPortraitFace}));
}

TEST(Quality, IsZeroOutsideThePictureAndNeedsASize) {
    EXPECT_GT(qualityOf(portrait(), {kPortraitFace}), 0.5);
    EXPECT_EQ(qualityOf(portrait(), {{900, 900, 50, 50}}), 0);
    EXPECT_THROW(qualityOf(portrait(), {}), UsageError);
}

}  // namespace
}  // namespace rankface::test
