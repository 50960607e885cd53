#include <linux/videodev2.h>

#include <cstring>

#include "base/cameras.hpp"
#include "base/channel.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(Text, DecodesWhatEditorsSave) {
    using namespace std::string_view_literals;
    EXPECT_EQ(decodeText("\xef\xbb\xbfg\r\nh\ri"), "g\nh\ni");
    EXPECT_EQ(decodeText("\xff\xfe<\0\xd6\0\x3d\xd8\x00\xde"sv), "<Ö😀");
    EXPECT_EQ(decodeText("\0<\0x"sv), "<x");
    EXPECT_EQ(decodeText("\xd6l"), "Öl");
    EXPECT_THAT(errorOf([] { decodeText("\xff\xfe<\0\x3d\xd8"sv); }), HasSubstr("starts like UTF-16"));
}

TEST(Text, ParsesWholeNumbersOnly) {
    EXPECT_EQ(parseNumber(" +1e2 "), 100);
    EXPECT_EQ(parseInteger("24.0"), 24);
    for (const char* text : {"", "1x", "1.5", "1e20", "nan", "+-1"})
        EXPECT_EQ(parseInteger(text), std::nullopt) << text;
}

TEST(Files, AnUncommittedFileLeavesNothingBehind) {
    const TemporaryFolder folder;
    writeFile(folder / "out", "old");
    { const PendingFile abandoned(folder / "out"); }
    EXPECT_EQ(readFile(folder / "out", 10), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
    EXPECT_THAT(errorOf([&] { readFile(folder / "out", 2); }), HasSubstr("larger than the limit"));
}

TEST(Threads, PoolRunsEveryTaskOnceAndRethrows) {
    ThreadPool pool(4);
    for (int count = 0; count < 200; ++count) {
        std::vector<int> runs(static_cast<std::size_t>(count));
        pool.forEach(count, [&](int index, int /*worker*/) { ++runs[index]; });
        ASSERT_THAT(runs, testing::Each(1));
    }
    EXPECT_EQ(errorOf([&] {
                  pool.forEach(50, [](int index, int /*worker*/) {
                      if (index == 7) throw Error("seven");
                  });
              }),
              "seven");
}

TEST(Threads, ChannelKeepsOrderOrOnlyTheNewest) {
    Channel<int> channel(2);
    const std::jthread producer([&] {
        for (int value = 0; value < 500; ++value) channel.push(value);
    });
    for (int value = 0; value < 500; ++value) ASSERT_EQ(channel.pop(), value);
    for (const int value : {1, 2, 3}) channel.pushNewest(value);
    EXPECT_EQ(channel.tryPop(), 2);
}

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

}  // namespace
}  // namespace rankface::test
