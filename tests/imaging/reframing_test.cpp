#include "imaging/reframing.hpp"

#include <gtest/gtest.h>

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

PROPERTY(Reframing, PutsEachPointWhereItSaysThatItsBoxGoes) {
    Random random(seed);
    // Cubic interpolation is exact on a ramp, so each pixel tells where it came from.
    constexpr Size kSize{96, 64};
    constexpr int kLevelsToAPixel = 500;
    Image<DeepRgba> picture(kSize);
    for (int y = 0; y < kSize.height; ++y) {
        for (int x = 0; x < kSize.width; ++x) {
            picture.at(x, y) = {static_cast<std::uint16_t>(x * kLevelsToAPixel),
                                static_cast<std::uint16_t>(y * kLevelsToAPixel), 0, 65535};
        }
    }
    const double height = 10 + random.below(400) / 10.0;
    const Reframing reframing{
        .view = Box{2 + random.below(80) / 10.0, 2 + random.below(80) / 10.0, 1.5 * height, height},
        .mirror = random.below(2) == 0};
    reframe(Canvas::of(picture.view()), reframing);

    const int x = random.below(kSize.width);
    const int y = random.below(kSize.height);
    const DeepRgba pixel = picture.at(x, y);
    const Box source{1.0 * pixel[0] / kLevelsToAPixel, 1.0 * pixel[1] / kLevelsToAPixel, 1, 1};
    EXPECT_NEAR(reframing.apply(source, kSize).centreX(), x + 0.5, 0.02);
    EXPECT_NEAR(reframing.apply(source, kSize).centreY(), y + 0.5, 0.02);
    EXPECT_EQ(pixel[3], 65535);
}

TEST(Reframing, AnEdgeDoesNotRingBeyondTheSamplesRange) {
    std::array<std::uint16_t, 8> samples{0, 0, 0, 0, 1023, 1023, 1023, 1023};
    const Canvas canvas{{8, 1}, {{.samples = samples.data(), .wide = true, .pitch = 8, .largest = 1023}}};
    reframe(canvas, {.view = Box{2, 0, 4, 1}});
    EXPECT_TRUE(std::ranges::is_sorted(samples));
    EXPECT_EQ(samples.back(), 1023);
}

}  // namespace
}  // namespace rankface::test
