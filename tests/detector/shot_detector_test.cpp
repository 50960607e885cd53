#include "detector/tracking/shot_detector.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr Size kShotSize{200, 150};

/// What a camera sees of the portrait from this corner on.
GreyImage shotAt(int x, int y) {
    return GreyImage(portrait().view().crop({x, y, kShotSize.width, kShotSize.height}));
}

GreyImage withBars(const GreyImage& shot, Size frame) {
    GreyImage padded(frame, 16);
    const int left = (frame.width - shot.width()) / 2;
    const int top = (frame.height - shot.height()) / 2;
    for (int y = 0; y < shot.height(); ++y) {
        for (int x = 0; x < shot.width(); ++x) padded.at(left + x, top + y) = shot.at(x, y);
    }
    return padded;
}

GreyImage inAFlash(GreyImage shot) {
    for (int y = 0; y < shot.height(); ++y) {
        for (int x = 0; x < shot.width(); ++x)
            shot.at(x, y) = static_cast<std::uint8_t>(std::min(3 * shot.at(x, y), 255));
    }
    return shot;
}

/// The camera's motion to the second frame, after the first has stood still for a while. Nothing at a cut.
std::optional<tracking::Shift> motionBetween(const GreyImage& first, const GreyImage& second) {
    constexpr int kStillFrames = 5;
    tracking::ShotDetector shots;
    tracking::VideoFrame frame;
    for (int index = 0; index < kStillFrames; ++index) {
        frame.borrow(first, index / tracking::kUsualFrameRate);
        shots.add(frame);
    }
    frame.borrow(second, kStillFrames / tracking::kUsualFrameRate);
    return shots.add(frame) ? std::nullopt : std::optional(frame.sincePrevious.camera);
}

bool isCutBetween(const GreyImage& first, const GreyImage& second) {
    return !motionBetween(first, second);
}

TEST(ShotDetector, SeesACutWhateverBarsAreAroundIt) {
    for (const Size frame : {kShotSize, Size{400, 150}, Size{200, 260}, Size{400, 300}})
        EXPECT_TRUE(isCutBetween(withBars(shotAt(120, 20), frame), withBars(shotAt(40, 300), frame))) << frame.width;
}

TEST(ShotDetector, AFlashIsNoCutWhenItStartsOrEnds) {
    const GreyImage shot = shotAt(120, 20);
    EXPECT_FALSE(isCutBetween(shot, inAFlash(shot)));
    EXPECT_FALSE(isCutBetween(inAFlash(shot), shot));
}

PROPERTY(ShotDetector, AJoltOfTheCameraIsMeasuredAndIsNoCut) {
    Random random(seed);
    const int x = 40 + random.below(200);
    const int y = 30 + random.below(250);
    const int joltX = random.below(81) - 40;
    const int joltY = random.below(61) - 30;
    const std::optional<tracking::Shift> motion = motionBetween(shotAt(x, y), shotAt(x + joltX, y + joltY));
    ASSERT_TRUE(motion);
    EXPECT_LT(std::abs(motion.value_or(0) + tracking::Shift(joltX, joltY)), 3);
}

}  // namespace
}  // namespace rankface::test
