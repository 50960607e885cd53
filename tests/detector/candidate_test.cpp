#include "detector/candidates/candidate.hpp"

#include "detector/faces/geometry.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Candidates, TheirSeriesAreCloseToTheRealFunctions) {
    for (int angle = 0; angle < fixed::TURN; angle += 37) {
        EXPECT_NEAR(std::ldexp(fixed::sineOf(angle), -30), std::sin(radians(360.0 * angle / fixed::TURN)), 1e-5);
        EXPECT_NEAR(std::ldexp(fixed::cosineOf(angle), -30), std::cos(radians(360.0 * angle / fixed::TURN)), 1e-5);
    }
    EXPECT_EQ(fixed::sineOf(0), 0);
    EXPECT_EQ(fixed::cosineOf(0), 1 << 30);
    for (int power = -2048; power <= 2048; power += 64)
        EXPECT_NEAR(fixed::exponential(power) / 65536.0, std::exp(power / 4096.0), 1e-4);
}

PROPERTY(Candidates, AreDuplicatesIfTheirIouIsHighEnough) {
    Random random(seed);
    const double side = std::exp2(random.uniform(2, 14));
    const Box a = Box::around(random.uniform(-1e3, 1e6), 50, side, side);
    const Box shifted{a.x + side * random.uniform(-0.6, 0.6), a.y + side * random.uniform(-0.3, 0.3), side, side};
    const Box b = scaled(shifted, random.uniform(0.6, 1.6));
    const auto rotated = [](const Box& box, double degrees) { return toCandidate({box, /*score=*/0, degrees}); };
    if (std::abs(iou(a, b) - 0.38) <= 0.01) return;
    ASSERT_EQ(areDuplicates(rotated(a, 170), rotated(b, -170)), iou(a, b) > 0.38);
    ASSERT_FALSE(areDuplicates(rotated(a, 0), rotated(b, 31)));
    ASSERT_FALSE(areDuplicates(toCandidate({a}), toCandidate({b}, /*group=*/2)));
}

TEST(Candidates, AnAnchorIsCorrectedTwiceAsFarAsACandidate) {
    constexpr int kOne = 1 << fixed::FRACTION_BITS;
    const Candidate anchor = toCandidate({Box::around(100, 50, 20, 20), 0, 90});
    const Face face = toFace(fixed::correctedAnchor(anchor, kOne * 3 / 4, -kOne / 2, -kOne * 7 / 8));
    EXPECT_NEAR(face.centreX(), 110, 0.05);
    EXPECT_NEAR(face.centreY(), 65, 0.05);
    EXPECT_NEAR(face.w, 20 * std::exp(-0.875), 0.05);
}

}  // namespace
}  // namespace rankface::test
