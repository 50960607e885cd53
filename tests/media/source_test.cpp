#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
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
