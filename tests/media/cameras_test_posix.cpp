#include <linux/videodev2.h>

#include <cstring>

#include "media/camera/cameras_posix.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// Answers as a common USB webcam does: 720p is fast only as MJPEG.
bool webcam(unsigned long request, void* argument) {
    if (request == VIDIOC_QUERYCAP) {
        auto& capability = *static_cast<v4l2_capability*>(argument);
        std::memcpy(capability.card, "Webcam", 7);
        capability.capabilities = V4L2_CAP_VIDEO_CAPTURE;
        return true;
    }
    if (request == VIDIOC_ENUM_FMT) {
        auto& format = *static_cast<v4l2_fmtdesc*>(argument);
        format.pixelformat = format.index == 0 ? V4L2_PIX_FMT_YUYV : V4L2_PIX_FMT_MJPEG;
        return format.index < 2;
    }
    if (request == VIDIOC_ENUM_FRAMESIZES) {
        auto& size = *static_cast<v4l2_frmsizeenum*>(argument);
        size.type = V4L2_FRMSIZE_TYPE_DISCRETE;
        size.discrete = size.index == 0 ? v4l2_frmsize_discrete{640, 480} : v4l2_frmsize_discrete{1280, 720};
        return size.index < 2;
    }
    auto& interval = *static_cast<v4l2_frmivalenum*>(argument);
    interval.type = V4L2_FRMIVAL_TYPE_DISCRETE;
    const bool slow = interval.pixel_format == V4L2_PIX_FMT_YUYV && interval.width > 640;
    interval.discrete = {1, interval.index == 0 ? 5U : slow ? 10U : 30U};
    return interval.index < 2;
}

TEST(Cameras, ListModesAndPreferTheBestRate) {
    const CameraInfo camera = describeCamera(webcam).value_or(CameraInfo{});
    EXPECT_EQ(camera.name, "Webcam");
    EXPECT_THAT(camera.modes, ElementsAre(CameraMode{"yuyv422", 640, 480, 30}, CameraMode{"yuyv422", 1280, 720, 10},
                                          CameraMode{"mjpeg", 640, 480, 30}, CameraMode{"mjpeg", 1280, 720, 30}));
    EXPECT_EQ(bestMode(camera.modes), (CameraMode{"mjpeg", 1280, 720, 30}));
    EXPECT_FALSE(describeCamera([](unsigned long /*request*/, void* /*argument*/) { return true; }))
        << "a node without capture is no camera";
}

TEST(Microphones, AnAlsaDeviceIsTriedWithOneChannelToo) {
    const std::vector<Capture> captures = microphoneCaptures("alsa:hw:1");
    ASSERT_THAT(captures, SizeIs(2));
    EXPECT_FALSE(captures[0].options.contains("channels"));
    EXPECT_EQ(captures[1].address, "hw:1");
    EXPECT_EQ(captures[1].options.at("channels"), "1");
}

TEST(Cameras, ABusyOneIsToldFromAForbiddenOne) {
    EXPECT_THAT(cameraProblem(EBUSY).value_or(""), HasSubstr("busy"));
    EXPECT_THAT(cameraProblem(EACCES).value_or(""), HasSubstr("forbidden"));
}

}  // namespace
}  // namespace rankface::test
