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

    std::unique_ptr<media::Source> camera = media::openSource(media::SourceName("camera:1"));
    const std::array frames{camera->next(), camera->next(), camera->next()};
    writeFile(folder / "unplugged", "");
    EXPECT_THAT(errorOf([&] { camera->next(); }), HasSubstr("unplugged"));
    camera.reset();
    for (const PicturePtr& frame : frames) EXPECT_NEAR(frame->colour().at(319, 239).g, 128, 3);
}

INSTANTIATE_TEST_SUITE_P(Raw, StandInCamera, testing::Values("yuyv", "nv12"));

}  // namespace
}  // namespace rankface::test
