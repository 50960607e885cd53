#include "rankface/masks.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

constexpr Rgba kWhite{255, 255, 255, 255};

TEST(Masks, BoxesFollowTheAngleAndStopAtTheEdge) {
    RgbaImage picture({100, 100}, kWhite);
    paintMasks(picture.view(), {{{{30, 30, 40, 40}, 1, 45}, {{-30, 90, 40, 40}}, {{500, 500, 9, 9}}}},
               {.kind = MaskKind::solid, .margin = 0, .shape = MaskShape::box});
    EXPECT_EQ(picture.at(50, 24), Rgba{});
    EXPECT_EQ(picture.at(31, 31), kWhite);
    EXPECT_EQ(picture.at(0, 99), Rgba{});
}

TEST(Masks, AnOvalIsOpaqueOverTheWholeFaceAndSoftBeyondIt) {
    RgbaImage picture({200, 200}, {255, 255, 255, 40});
    paintMasks(picture.view(), {{{{70, 70, 60, 60}}}}, {.kind = MaskKind::solid});
    for (int y = 70; y < 130; ++y) {
        for (int x = 70; x < 130; ++x) ASSERT_EQ(picture.at(x, y), Rgba{}) << x << ", " << y;
    }
    EXPECT_THAT(picture.at(148, 96).r, AllOf(testing::Gt(20), testing::Lt(235)));
    EXPECT_EQ(picture.at(153, 96).r, 255);
    EXPECT_EQ(picture.at(55, 45).r, 255) << "the corner of its rectangle";
}

TEST(Masks, AKeptNeighbourIsSparedExceptOnTheHiddenFace) {
    for (const MaskShape shape : {MaskShape::oval, MaskShape::box}) {
        GreyImage picture({200, 200}, 255);
        paintMasks(picture.view(), {.faces = {{{70, 70, 60, 60}}}, .spared = {{{115, 70, 60, 60}}}},
                   {.kind = MaskKind::solid, .shape = shape});
        EXPECT_EQ(picture.at(129, 100), 0);
        EXPECT_EQ(picture.at(138, 100), 255);
        EXPECT_EQ(picture.at(61, 100), 0);
    }
}

TEST(Masks, OnePersonCanHaveAColourOfTheirOwn) {
    RgbaImage picture({200, 100}, kWhite);
    paintMasks(picture.view(),
               {.faces = {{{20, 20, 40, 40}, 0, 0, 1}, {{120, 20, 40, 40}, 0, 0, 2}},
                .styles = {{2, {.kind = MaskKind::solid, .colour = {255, 128, 0}}}}},
               {.kind = MaskKind::solid});
    EXPECT_EQ(picture.at(40, 40), Rgba{});
    EXPECT_EQ(picture.at(140, 40), (Rgba{255, 128, 0, 255}));
}

TEST(Masks, AnOvalLeansWithTheHead) {
    for (const double degrees : {0.0, 90.0}) {
        GreyImage picture({200, 200}, 255);
        paintMasks(picture.view(), {{{{70, 70, 60, 60}, 0, degrees}}}, {.kind = MaskKind::solid});
        EXPECT_EQ(picture.at(100, 45), degrees == 0 ? 0 : 255);
        EXPECT_EQ(picture.at(155, 100), degrees == 0 ? 255 : 0);
    }
}

TEST(Masks, AnAreaIsARectangleWithoutAMargin) {
    GreyImage picture({40, 40}, 255);
    paintMasks(picture.view(), {.areas = {{10, 10, 20, 8}}}, {.kind = MaskKind::solid});
    EXPECT_EQ(std::count(picture.pixels().begin(), picture.pixels().end(), 0), 20 * 8);
    EXPECT_THROW(paintMasks(picture.view(), {.areas = {{0, 0, std::nan(""), 8}}}, {}), UsageError);
}

}  // namespace
}  // namespace rankface::test
