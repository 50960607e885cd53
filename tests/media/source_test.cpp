#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"
#include "media/video/certificate_errors.hpp"
#include "media/video/video_output.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

std::uint64_t fingerprint(const Picture& picture) {
    const GreyImage grey(picture.grey());
    return stableHash(asChars(std::span(grey.pixels())));
}

class Seeking : public testing::TestWithParam<const char*> {};

TEST_P(Seeking, LandsOnTheFrameThatDecodingInOrderGives) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / GetParam();
    const std::unique_ptr<media::VideoOutput> output = media::createVideo(media::Destination(file.string()));
    for (int frame = 0; frame < 280; ++frame) {
        const auto picture = makePicture(toRgba(portrait().view().crop({frame, frame / 2, 64, 48})));
        picture->time = frame / 30.0;
        output->write(*picture, [](const Canvas& /*canvas*/) {});
    }
    output->finish();

    const std::unique_ptr<media::Source> source = media::openSource(media::SourceName(file.string()));
    std::vector<std::pair<double, std::uint64_t>> frames;
    while (const PicturePtr picture = source->next()) frames.emplace_back(picture->time, fingerprint(*picture));
    ASSERT_THAT(frames, SizeIs(280));
    for (const int index : {279, 0, 251, 250, 249, 1, 137, 13}) {
        for (const double late : {0.0, 0.02}) {
            source->seek(frames[index].first + late);
            const PicturePtr picture = source->next();
            EXPECT_EQ(std::pair(picture->time, fingerprint(*picture)), frames[index]) << index;
            EXPECT_EQ(picture->index, index);
        }
    }
    EXPECT_EQ(fingerprint(*source->next()), frames[14].second);
}

INSTANTIATE_TEST_SUITE_P(Containers, Seeking, testing::Values("a.mp4", "a.mkv", "a.avi", "a.ts"));

TEST(CertificateErrors, AreToldFromOthersOnWindowsToo) {
    using media::ffmpeg::isAboutACertificate;
    constexpr const char* kOfSchannel = "Creating security context failed (0x%lx)";
    EXPECT_TRUE(isAboutACertificate(kOfSchannel, "Creating security context failed (0x80090325)"));
    EXPECT_FALSE(isAboutACertificate(kOfSchannel, "Creating security context failed (0x80090308)"));
    EXPECT_FALSE(isAboutACertificate("Failed to open %s", "Failed to open certificate.mp4"));
}

TEST(Recording, HasItsTrueLengthAndTimesWhereverFramesWereDropped) {
    constexpr int kFrames = 75;
    constexpr int kDropped = 10;
    constexpr double kInterval = 0.04;
    const TemporaryFolder folder;
    for (const std::string extension : {"mp4", "mov", "mkv"}) {
        for (const int firstDropped : {1, 2, 20, kFrames - kDropped - 1}) {
            const std::string file = (folder / fmt::format("{}.{}", firstDropped, extension)).string();
            const auto output =
                media::createVideo(media::Destination(file), {.source = {.frameRate = 25}, .recording = true});
            std::vector<double> written;
            for (int frame = 0; frame < kFrames; ++frame) {
                if (frame == firstDropped) frame += kDropped;
                const auto picture = makePicture(toRgba(portrait().view().crop({frame, 0, 64, 48})));
                picture->time = frame * kInterval;
                output->write(*picture, [](const Canvas& /*canvas*/) {});
                written.push_back(picture->time);
            }
            output->finish();

            const std::unique_ptr<media::Source> source = media::openSource(media::SourceName(file));
            EXPECT_NEAR(source->info().duration, kFrames * kInterval, 1e-3) << file;
            std::vector<double> read;
            while (const PicturePtr picture = source->next()) read.push_back(picture->time);
            EXPECT_THAT(read, testing::Pointwise(testing::DoubleNear(1e-3), written)) << file;
        }
    }
}

/// The one frame of a 16x8 video in 4:2:0, whose Y, Cb and Cr are 50, 100 and 150 everywhere.
PicturePtr plainFrame(const std::string& range) {
    const TemporaryFolder folder;
    const std::string header = "YUV4MPEG2 W16 H8 F25:1 Ip A1:1 C420jpeg XCOLORRANGE=" + range + "\nFRAME\n";
    const std::string samples = std::string(128, '\x32') + std::string(32, '\x64') + std::string(32, '\x96');
    writeFile(folder / "plain.y4m", header + samples);
    return media::openSource(media::SourceName((folder / "plain.y4m").string()))->next();
}

TEST(VideoPicture, HasTheDecodersPlanes) {
    const PicturePtr picture = plainFrame("LIMITED");
    const PixelFormat expected{.layout = PixelFormat::Layout::planarYuv, .chromaShiftX = 1, .chromaShiftY = 1};
    EXPECT_EQ(picture->format(), expected);
    const std::span<const Plane> planes = picture->planes();
    ASSERT_EQ(planes.size(), 3);
    EXPECT_EQ(planes[0].size, (Size{16, 8}));
    EXPECT_EQ(planes[1].size, (Size{8, 4}));
    EXPECT_EQ(planes[0].samples[0], 50);
    EXPECT_EQ(planes[1].samples[0], 100);
    EXPECT_EQ(planes[2].samples[3 * planes[2].rowBytes + 7], 150);
}

TEST(VideoPicture, TellsTheRangeOfItsSamples) {
    EXPECT_EQ(plainFrame("LIMITED")->colourDescription().range, ColourDescription::Range::limited);
    EXPECT_EQ(plainFrame("FULL")->colourDescription().range, ColourDescription::Range::full);
}

TEST(VideoPicture, TellsHowLongItShows) {
    EXPECT_DOUBLE_EQ(plainFrame("FULL")->duration, 1.0 / 25);
}

TEST(Cameras, ProblemsAreToldApart) {
    EXPECT_THAT(errorOf([] { media::openSource(media::SourceName("camera:250")); }),
                HasSubstr("camera:250: there is no such camera"));
    EXPECT_THAT(errorOf([] {
                    for (const auto camera = media::openSource(media::SourceName("lavfi:testsrc=d=0.1"));
                         camera->next();) {
                    }
                }),
                HasSubstr("unplugged"));
}

}  // namespace
}  // namespace rankface::test
