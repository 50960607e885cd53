#include "base/random.hpp"
#include "filters/preprocessor.hpp"
#include "filters/stage_list.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

RgbaImage colourNoise(Size size, Random& random) {
    RgbaImage pixels(size);
    const auto byte = [&] { return static_cast<std::uint8_t>(random.next()); };
    std::generate_n(pixels.view().pixels, size.area(), [&] { return Rgba{byte(), byte(), byte()}; });
    return pixels;
}

std::optional<int> reachOf(const std::string& stages) {
    Flow flow{.element = Element::float32};
    return withConversions(Chain::parse(stages), flow).reachInRows(Array(Element::float32, {50, 40}));
}

TEST(Bands, TheReachOfAChainIsTheSumOfItsStages) {
    EXPECT_EQ(reachOf("gaussian_horizontal"), 0);
    EXPECT_EQ(reachOf("gaussian_vertical >> sobel >> magnitude"), 3);
    EXPECT_EQ(reachOf("blur(sigma=2)"), 6);
    EXPECT_EQ(reachOf("bilateral(size=9)"), 4);
}

TEST(Bands, AreNotUsedWhereAStageNeedsTheWholePicture) {
    EXPECT_EQ(reachOf("blur >> contrast"), std::nullopt);
    EXPECT_EQ(reachOf("spectrum"), std::nullopt);
    EXPECT_EQ(reachOf("gaussian_vertical(width=25)"), std::nullopt);
}

TEST(Bands, GiveExactlyWhatTheWholePictureGives) {
    const std::array<std::string, 9> steps{"blur(sigma=0.7)",
                                           "denoise(radius=1)",
                                           "edges",
                                           "corners(contrast=0.05)",
                                           "convolve(kernel=emboss)",
                                           "gaussian_vertical",
                                           "convolution3d(coefficients=[1,0,0,-1],kernel_size=1x4)",
                                           "nonmax",
                                           "scale(gain=0.5)"};
    Random random(7);
    const auto anyStep = [&] { return steps.at(random.next() % steps.size()); };
    for (int round = 0; round < 12; ++round) {
        // Such a picture is several bands high.
        const Size size{500 + static_cast<int>(random.next() % 200), 150 + static_cast<int>(random.next() % 100)};
        const RgbaImage colour = colourNoise(size, random);
        const PicturePtr picture = round % 2 == 0 ? makePicture(colour) : makePicture(toGrey(colour));
        const std::string stages = anyStep() + " >> " + anyStep();
        Preprocessor preprocessor({.stages = stages}, nullptr);
        const RgbaImage whole = preprocessor.toPicture(preprocessor.run(*picture))->colour();
        EXPECT_TRUE(preprocessor.filter(*picture)->colour() == whole) << stages;
    }
}

TEST(Filters, EachGivesTheSamePictureInAChainOfTheLibraryAsInPreprocessing) {
    Random random(1);
    const RgbaImage colour = colourNoise({40, 30}, random);
    for (const StageInfo& filter : listFilters()) {
        Chain chain = Stage("unpack_color") >> Stage(filter.name) >> Stage("pack_color");
        const RgbaImage direct = pictureOf(chain.run(Processor::cpu(), Array(colour)))->colour();
        EXPECT_TRUE(Preprocessor({.stages = filter.name}, nullptr).filter(Picture(colour))->colour() == direct)
            << filter.name;
    }
}

TEST(Filters, AnErrorNamesTheFilterAndNotItsStages) {
    EXPECT_THAT(errorOf([] { Preprocessor({.stages = "dft_rows >> blur"}, nullptr).requirePicture(); }),
                HasSubstr("blur takes vec4"));
    EXPECT_THAT(errorOf([] { Chain::parse("blur(sigma=0)"); }), HasSubstr("blur: sigma is 0"));
}

TEST(StageList, IsWrittenBackAsItWasRead) {
    const std::vector<StageText> stages = stagesIn(" edges>>convolve( coefficients = [1, 2,1] ,gain=0.25 )");
    ASSERT_THAT(stages, SizeIs(2));
    EXPECT_EQ(stages[0].text(), "edges");
    EXPECT_EQ(stages[1].text(), "convolve(coefficients=[1, 2,1], gain=0.25)");
}

}  // namespace
}  // namespace rankface::test
