#include "rankface/picture.hpp"

#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Pictures, GreyPixelsAreReadWhereTheyAre) {
    const GreyImage pixels({6, 4}, 77);
    const Picture picture(pixels);
    EXPECT_EQ(picture.grey().pixels, pixels.view().pixels);
    EXPECT_EQ(picture.colour(), toRgba(pixels));
}

TEST(Pictures, ColourPixelsAreOnePlane) {
    const PicturePtr picture = makePicture(RgbaImage({6, 4}, {10, 20, 30}));
    EXPECT_EQ(picture->format().layout, PixelFormat::Layout::rgba);
    ASSERT_THAT(picture->planes(), SizeIs(1));
    EXPECT_EQ(picture->planes()[0].rowBytes, 24);
    EXPECT_EQ(picture->planes()[0].samples[1], 20);
}

TEST(Pictures, GreyIsMadeOnlyWhenItIsAskedForAndOnlyOnce) {
    int conversions = 0;
    const auto makeColour = [&] {
        ++conversions;
        return RgbaImage({6, 4}, {90, 90, 90});
    };
    const Picture picture(Picture::Parts{.size = {6, 4}, .makeColour = makeColour});
    EXPECT_EQ(conversions, 0);
    EXPECT_EQ(picture.grey().at(5, 3), 90);
    EXPECT_EQ(picture.greyToSearch().pixels, picture.grey().pixels);
    EXPECT_EQ(conversions, 1);
}

TEST(Pictures, ASearchTakesTheSmallerGreyThatIsAtHand) {
    const GreyImage half({3, 2});
    const Picture picture(Picture::Parts{.size = {6, 4}, .grey = half, .makeGrey = [] { return GreyImage({6, 4}); }});
    EXPECT_EQ(picture.greyToSearch().size(), half.size());
    EXPECT_EQ(picture.grey().size(), picture.size());
}

TEST(Pictures, TheOwnerLivesAsLongAsThePicture) {
    auto pixels = std::make_shared<const GreyImage>(Size{6, 4});
    const std::weak_ptr<const GreyImage> watched = pixels;
    auto picture = std::make_shared<Picture>(Picture::Parts{.size = pixels->size(), .grey = *pixels, .owner = pixels});
    pixels.reset();
    EXPECT_FALSE(watched.expired());
    picture.reset();
    EXPECT_TRUE(watched.expired());
}

TEST(Pictures, PartsWithoutPixelsAreRefused) {
    EXPECT_THROW(Picture(Picture::Parts{.size = {6, 4}}), UsageError);
}

}  // namespace
}  // namespace rankface::test
