// The readers that wrap libheif and libtiff. They are tested here too, because only these tests run under sanitizers.

#include "base/files.hpp"
#include "media/photo/formats.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

class Stills : public testing::TestWithParam<const char*> {};

TEST_P(Stills, AreReadBackAndTheirDamageIsAnErrorThatNamesThem) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / GetParam();
    const RgbaImage picture = toRgba(portrait().view().crop({180, 80, 90, 70}));
    media::writePhoto(file, picture);
    const RgbaImage read = media::readPhoto(file);
    ASSERT_EQ(read.size(), picture.size());
    EXPECT_NEAR(toGrey(read).at(45, 20), portrait().at(225, 100), 8);

    const std::string whole = readFile(file, kMebibyte);
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 40; ++trial) {
        std::string damaged = whole;
        if (trial % 2 == 0) damaged.resize(1 + static_cast<std::size_t>(random.below(countOf(whole))));
        // The structure is at either end of the file.
        const int place = random.below(std::min(200, countOf(damaged)));
        damaged[trial % 4 == 1 ? place : countOf(damaged) - 1 - place] ^= 1;
        writeFile(file, damaged);
        const std::string error = errorOf([&] { media::readPhoto(file); });
        refused += error != "no error" ? 1 : 0;
        EXPECT_THAT(error, testing::AnyOf("no error", HasSubstr(GetParam())));
    }
    EXPECT_GT(refused, 5);
}

INSTANTIATE_TEST_SUITE_P(Formats, Stills, testing::Values("a.tif", "a.heic", "a.avif"));

class WrittenFormats : public testing::TestWithParam<const char*> {};

TEST_P(WrittenFormats, AreRecognisedByTheirContent) {
    const media::PhotoFormat& format = media::requireFormatOfName(GetParam());
    const std::string file = format.encode(media::Photo{RgbaImage({64, 64})}, media::Compression());
    EXPECT_EQ(media::formatOfContent(file.substr(0, media::kSniffBytes)), &format);
    EXPECT_TRUE(media::isOnePhoto(file));
}

INSTANTIATE_TEST_SUITE_P(Formats, WrittenFormats,
                         testing::Values("a.JPG", "a.jpeg", "a.png", "a.bmp", "a.tiff", "a.heif", "a.avif"));

TEST(PhotoFormats, ANameWithoutAnExtensionHasNone) {
    EXPECT_EQ(media::formatOfName("png"), nullptr);
}

}  // namespace
}  // namespace rankface::test
