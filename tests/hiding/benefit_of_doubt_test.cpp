#include "hiding/benefit_of_doubt.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// What a face that scores -2 gains in a photo of 640×480, beside so many sure faces of this width.
double gainOf(const Box& box, int others = 0, double theirWidth = 20) {
    std::vector<Face> faces(others, Face{{300, 300, theirWidth, theirWidth}, 5});
    faces.push_back({box, -2});
    hiding::giveBenefitOfDoubt(faces, {640, 480}, 0);
    return faces.back().score + 2;
}

TEST(BenefitOfDoubt, ASmallFaceGainsMoreTheLargerTheCrowd) {
    constexpr Box kSmall{100, 100, 16, 16};
    EXPECT_NEAR(gainOf(kSmall), 0.5, 1e-9);
    EXPECT_NEAR(gainOf(kSmall, 2), 2.05, 1e-9);
    EXPECT_GT(gainOf(kSmall, 200), 3.5);
    EXPECT_LE(gainOf(kSmall, 200), hiding::kMostBenefitOfDoubt);
    EXPECT_EQ(gainOf(kSmall, 5, 100), gainOf(kSmall));
}

TEST(BenefitOfDoubt, ALargeFaceGainsOnlyIfTheBorderCutsIt) {
    EXPECT_EQ(gainOf({100, 100, 60, 60}, 50), 0);
    EXPECT_EQ(gainOf({-5, 100, 60, 60}), 0);
    for (const Box& half : {Box{-30, 100, 60, 60}, {100, -30, 60, 60}, {610, 100, 60, 60}, {100, 450, 60, 60}})
        EXPECT_NEAR(gainOf(half), 1.5, 1e-9);
}

}  // namespace
}  // namespace rankface::test
