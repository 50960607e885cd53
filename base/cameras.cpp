#include "base/cameras.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <map>
#include <tuple>

#include "base/system.hpp"
#include "base/text.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace rankface {

std::optional<CameraMode> bestMode(const std::vector<CameraMode>& modes) {
    const auto merit = [](const CameraMode& mode) {
        return std::tuple(mode.width >= 640 && mode.height >= 480, std::lround(std::min(mode.rate, 60.0)),
                          -std::abs(std::log(1.0 * mode.width * mode.height / (1280 * 720))), mode.format != "h264",
                          mode.format != "mjpeg");
    };
    const auto best =
        std::max_element(modes.begin(), modes.end(), [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
    return best == modes.end() ? std::nullopt : std::optional(*best);
}

std::optional<std::string> cameraProblem(int errorNumber) {
    switch (errorNumber) {
        case ENOENT: return "there is no such camera; `rankface info` lists them";
        case ENODEV:
        case ENXIO:
        case EIO: return "the camera was unplugged or has stopped";
        case EBUSY: return "the camera is busy: another program is using it";
        case EACCES:
        case EPERM: return "access to the camera is forbidden; on Linux, join the group 'video'";
        default: return std::nullopt;
    }
}

std::pair<std::string, std::string> captureDevice(const std::string& numberOrName) {
#if defined(_WIN32)  // Untested.
    return {"dshow", "video=" + numberOrName};
#elif defined(__APPLE__)  // Untested.
    return {"avfoundation", numberOrName + ":none"};
#else
    return {"video4linux2", parseInteger(numberOrName) ? "/dev/video" + numberOrName : numberOrName};
#endif
}

#ifdef __linux__
namespace {

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): the kernel's structures are unions

double highestRate(const DeviceControl& control, std::uint32_t format, std::uint32_t width, std::uint32_t height) {
    v4l2_frmivalenum interval{};
    interval.pixel_format = format;
    interval.width = width;
    interval.height = height;
    double rate = 0;
    for (; control(VIDIOC_ENUM_FRAMEINTERVALS, &interval); ++interval.index) {
        const v4l2_fract seconds =
            interval.type == V4L2_FRMIVAL_TYPE_DISCRETE ? interval.discrete : interval.stepwise.min;
        if (seconds.numerator > 0) rate = std::max(rate, 1.0 * seconds.denominator / seconds.numerator);
    }
    return rate;
}

void addModes(const DeviceControl& control, std::uint32_t format, const std::string& name,
              std::vector<CameraMode>& modes) {
    v4l2_frmsizeenum size{};
    size.pixel_format = format;
    for (; control(VIDIOC_ENUM_FRAMESIZES, &size); ++size.index) {
        const bool discrete = size.type == V4L2_FRMSIZE_TYPE_DISCRETE;
        const std::uint32_t width = discrete ? size.discrete.width
                                             : std::clamp(1280U, size.stepwise.min_width,
                                                          std::max(size.stepwise.min_width, size.stepwise.max_width));
        const std::uint32_t height = discrete
                                         ? size.discrete.height
                                         : std::clamp(720U, size.stepwise.min_height,
                                                      std::max(size.stepwise.min_height, size.stepwise.max_height));
        modes.push_back(
            {name, static_cast<int>(width), static_cast<int>(height), highestRate(control, format, width, height)});
    }
}

// NOLINTEND(cppcoreguidelines-pro-type-union-access)

}  // namespace

std::optional<CameraInfo> describeCamera(int number, const DeviceControl& control) {
    v4l2_capability capability{};
    if (!control(VIDIOC_QUERYCAP, &capability)) return std::nullopt;
    const std::uint32_t abilities =
        (capability.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? capability.device_caps : capability.capabilities;
    // A node that belongs to a media controller gives nothing until its pipeline has been set up by other means.
    if ((abilities & V4L2_CAP_VIDEO_CAPTURE) == 0 || (abilities & V4L2_CAP_IO_MC) != 0) return std::nullopt;

    static const std::map<std::uint32_t, std::string> kFormatNames{
        {V4L2_PIX_FMT_MJPEG, "mjpeg"},        {V4L2_PIX_FMT_JPEG, "mjpeg"},
        {V4L2_PIX_FMT_H264, "h264"},          {V4L2_PIX_FMT_YUYV, "yuyv422"},
        {V4L2_PIX_FMT_UYVY, "uyvy422"},       {V4L2_PIX_FMT_NV12, "nv12"},
        {V4L2_PIX_FMT_YUV420, "yuv420p"},     {V4L2_PIX_FMT_GREY, "gray"},
        {V4L2_PIX_FMT_RGB24, "rgb24"},        {V4L2_PIX_FMT_BGR24, "bgr24"},
        {V4L2_PIX_FMT_SBGGR8, "bayer_bggr8"}, {V4L2_PIX_FMT_SGBRG8, "bayer_gbrg8"},
        {V4L2_PIX_FMT_SGRBG8, "bayer_grbg8"}, {V4L2_PIX_FMT_SRGGB8, "bayer_rggb8"}};
    const auto* card = reinterpret_cast<const char*>(capability.card);
    CameraInfo camera{number, validUtf8({card, strnlen(card, sizeof capability.card)})};
    v4l2_fmtdesc format{};
    format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    for (; control(VIDIOC_ENUM_FMT, &format); ++format.index) {
        if (const auto name = kFormatNames.find(format.pixelformat); name != kFormatNames.end())
            addModes(control, name->first, name->second, camera.modes);
    }
    return camera;
}

std::vector<CameraInfo> listCameras() {
    constexpr int kDeviceNodes = 256;
    std::vector<CameraInfo> cameras;
    for (int number = 0; number < kDeviceNodes; ++number) {
        const std::string device = captureDevice(std::to_string(number)).second;
        const Descriptor descriptor(open(device.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
        if (!descriptor) {
            if (errno != ENOENT)
                cameras.push_back(
                    {.number = number, .name = device, .problem = cameraProblem(errno).value_or(lastSystemError())});
            continue;
        }
        auto camera = describeCamera(number, [&](unsigned long request, void* argument) {
            return ioctl(descriptor.number(), request, argument) == 0;
        });
        if (camera) cameras.push_back(std::move(*camera));
    }
    return cameras;
}

#else

std::optional<CameraInfo> describeCamera(int /*number*/, const DeviceControl& /*control*/) {
    return std::nullopt;
}

std::vector<CameraInfo> listCameras() {
    return {};
}

#endif

}  // namespace rankface
