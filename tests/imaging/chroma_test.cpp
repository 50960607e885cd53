#include "imaging/chroma.hpp"

#include "imaging/interleaved_colours.hpp"
#include "imaging/sampling.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

std::pair<int, int> chromaOfColour(Rgba colour) {
    const ChromaImage chroma = chromaOf(RgbaImage({130, 2}, colour));
    return {chroma.blue.at(0, 0), chroma.red.at(0, 0)};
}

struct RandomColours {
    Size size{};
    int channels = 0;
    bool isRedFirst = false;
    GreyImage bytes{};

    [[nodiscard]] InterleavedColours view() const {
        return {bytes.pixels().data(), size, bytes.width(), channels, isRedFirst};
    }
    /// The channels count from red to blue, whatever their order in memory.
    [[nodiscard]] int at(int x, int y, int channel) const {
        return bytes.at(x * channels + (isRedFirst ? channel : 2 - channel), y);
    }
};

RandomColours randomColours(Random random) {
    const Size size{1 + random.below(200), 1 + random.below(5)};
    const int channels = 3 + random.below(2);
    const bool isRedFirst = random.chance(0.5);
    return {size, channels, isRedFirst, randomPicture({size.width * channels, size.height}, random)};
}

TEST(Chroma, IsThatOfJpeg) {
    EXPECT_EQ(chromaOfColour({255, 255, 255}), std::pair(128, 128));
    EXPECT_EQ(chromaOfColour({0, 0, 0}), std::pair(128, 128));
    EXPECT_EQ(chromaOfColour({255, 0, 0}), std::pair(85, 255));
    EXPECT_EQ(chromaOfColour({0, 0, 255}), std::pair(255, 107));
    EXPECT_EQ(chromaOfColour({0, 255, 255}), std::pair(171, 0));
}

PROPERTY(Chroma, FollowsTheMeanColourOfEachSquareInEveryLayout) {
    const RandomColours sample = randomColours(Random(seed));
    const Size size = sample.size;
    const auto mean = [&](int x, int y, int channel) {
        double sum = 0;
        for (const int column : {2 * x, std::min(2 * x + 1, size.width - 1)}) {
            for (const int row : {2 * y, std::min(2 * y + 1, size.height - 1)}) sum += sample.at(column, row, channel);
        }
        return sum / 4;
    };
    std::optional<ChromaImage> first;
    forEachVectorTarget([&] {
        const ChromaImage chroma = chromaOf(sample.view());
        if (!first) first = chroma;
        ASSERT_EQ(chroma.blue, first->blue);
        ASSERT_EQ(chroma.red, first->red);
    });
    const ChromaImage chroma = first.value();
    ASSERT_EQ(chroma.blue.size(), halved(size));
    for (int y = 0; y < chroma.blue.height(); ++y) {
        for (int x = 0; x < chroma.blue.width(); ++x) {
            const double red = mean(x, y, 0);
            const double blue = mean(x, y, 2);
            const double luma = 0.299 * red + 0.587 * mean(x, y, 1) + 0.114 * blue;
            ASSERT_NEAR(chroma.blue.at(x, y), 128 + (blue - luma) / 1.772, 1.5);
            ASSERT_NEAR(chroma.red.at(x, y), 128 + (red - luma) / 1.402, 1.5);
        }
    }
}

PROPERTY(Luma, IsTheSameInEveryLayoutAndOnEveryProcessor) {
    const RandomColours sample = randomColours(Random(seed));
    const Size size = sample.size;
    GreyImage expected(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const int red = sample.at(x, y, 0);
            const int green = sample.at(x, y, 1);
            const int blue = sample.at(x, y, 2);
            expected.at(x, y) = static_cast<std::uint8_t>(std::lround((77 * red + 150 * green + 29 * blue) / 256.0));
        }
    }
    forEachVectorTarget([&] {
        GreyImage luma(size);
        writePlanes(sample.view(), {.luma = luma.view()});
        ASSERT_EQ(luma, expected);
    });
}

PROPERTY(LumaAndChroma, AreWhatEachIsAloneWhateverCameBefore) {
    LumaAndChroma both;
    both.assign(randomColours(Random(seed + 1)).view());
    const RandomColours sample = randomColours(Random(seed));
    both.assign(sample.view());
    GreyImage luma(sample.size);
    writePlanes(sample.view(), {.luma = luma.view()});
    const ChromaImage chroma = chromaOf(sample.view());
    EXPECT_EQ(both.luma, luma);
    EXPECT_EQ(both.chroma.blue, chroma.blue);
    EXPECT_EQ(both.chroma.red, chroma.red);
}

TEST(Chroma, OfAnySubsamplingStaysInItsPlace) {
    constexpr Size kPicture{23, 15};
    for (const Size samples : {kPicture, Size{12, 15}, Size{23, 8}, Size{6, 15}, Size{12, 8}}) {
        GreyImage ramp(samples);
        for (int y = 0; y < samples.height; ++y) {
            for (int x = 0; x < samples.width; ++x)
                ramp.at(x, y) =
                    static_cast<std::uint8_t>(100 * (x + 0.5) / samples.width + 100 * (y + 0.5) / samples.height);
        }
        const GreyImage result = as420({ramp, ramp}, kPicture).red;
        ASSERT_EQ(result.size(), halved(kPicture));
        EXPECT_NEAR(result.at(9, 1), 100.0 * 19 / 23 + 100.0 * 3 / 15, 9) << samples.width << "x" << samples.height;
    }
}

TEST(Chroma, OfAPictureIsMadeOnceAndAGreyOneHasNone) {
    EXPECT_TRUE(Picture(GreyImage({6, 4})).chromaToSearch().empty());
    const PicturePtr picture = makePicture(RgbaImage({5, 4}, {255, 0, 0}));
    EXPECT_EQ(picture->chromaToSearch().red.at(2, 1), 255);
    EXPECT_EQ(picture->chromaToSearch().red.pixels, picture->chromaToSearch().red.pixels);
}

TEST(Chroma, BelongsToTheSmallerGreyThatIsAtHand) {
    const GreyImage half({6, 4});
    const auto makeColour = [] { return RgbaImage({12, 8}, {255, 0, 0}); };
    const Picture picture(Picture::Parts{.size = {12, 8}, .grey = half, .makeColour = makeColour});
    EXPECT_EQ(GreyImage(picture.chromaToSearch().red), GreyImage({3, 2}, 255));
}

TEST(Chroma, OfTheWrongSizeIsRefused) {
    const GreyImage grey({6, 4});
    EXPECT_THROW(Picture(Picture::Parts{.size = grey.size(), .grey = grey, .chroma = {grey, grey}}), UsageError);
}

}  // namespace
}  // namespace rankface::test
