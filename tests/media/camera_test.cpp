// Through FFmpeg's real v4l2 input, on tests/support/stand_in_camera.cpp.

#include <cstdlib>

#include "base/files.hpp"
#include "media/source.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

class StandInCamera : public testing::TestWithParam<std::string> {
protected:
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs yet
    void SetUp() override {
        setenv("STAND_IN_CAMERA", (folder / "").c_str(), 1);
        writeFile(folder / GetParam(), std::string(std::size_t{320} * 240 * (GetParam() == "nv12" ? 3 : 4) / 2, 126));
    }
    void TearDown() override { unsetenv("STAND_IN_CAMERA"); }
    // NOLINTEND(concurrency-mt-unsafe)

    TemporaryFolder folder;
};

TEST_P(StandInCamera, FramesOutliveTheDevice) {
    const std::vector<CameraInfo> cameras = listCameras();
    ASSERT_EQ(cameras.size(), 1) << "the node of the media controller is passed over";
    ASSERT_EQ(cameras[0].number, 1);

    std::unique_ptr<media::Source> camera = media::openSource(media::SourceName("camera:1"), {.stallSeconds = 0.5});
    const std::array frames{camera->next(), camera->next(), camera->next()};
    writeFile(folder / "unplugged", "");
    EXPECT_THAT(errorOf([&] { camera->next(); }), HasSubstr("unplugged"));
    camera.reset();
    for (const PicturePtr& frame : frames) EXPECT_NEAR(frame->colour().at(319, 239).g, 128, 3);
}

TEST_P(StandInCamera, GoesOnWhenItIsPluggedInAgain) {
    media::SourceOptions options;
    std::vector<bool> reconnecting;
    options.onReconnecting = [&](bool now) {
        reconnecting.push_back(now);
        std::filesystem::remove(folder / "unplugged");
    };
    const std::unique_ptr<media::Source> camera = media::openSource(media::SourceName("camera:1"), options);
    const PicturePtr before = camera->next();
    writeFile(folder / "unplugged", "");
    const PicturePtr after = camera->next();
    EXPECT_THAT(reconnecting, ElementsAre(true, false));
    EXPECT_EQ(after->index, before->index + 1);
    EXPECT_GT(after->time, before->time + 0.09) << "the pause before it was opened again";
}

INSTANTIATE_TEST_SUITE_P(Raw, StandInCamera, testing::Values("yuyv", "nv12"));

}  // namespace
}  // namespace rankface::test
