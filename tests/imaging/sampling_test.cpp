#include "imaging/sampling.hpp"
#include "imaging/orientation.hpp"
#include "imaging/tone_curve.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

PROPERTY(Sampling, VectorCodeEqualsTheDefinition) {
    Random random(seed);
    const GreyImage whole = randomPicture({1 + random.below(700), 1 + random.below(30)}, random);
    const GreyView source = whole.view().crop({0, 0, 1 + random.below(whole.width()), whole.height()});
    Sampling sampling =
        Sampling::anchored(0, 0, random.uniform(-20, 40), random.uniform(-9, 20), random.uniform(0.2, 2.2),
                           random.chance(0.5) ? 0 : random.uniform(-180, 180));
    if (random.chance(0.25)) sampling = Sampling().from(random.below(50) - 5, random.below(30) - 9);
    if (random.chance(0.2)) sampling.reach = 5;
    GreyImage expected({1 + random.below(600), 1 + random.below(12)});
    GreyImage expectedHalf(halved(source.size()));
    for (int y = 0; y < expected.height(); ++y) {
        for (int x = 0; x < expected.width(); ++x) expected.at(x, y) = samplePixel(source, sampling, x, y);
    }
    for (int y = 0; y < expectedHalf.height(); ++y) {
        for (int x = 0; x < expectedHalf.width(); ++x) expectedHalf.at(x, y) = halvedPixel(source, x, y);
    }
    bool equal = true;
    forEachVectorTarget([&] {
        GreyImage sampled(expected.size());
        GreyImage half;
        resample(source, sampling, sampled.view());
        halve(source, half);
        equal = equal && sampled == expected && half == expectedHalf;
    });
    ASSERT_TRUE(equal);
}

TEST(Sampling, HasTheValuesWorkedOutByHand) {
    const std::array<std::uint8_t, 4> pixels{0, 100, 200, 255};
    const GreyView square{pixels.data(), 2, 2};
    EXPECT_EQ(samplePixel(square, {}, 1, 0), 100);
    EXPECT_EQ(samplePixel(square, {.originX = kOnePixel / 4}, 0, 0), 25);
    EXPECT_EQ(samplePixel(square, {.originX = -5 * std::int64_t{kOnePixel}}, 0, 1), 200);
    EXPECT_EQ(halvedPixel(square, 0, 0), 139);
    EXPECT_THAT(oriented(GreyImage(square), Orientation::fromExif(6)).pixels(), ElementsAre(200, 0, 255, 100));
}

TEST(ToneCurve, IsTheLowestOfItsLinesAndOfWhite) {
    GreyImage levels({256, 1});
    for (int level = 0; level < 256; ++level) levels.at(level, 0) = static_cast<std::uint8_t>(level);
    GreyImage lifted;
    ToneCurve{{{128, 9}, {99, 9}, {64, 0}, {24, 30}}}.apply(levels, lifted);
    EXPECT_THAT((std::array{lifted.at(0, 0), lifted.at(5, 0), lifted.at(21, 0), lifted.at(200, 0)}),
                ElementsAre(0, 20, 62, 255));
    ToneCurve{{{ToneCurve::kSteepest, 255}}}.apply(levels, lifted);
    EXPECT_EQ(lifted, GreyImage({256, 1}, 255));
    ToneCurve().apply(levels, lifted);
    EXPECT_EQ(lifted, levels);
}

}  // namespace
}  // namespace rankface::test
